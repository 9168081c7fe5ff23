package houserule.report;

import houserule.input.WordList;
import houserule.lab.finding.Comparison;
import houserule.lab.finding.RuleImpact;
import houserule.lab.finding.ScenarioOdds;
import houserule.lab.stats.Metric;
import houserule.report.chart.ChangeChart;
import houserule.report.chart.Chart;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The report of what each house rule does. */
final class ImpactReport {
    private static final Block UNFINISHED = new Block.Headline(
            "Unfinished",
            "Not all runs are in, so the rules are in the order of their names and not of their effects.");

    private ImpactReport() {}

    static Report of(RuleImpact impact, ReplayCommands replay) {
        ScenarioOdds base = impact.base();
        List<Metric> rates = Formatting.chiefRates(base);
        List<Map.Entry<String, Comparison>> rules = impact.rules().entrySet().stream()
                .sorted(impact.partial() ? Map.Entry.comparingByKey() : Map.Entry.comparingByValue(ranking(rates)))
                .toList();
        Map<Boolean, List<Map.Entry<String, Comparison>>> idle = rules.stream()
                .collect(Collectors.partitioningBy(rule -> ComparisonWords.changesNothing(rule.getValue())));
        List<Map.Entry<String, Comparison>> active = idle.getOrDefault(false, List.of());
        List<String> sentences = new ArrayList<>(active.stream()
                .map(rule -> ComparisonWords.sentence(rule.getKey(), rule.getValue()))
                .toList());
        List<Map.Entry<String, Comparison>> inert = idle.getOrDefault(true, List.of());
        if (!inert.isEmpty()) {
            sentences.add("No change in any run from "
                    + WordList.and(inert.stream().map(Map.Entry::getKey).toList()) + "; any effect is under "
                    + Formatting.under(inert.get(0).getValue().unseen()) + ".");
        }
        List<Chart> charts = new ArrayList<>();
        if (!active.isEmpty()) {
            rates.forEach(rate -> charts.add(new ChangeChart(
                    "Effect on " + rate.phrase(),
                    ComparisonReport.EFFECTS_CAPTION,
                    active.stream()
                            .map(rule -> ComparisonWords.row(
                                    rule.getKey(), rate, rule.getValue().get(rate)))
                            .toList())));
        }
        charts.add(OddsCharts.outcomes(base));
        return new ReportBuilder()
                .add(impact.partial() ? UNFINISHED : headline(rules, sentences))
                .charts(charts)
                .list(
                        "The other rules",
                        sentences.stream()
                                .skip(1)
                                .filter(each -> !impact.partial())
                                .toList())
                .table(
                        "With each rule less without it, in points (95% interval)",
                        new Block.DataTable(
                                1,
                                Stream.concat(Stream.of(""), rates.stream().map(Metric::label))
                                        .toList(),
                                rules.stream()
                                        .map(rule -> Stream.concat(
                                                        Stream.of(rule.getKey()),
                                                        rates.stream().map(rate -> cell(rate, rule.getValue())))
                                                .toList())
                                        .toList()))
                .table("With all of them in play", OddsReport.figures(base))
                .cautions(Map.of("", base))
                .replays("Replay", base, replay)
                .finish(base.scenario().name(), Formatting.played(base), base.subject(), impact.partial());
    }

    private static Block headline(List<Map.Entry<String, Comparison>> rules, List<String> sentences) {
        if (rules.isEmpty()) {
            return new Block.Headline(
                    "No house rules", "None is in play, so there is nothing to weigh. Add one with --with.");
        }
        return new Block.Headline(
                ComparisonWords.clearRates(rules.get(0).getValue()).isEmpty() ? "Much the same odds" : "Largest effect",
                sentences.get(0));
    }

    /** Rules that plainly move the odds come first, then those that seem to, then those that move conditions. */
    private static Comparator<Comparison> ranking(List<Metric> rates) {
        return Comparator.<Comparison>comparingDouble(rule -> shift(rule, ComparisonWords.clearRates(rule)))
                .thenComparingDouble(rule -> shift(rule, rates))
                .thenComparingInt(rule -> ComparisonWords.conditions(rule).size())
                .thenComparing(rule -> !rule.identical())
                .reversed();
    }

    private static double shift(Comparison rule, List<Metric> rates) {
        return rates.stream()
                .mapToDouble(rate -> Math.abs(rule.get(rate).mean()))
                .sum();
    }

    private static String cell(Metric rate, Comparison rule) {
        return rule.identical()
                ? "0"
                : Formatting.change(rate, rule.get(rate).mean()) + " ("
                        + Formatting.changeInterval(rate, rule.get(rate)) + ")";
    }
}
