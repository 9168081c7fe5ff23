package houserule.report;

import houserule.input.WordList;
import houserule.lab.finding.Comparison;
import houserule.lab.finding.ScenarioOdds;
import houserule.lab.play.Notices;
import houserule.lab.stats.Estimate;
import houserule.lab.stats.Metric;
import houserule.report.chart.ChangeChart;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** A {@link Comparison} in plain words. */
final class ComparisonWords {
    private static final int MOST_CONDITIONS = 3;
    /** Among dozens of conditions a few would clear a plain 95% interval by luck, so they must clear it by half again. */
    private static final double CAUTION = 1.5;
    /** A smaller share of change in an average is left to the table. */
    private static final double WORTH_A_WORD = 0.02;

    private ComparisonWords() {}

    /** Whether the interval leaves out zero. */
    static boolean isClear(Estimate change) {
        return !change.holds(0);
    }

    static boolean changesNothing(Comparison comparison) {
        return comparison.identical() && comparison.conditions().isEmpty();
    }

    /** The figures that both sides are worth showing in. */
    static List<Metric> figures(Comparison comparison) {
        return Stream.of(comparison.base(), comparison.variant())
                .flatMap(odds -> Formatting.figures(odds).stream())
                .distinct()
                .sorted()
                .toList();
    }

    static List<Metric> clearRates(Comparison comparison) {
        return Formatting.chiefRates(comparison.base()).stream()
                .filter(rate -> isClear(comparison.get(rate)))
                .toList();
    }

    /** Such as "Ada.ac=18 raises the chance of a win from 61.0% to 70.2%." */
    static String sentence(String cause, Comparison comparison) {
        ScenarioOdds base = comparison.base();
        if (changesNothing(comparison)) {
            return cause + " changes nothing in " + Notices.runs(base.runs()) + "; any effect is under "
                    + Formatting.under(comparison.unseen()) + ".";
        }
        List<Metric> rates = clearRates(comparison);
        if (!rates.isEmpty()) {
            return cause + " "
                    + WordList.and(
                            rates.stream().map(rate -> moves(rate, comparison)).toList()) + "." + doubt(comparison);
        }
        List<String> effects = new ArrayList<>();
        figures(comparison).stream()
                .filter(figure -> !figure.isRate() && isClear(comparison.get(figure)))
                .filter(figure -> Math.abs(comparison.get(figure).mean()) >= WORTH_A_WORD * base.mean(figure))
                .findFirst()
                .ifPresent(figure -> effects.add(moves(figure, comparison)));
        List<String> conditions = conditions(comparison).stream()
                .limit(MOST_CONDITIONS)
                .map(name -> name + " (" + Formatting.percent(base.shareWith(name)) + " to "
                        + Formatting.percent(comparison.variant().shareWith(name)) + ")")
                .toList();
        if (!conditions.isEmpty()) {
            effects.add("changes the chance of " + WordList.and(conditions));
        }
        return cause + (effects.isEmpty() ? ": no" : " " + String.join(", and ", effects) + ". No")
                + " difference found in " + bound(comparison);
    }

    private static String bound(Comparison comparison) {
        List<Metric> rates = Formatting.chiefRates(comparison.base()).stream()
                .filter(rate -> rate != Metric.ANY_KNOCKOUT_RATE)
                .toList();
        double most = rates.stream()
                .map(comparison::get)
                .mapToDouble(change -> Math.max(-change.low(), change.high()))
                .max()
                .orElse(0);
        return "the chance of " + (rates.contains(Metric.WIN_RATE) ? "a win or " : "") + "a death; it is under "
                + Formatting.under(Math.max(most, comparison.unseen())) + ".";
    }

    /** The conditions whose share plainly changed, the most changed first. */
    static List<String> conditions(Comparison comparison) {
        return comparison.conditions().entrySet().stream()
                .filter(change -> Math.abs(change.getValue().mean())
                        > CAUTION * change.getValue().margin())
                .sorted(Comparator.comparingDouble(
                        change -> -Math.abs(change.getValue().mean())))
                .map(Map.Entry::getKey)
                .toList();
    }

    private static String moves(Metric figure, Comparison comparison) {
        double from = comparison.base().mean(figure);
        double to = comparison.variant().mean(figure);
        return (to > from ? "raises " : "lowers ") + figure.phrase() + " from " + Formatting.value(figure, from)
                + " to " + Formatting.value(figure, to);
    }

    static ChangeChart.Row row(String label, Metric unit, Estimate change) {
        return new ChangeChart.Row(label, change, Formatting.change(unit, change.mean()));
    }

    /**
     * A word for the direction in which it moves the party's fortunes. More wins don't make up for more deaths, nor the
     * other way round.
     */
    static String label(Comparison comparison) {
        List<Metric> clear = clearRates(comparison);
        if (clear.isEmpty()) {
            return changesNothing(comparison) ? "No change" : "Much the same odds";
        }
        Metric first = clear.get(0);
        boolean easier = (comparison.get(first).mean() > 0) == (first == Metric.WIN_RATE);
        boolean deathsDisagree = deathRates(comparison)
                .anyMatch(rate -> isClear(comparison.get(rate))
                        ? (comparison.get(rate).mean() > 0) == easier
                        : easier && doubles(comparison, rate));
        if (!deathsDisagree) {
            return easier ? "Easier" : "Harder";
        }
        return first != Metric.WIN_RATE
                ? "Mixed"
                : easier ? "More wins, but more deaths" : "Fewer wins, but fewer deaths";
    }

    private static Stream<Metric> deathRates(Comparison comparison) {
        return figures(comparison).stream()
                .filter(rate -> rate == Metric.ANY_DEATH_RATE || rate == Metric.PARTY_DEATH_RATE);
    }

    private static boolean doubles(Comparison comparison, Metric rate) {
        double to = comparison.variant().mean(rate);
        return to > 0 && to >= 2 * comparison.base().mean(rate);
    }

    /** A warning, where deaths doubled and there were too few to be sure of it. */
    private static String doubt(Comparison comparison) {
        return deathRates(comparison)
                .filter(rate -> doubles(comparison, rate) && !isClear(comparison.get(rate)))
                .findFirst()
                .map(rate -> " It also " + moves(rate, comparison) + ", which more runs may take back.")
                .orElse("");
    }
}
