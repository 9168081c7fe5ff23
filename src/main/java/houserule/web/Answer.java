package houserule.web;

import houserule.game.creature.Creature;
import houserule.lab.Balance;
import houserule.lab.Estimate;
import houserule.lab.Figure;
import houserule.lab.Finding;
import houserule.lab.NotableRuns;
import houserule.lab.Odds;
import houserule.lab.RuleImpact;
import houserule.report.Block;
import houserule.report.Html;
import houserule.report.Replay;
import houserule.report.Report;
import houserule.report.Shown;
import houserule.scenario.ScenarioRequest;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A finding as the page shows it: the report of the command line, and the figures that lead to a fight.
 *
 * @param share about how much is done, from 0 to 1
 * @param batch the runs to look among for a fight; a sweep has no one such batch
 */
record Answer(
        boolean partial,
        double share,
        String html,
        List<Tile> tiles,
        @Nullable Played batch) {
    private static final List<Figure> ON_TILES = List.of(
            Figure.WIN_RATE,
            Figure.DRAW_RATE,
            Figure.WIPE_RATE,
            Figure.ANY_DEATH_RATE,
            Figure.ANY_KNOCKOUT_RATE,
            Figure.PARTY_DEATH_RATE,
            Figure.ROUNDS);

    record Tile(String figure, String label, boolean rate, Estimate estimate, String value, String interval) {}

    /** The seed is text, since it may have more digits than a script's numbers hold. */
    record Played(String seed, long runs, List<String> sets, NotableRuns notable) {}

    static Answer of(Finding finding, double share) {
        Odds odds = oddsOf(finding);
        return new Answer(
                finding.partial(),
                share,
                Html.fragment(withoutCommands(Report.of(finding, new Replay("houserule"))), false),
                finding instanceof Odds sim ? tiles(sim) : List.of(),
                odds == null ? null : played(odds));
    }

    private static @Nullable Odds oddsOf(Finding finding) {
        if (finding instanceof Odds odds) {
            return odds;
        } else if (finding instanceof RuleImpact impact) {
            return impact.base();
        }
        return finding instanceof Balance balance ? balance.best().odds() : null;
    }

    private static Played played(Odds odds) {
        ScenarioRequest asked = odds.subject().request();
        return new Played(Long.toString(odds.seed()), odds.runs(), asked.sets(), odds.notable());
    }

    private static List<Tile> tiles(Odds odds) {
        boolean anyPc = odds.scenario().members().stream().anyMatch(Creature.Identity::pc);
        return ON_TILES.stream()
                .filter(odds.figures()::containsKey)
                .filter(figure -> switch (figure) {
                    case DRAW_RATE -> odds.mean(figure) > 0;
                    case ANY_DEATH_RATE, ANY_KNOCKOUT_RATE -> anyPc;
                    case PARTY_DEATH_RATE -> !anyPc;
                    default -> true;
                })
                .map(figure -> new Tile(
                        figure.key(),
                        figure.label(),
                        figure.isRate(),
                        odds.get(figure),
                        Shown.value(figure, odds.mean(figure)),
                        Shown.value(figure, odds.get(figure).low()) + " to "
                                + Shown.value(figure, odds.get(figure).high())))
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
