package houserule.report.chart;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.LongStream;

/** Maps values to places along one side of a chart. */
record Scale(double least, double most, double from, double to) {
    private static final int TICKS = 4;

    /** From 0 to a round number that is at least the value. */
    static Scale upTo(double value, double from, double to) {
        double top = value > 0 ? value : 1;
        double step = step(top);
        return new Scale(0, Math.ceil(top / step - 1e-9) * step, from, to);
    }

    private static double step(double span) {
        double power = Math.pow(10, Math.floor(Math.log10(span / TICKS)));
        return DoubleStream.of(1, 2, 2.5, 5, 10)
                .map(times -> times * power)
                .filter(step -> span / step <= TICKS + 1e-9)
                .findFirst()
                .orElseThrow();
    }

    double at(double value) {
        return most == least ? (from + to) / 2 : from + (to - from) * (value - least) / (most - least);
    }

    List<Double> ticks() {
        double step = step(most - least);
        return LongStream.rangeClosed((long) Math.ceil(least / step - 1e-9), (long) Math.floor(most / step + 1e-9))
                .mapToObj(i -> i * step)
                .toList();
    }

    static String label(double tick, boolean percent) {
        return BigDecimal.valueOf(percent ? 100 * tick : tick)
                        .round(new MathContext(4))
                        .stripTrailingZeros()
                        .toPlainString()
                + (percent ? "%" : "");
    }
}
