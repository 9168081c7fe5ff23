package houserule.game.state;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** Sums by a creature's name and the name of what it did. A fight has few, so they are searched in a row. */
public final class NamedAmounts {
    /** A rule may make up names without end. */
    private static final int MOST = 500;

    private static final Comparator<Entry> LARGEST_FIRST = Comparator.comparingLong((Entry entry) -> -entry.amount)
            .thenComparing(Entry::who)
            .thenComparing(Entry::what);

    /** Either name may be empty. */
    public static final class Entry {
        private final String who;
        private final String what;
        private long amount;

        private Entry(String who, String what) {
            this.who = who;
            this.what = what;
        }

        public String who() {
            return who;
        }

        public String what() {
            return what;
        }

        public long amount() {
            return amount;
        }
    }

    private List<Entry> entries = List.of();
    private long total;

    public void add(String who, String what, long amount) {
        total += amount;
        for (int i = 0; i < entries.size(); i++) {
            Entry entry = entries.get(i);
            if (entry.who.equals(who) && entry.what.equals(what)) {
                entry.amount += amount;
                return;
            }
        }
        if (entries.size() < MOST) {
            entries = entries.isEmpty() ? new ArrayList<>(2) : entries;
            Entry entry = new Entry(who, what);
            entry.amount = amount;
            entries.add(entry);
        }
    }

    public void addAll(NamedAmounts other) {
        long sum = total + other.total;
        for (int i = 0; i < other.entries.size(); i++) {
            Entry entry = other.entries.get(i);
            add(entry.who, entry.what, entry.amount);
        }
        total = sum;
    }

    public long total() {
        return total;
    }

    public long of(String who, String what) {
        return entries.stream()
                .filter(entry -> entry.who.equals(who) && entry.what.equals(what))
                .mapToLong(Entry::amount)
                .sum();
    }

    public List<Entry> largestFirst() {
        return entries.stream().sorted(LARGEST_FIRST).toList();
    }

    public Optional<Entry> largest() {
        return entries.stream().min(LARGEST_FIRST);
    }
}
