package houserule.report;

import houserule.input.Names;
import houserule.lab.Comparison;
import houserule.lab.Estimate;
import houserule.lab.Figure;
import houserule.lab.Odds;
import houserule.lab.Verdict;
import houserule.report.chart.Bars;
import houserule.report.chart.Chart;
import houserule.report.chart.Ink;
import houserule.report.chart.Shifts;
import houserule.scenario.ScenarioRequest;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/** The report of a scenario against a variant. */
final class ComparisonReport {
    static final String EFFECTS_CAPTION =
            "Change in percentage points, with 95% intervals. A hollow dot may be no change.";
    private static final int MOST_CHARTED = 12;

    private ComparisonReport() {}

    static Report of(Comparison comparison, Replay replay) {
        Odds base = comparison.base();
        Odds variant = comparison.variant();
        Map<String, Odds> sides = new LinkedHashMap<>();
        sides.put("Base", base);
        sides.put("Variant", variant);
        Draft draft = new Draft()
                .add(new Block.Headline(
                        Difference.label(comparison), Difference.sentence(cause(base, variant), comparison)))
                .say("By what happened, "
                        + (danger(base).equals(danger(variant))
                                ? "each is "
                                : "the base is " + danger(base) + " and the variant is ")
                        + danger(variant) + ".");
        if (!variant.scenario().rules().equals(base.scenario().rules())) {
            draft.say("House rules in the variant: " + Shown.rules(variant.scenario()) + ".");
        }
        return draft.charts(charts(comparison))
                .table(
                        "On the same luck (differences of rates are in points)",
                        grid(Difference.figures(comparison).stream()
                                .map(figure -> row(
                                        figure.label(),
                                        figure,
                                        base.mean(figure),
                                        variant.mean(figure),
                                        comparison.get(figure)))))
                .table(
                        "Conditions in the party that changed",
                        grid(Difference.conditions(comparison).stream()
                                .map(name -> row(
                                        name,
                                        Figure.WIN_RATE,
                                        base.shareWith(name),
                                        variant.shareWith(name),
                                        condition(comparison, name)))))
                .cautions(sides)
                .replays("Replay the variant", variant, replay)
                .finish(base.scenario().name(), Shown.played(base), base.subject(), comparison.partial());
    }

    private static String danger(Odds odds) {
        Verdict.Danger danger = Verdict.of(odds).danger();
        return (danger == Verdict.Danger.STALEMATE ? "a " : "") + Names.key(danger);
    }

    private static Estimate condition(Comparison comparison, String name) {
        return Objects.requireNonNull(comparison.conditions().get(name));
    }

    private static String cause(Odds base, Odds variant) {
        ScenarioRequest from = base.subject().request();
        ScenarioRequest to = variant.subject().request();
        List<String> changes = new ArrayList<>();
        if (!Objects.equals(from.rulesDir(), to.rulesDir())) {
            changes.add("using the rules in " + to.rulesDir());
        } else {
            List<String> before = base.scenario().rules();
            List<String> after = variant.scenario().rules();
            addChange(
                    "adding ",
                    after.stream().filter(rule -> !before.contains(rule)).toList(),
                    changes);
            addChange(
                    "dropping ",
                    before.stream().filter(rule -> !after.contains(rule)).toList(),
                    changes);
        }
        addChange("setting ", to.sets().stream().skip(from.sets().size()).toList(), changes);
        return changes.isEmpty() ? "The variant" : Shown.capital(Shown.and(changes));
    }

    private static void addChange(String verb, List<String> things, List<String> changes) {
        if (!things.isEmpty()) {
            changes.add(verb + Shown.and(things));
        }
    }

    private static Block.Grid grid(Stream<List<String>> rows) {
        return new Block.Grid(1, List.of("", "Base", "Variant", "Difference", "95% interval"), rows.toList());
    }

    private static List<String> row(String label, Figure unit, double base, double variant, Estimate change) {
        return List.of(
                label,
                Shown.value(unit, base),
                Shown.value(unit, variant),
                Shown.change(unit, change.mean()),
                Shown.changeInterval(unit, change));
    }

    private static List<Chart> charts(Comparison comparison) {
        List<Chart> charts = new ArrayList<>();
        charts.add(new Shifts(
                "What the variant changes",
                EFFECTS_CAPTION,
                Difference.figures(comparison).stream()
                        .filter(Figure::isRate)
                        .map(rate -> Difference.row(rate.label(), rate, comparison.get(rate)))
                        .toList()));
        charts.add(new Bars(
                "Outcomes",
                "Share of runs, with 95% intervals. The base is hollow, the variant filled.",
                1,
                Shown.chiefRates(comparison.base()).stream()
                        .flatMap(rate -> Stream.of(
                                new Bars.Bar(
                                        rate.label(),
                                        comparison.base().get(rate),
                                        Shown.percent(comparison.base().mean(rate)),
                                        Ink.HOLLOW),
                                new Bars.Bar(
                                        "",
                                        comparison.variant().get(rate),
                                        Shown.percent(comparison.variant().mean(rate)),
                                        Ink.FIRST)))
                        .toList()));
        List<String> conditions = Difference.conditions(comparison);
        if (!conditions.isEmpty()) {
            charts.add(new Shifts(
                    "Conditions in the party",
                    EFFECTS_CAPTION,
                    conditions.stream()
                            .limit(MOST_CHARTED)
                            .map(name -> Difference.row(name, Figure.WIN_RATE, condition(comparison, name)))
                            .toList()));
        }
        charts.addAll(OddsCharts.ofFights(comparison.variant(), " in the variant"));
        return charts;
    }
}
