package houserule.lab;

import java.util.EnumMap;
import java.util.Map;
import java.util.stream.Stream;

/** The run-by-run differences between two scenarios on the same luck. */
final class Pairing {
    private final Moments[] figures = Moments.row(Figure.COUNT);
    private final Counts conditions = new Counts();

    void add(Reading base, Reading variant) {
        for (int i = 0; i < figures.length; i++) {
            figures[i].add(variant.figures()[i] - base.figures()[i]);
        }
        addMissing(variant, base, 1);
        addMissing(base, variant, -1);
    }

    private void addMissing(Reading from, Reading in, int sign) {
        for (String condition : from.conditions()) {
            if (!in.conditions().contains(condition)) {
                conditions.add(condition, sign, from.run());
            }
        }
    }

    void addAll(Pairing later) {
        Moments.addAll(figures, later.figures);
        conditions.addAll(later.conditions);
    }

    Estimate estimate(Figure figure, long runs) {
        Moments sums = figures[figure.ordinal()];
        return figure.isRate() ? sums.pairedRate(runs) : sums.change(runs);
    }

    Comparison comparison(Odds base, Odds variant) {
        long runs = base.runs();
        boolean identical = Stream.of(figures).allMatch(Moments::isZero);
        Map<Figure, Estimate> difference = new EnumMap<>(Figure.class);
        base.figures()
                .keySet()
                .forEach(figure -> difference.put(figure, identical ? Estimate.ZERO : estimate(figure, runs)));
        return new Comparison(
                base, variant, difference, conditions.estimates(count -> count.pairedRate(runs)), identical);
    }
}
