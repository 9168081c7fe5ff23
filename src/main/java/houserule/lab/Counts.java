package houserule.lab;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;

/** Sums by name. A rule may make up names without end, so only the first few hundred are kept. */
final class Counts {
    static final int MOST_NAMES = 500;

    private static final class Count {
        final Moments moments = new Moments();
        long lastRun;
    }

    private final Map<String, Count> counts = new LinkedHashMap<>();
    private boolean overflowed;

    /** Adds a value to a name, unless this run has done so already. */
    void add(String name, int value, long run) {
        Count count = counts.computeIfAbsent(name, absent -> new Count());
        if (count.lastRun != run) {
            count.lastRun = run;
            count.moments.add(value);
        }
    }

    void addAll(Counts other) {
        other.counts.forEach((name, count) -> {
            if (counts.size() < MOST_NAMES || counts.containsKey(name)) {
                counts.computeIfAbsent(name, absent -> new Count()).moments.addAll(count.moments);
            } else {
                overflowed = true;
            }
        });
    }

    boolean overflowed() {
        return overflowed;
    }

    boolean isEmpty() {
        return counts.isEmpty();
    }

    SortedMap<String, Estimate> estimates(Function<Moments, Estimate> estimate) {
        SortedMap<String, Estimate> estimates = new TreeMap<>();
        counts.forEach((name, count) -> estimates.put(name, estimate.apply(count.moments)));
        return estimates;
    }
}
