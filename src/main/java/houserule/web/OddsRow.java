package houserule.web;

import houserule.lab.finding.FightOdds;
import houserule.lab.finding.Overview;
import houserule.lab.finding.ScenarioOdds;
import houserule.lab.stats.Metric;
import houserule.report.Formatting;
import houserule.report.VerdictWords;
import java.util.List;
import java.util.function.Function;

/**
 * The chief odds of a fight, a scenario or a variant of one, in words for one line.
 *
 * @param key what the page knows it by
 * @param note what the figures need beside them, or why there are none
 */
record OddsRow(
        String key, String title, String verdict, String win, String dies, String drops, String rounds, String note) {
    static OddsRow of(String key, String title, ScenarioOdds odds) {
        Function<Metric, String> figure =
                metric -> odds.figures().containsKey(metric) ? Formatting.value(metric, odds.mean(metric)) : "-";
        int gaps = odds.scenario().notSimulated().size();
        return new OddsRow(
                key,
                title,
                VerdictWords.word(odds),
                odds.fights().isEmpty() ? "-" : figure.apply(Metric.WIN_RATE),
                figure.apply(Metric.ANY_DEATH_RATE),
                figure.apply(Metric.ANY_KNOCKOUT_RATE),
                odds.fights().isEmpty() ? "-" : figure.apply(Metric.ROUNDS),
                gaps == 0 ? "" : Formatting.count(gaps, "thing") + " not played");
    }

    /** Each is over the times that it was fought, and known by its index. */
    static List<OddsRow> ofFights(ScenarioOdds odds) {
        return odds.scenario().fights().stream()
                .map(step -> odds.fights().stream()
                        .filter(fight -> fight.step().index() == step.index())
                        .findFirst()
                        .map(OddsRow::of)
                        .orElseGet(() -> without(String.valueOf(step.index()), step.title(), "never reached")))
                .toList();
    }

    private static OddsRow of(FightOdds fight) {
        double reached = fight.reached().mean();
        return new OddsRow(
                String.valueOf(fight.step().index()),
                fight.step().title(),
                "",
                Formatting.percent(fight.winRate().mean()),
                Formatting.percent(fight.deathRate().mean()),
                Formatting.percent(fight.knockoutRate().mean()),
                Formatting.number(fight.rounds().mean()),
                reached < 1 ? "reached in " + Formatting.percent(reached) : "");
    }

    /** Each is known by its file. */
    static List<OddsRow> ofScenarios(Overview overview, CampaignFolder folder) {
        return overview.rows().stream()
                .map(row -> {
                    String file = folder.nameOf(row.file().toString());
                    ScenarioOdds odds = row.odds();
                    return odds == null
                            ? without(file, file, "It has a mistake. Open it to see where.")
                            : of(file, odds.scenario().name(), odds);
                })
                .toList();
    }

    private static OddsRow without(String key, String title, String why) {
        return new OddsRow(key, title, "", "-", "-", "-", "-", why);
    }
}
