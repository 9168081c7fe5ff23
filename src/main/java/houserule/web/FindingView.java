package houserule.web;

import houserule.game.block.Identity;
import houserule.lab.finding.Advice;
import houserule.lab.finding.Balance;
import houserule.lab.finding.Comparison;
import houserule.lab.finding.Finding;
import houserule.lab.finding.NotableRuns;
import houserule.lab.finding.Overview;
import houserule.lab.finding.RuleImpact;
import houserule.lab.finding.ScenarioOdds;
import houserule.lab.stats.Estimate;
import houserule.lab.stats.Metric;
import houserule.report.Block;
import houserule.report.Formatting;
import houserule.report.Html;
import houserule.report.ReplayCommands;
import houserule.report.Report;
import houserule.scenario.ScenarioRequest;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A finding as the page shows it: the report of the command line, and the figures that lead to a fight.
 *
 * @param share about how much is done, from 0 to 1
 * @param rows one for each fight of a scenario, or for each scenario of the campaign
 * @param batch the runs to look among for a fight; a sweep has no one such batch
 */
record FindingView(
        boolean partial,
        double share,
        String html,
        List<Tile> tiles,
        List<OddsRow> rows,
        @Nullable AdviceView advice,
        @Nullable Played batch,
        @Nullable RuleTrial trial) {
    private static final List<Metric> ON_TILES = List.of(
            Metric.WIN_RATE,
            Metric.DRAW_RATE,
            Metric.WIPE_RATE,
            Metric.MISSED_RATE,
            Metric.ANY_DEATH_RATE,
            Metric.ANY_KNOCKOUT_RATE,
            Metric.PARTY_DEATH_RATE,
            Metric.ROUNDS);

    record Tile(String figure, String label, boolean rate, Estimate estimate, String value, String interval) {}

    /** The seed is text, since it may have more digits than a script's numbers hold. */
    record Played(String seed, long runs, List<String> sets, NotableRuns notable) {}

    static FindingView of(Finding finding, double share, LabRequest question, CampaignFolder folder) {
        if (finding instanceof Overview overview) {
            return new FindingView(
                    finding.partial(), share, "", List.of(), OddsRow.ofScenarios(overview, folder), null, null, null);
        } else if (finding instanceof Advice advice) {
            return new FindingView(
                    finding.partial(), share, "", List.of(), List.of(), AdviceView.of(advice), null, null);
        }
        ScenarioOdds odds = oddsOf(finding);
        return new FindingView(
                finding.partial(),
                share,
                Html.fragment(withoutCommands(Report.of(finding, new ReplayCommands("houserule"))), false),
                finding instanceof ScenarioOdds sim ? tiles(sim) : List.of(),
                finding instanceof ScenarioOdds sim ? OddsRow.ofFights(sim) : List.of(),
                null,
                odds == null ? null : played(odds),
                finding instanceof Comparison both
                        ? RuleTrial.of(
                                both,
                                Stream.concat(
                                                chiefFigures(both.variant()).stream(),
                                                Stream.of(Metric.PARTY_DAMAGE_TAKEN))
                                        .toList(),
                                question.desk().trying())
                        : null);
    }

    private static @Nullable ScenarioOdds oddsOf(Finding finding) {
        if (finding instanceof ScenarioOdds odds) {
            return odds;
        } else if (finding instanceof RuleImpact impact) {
            return impact.base();
        } else if (finding instanceof Comparison both) {
            return both.variant();
        }
        return finding instanceof Balance balance ? balance.best().odds() : null;
    }

    private static Played played(ScenarioOdds odds) {
        ScenarioRequest asked = odds.subject().request();
        return new Played(Long.toString(odds.seed()), odds.runs(), asked.sets(), odds.notable());
    }

    private static List<Metric> chiefFigures(ScenarioOdds odds) {
        boolean anyPc = odds.scenario().members().stream().anyMatch(Identity::pc);
        return ON_TILES.stream()
                .filter(odds.figures()::containsKey)
                .filter(figure -> switch (figure) {
                    case MISSED_RATE -> Formatting.hasGoalToMiss(odds);
                    case DRAW_RATE -> odds.mean(figure) > 0;
                    case ANY_DEATH_RATE, ANY_KNOCKOUT_RATE -> anyPc;
                    case PARTY_DEATH_RATE -> !anyPc;
                    default -> true;
                })
                .toList();
    }

    private static List<Tile> tiles(ScenarioOdds odds) {
        return chiefFigures(odds).stream()
                .map(figure -> new Tile(
                        figure.key(),
                        figure.label(),
                        figure.isRate(),
                        odds.get(figure),
                        Formatting.value(figure, odds.mean(figure)),
                        Formatting.value(figure, odds.get(figure).low()) + " to "
                                + Formatting.value(figure, odds.get(figure).high())))
                .toList();
    }

    /** The page has buttons where a report has commands to paste. */
    private static Report withoutCommands(Report report) {
        List<Block> kept = new ArrayList<>();
        for (Block block : report.blocks()) {
            if (!(block instanceof Block.Commands)) {
                kept.add(block);
            } else if (!kept.isEmpty() && kept.get(kept.size() - 1) instanceof Block.Heading) {
                kept.remove(kept.size() - 1);
            }
        }
        return new Report(report.title(), report.facts(), false, kept);
    }
}
