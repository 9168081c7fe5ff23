package houserule.web;

import houserule.lab.finding.Comparison;
import houserule.lab.stats.Estimate;
import houserule.lab.stats.Metric;
import houserule.report.Formatting;
import java.util.List;

/**
 * What a rule does to the odds, in a few rows.
 *
 * @param fired how often it fired in a run, on average; empty if it never did
 * @param identical whether no figure differed in any run
 * @param notes what the result has to say about this rule, such as that a part of it had no effect
 */
record RuleTrial(String fired, boolean identical, List<Row> rows, List<String> notes) {
    /** @param beyondLuck whether the interval of the change leaves out zero */
    record Row(
            String figure,
            String label,
            String without,
            String with,
            String change,
            String interval,
            boolean beyondLuck) {}

    static RuleTrial of(Comparison comparison, List<Metric> figures, String rule) {
        Estimate firings = comparison.variant().fired().get(rule);
        return new RuleTrial(
                firings == null || firings.mean() == 0 ? "" : Formatting.number(firings.mean()),
                comparison.identical(),
                figures.stream().map(figure -> row(comparison, figure)).toList(),
                comparison.variant().notes().stream()
                        .filter(note -> note.contains(rule + ".drl:") || note.contains("\" of " + rule + " "))
                        .map(note -> note.replaceFirst("^.*?\\.drl:\\d+: ", ""))
                        .toList());
    }

    private static Row row(Comparison comparison, Metric figure) {
        Estimate change = comparison.get(figure);
        return new Row(
                figure.key(),
                figure.label(),
                Formatting.value(figure, comparison.base().mean(figure)),
                Formatting.value(figure, comparison.variant().mean(figure)),
                Formatting.change(figure, change.mean()),
                Formatting.change(figure, change.low()) + " to " + Formatting.change(figure, change.high()),
                !change.holds(0));
    }
}
