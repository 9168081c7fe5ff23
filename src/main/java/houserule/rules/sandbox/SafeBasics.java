package houserule.rules.sandbox;

import houserule.input.Unreadable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What compiled rules call in place of basics that could fill the memory, or give another result in another process.
 * A method named like one of {@link String} or {@link List} stands in for it.
 */
public final class SafeBasics {
    public static final int LONGEST_TEXT = 10_000;
    public static final int LONGEST_LIST = 10_000;
    static final int CHARACTERS_A_STEP = 16;
    private static final int MOST_WAYS = 100_000;
    private static final Pattern CHOICE = Pattern.compile("[|?*+]|\\{(\\d+)");
    private static final Pattern IDENTITY = Pattern.compile("(?:\\$\\$Lambda[\\w$/]*+)?@\\p{XDigit}{1,8}\\b");

    private SafeBasics() {}

    /** {@code ==} as a DM means it: equal texts or numbers are the same. */
    @SuppressWarnings("ReferenceEquality")
    public static boolean same(@Nullable Object one, @Nullable Object other) {
        return one == other || ((one instanceof String || one instanceof Number) && TextEquality.equals(one, other));
    }

    /** A value as text, without the memory address that Java shows for things that have no text of their own. */
    public static String text(@Nullable Object value) {
        CollectionCost.read(value);
        String text = made(String.valueOf(value));
        return value instanceof CharSequence || text.indexOf('@') < 0
                ? text
                : IDENTITY.matcher(text).replaceAll("");
    }

    public static String made(String text) {
        fits(text.length());
        return text;
    }

    private static void fits(long length) {
        if (length > LONGEST_TEXT) {
            throw new Unreadable("it made a text past the limit of 10,000 characters.");
        }
        if (length >= CHARACTERS_A_STEP) {
            Scope.spend((int) length / CHARACTERS_A_STEP);
        }
    }

    public static Object collected(Object value) {
        return value instanceof String text ? made(text) : value;
    }

    /** A test that is joined to itself doubles its work each time, with no code of the rule's in it to count. */
    public static Predicate<Object> counted(Predicate<Object> test) {
        return item -> {
            Scope.spend(1);
            return test.test(item);
        };
    }

    public static Comparator<Object> counted(Comparator<Object> order) {
        return (one, other) -> {
            Scope.spend(1);
            return order.compare(one, other);
        };
    }

    public static boolean add(Collection<Object> items, Object item) {
        makeRoom(items, 1);
        if (items instanceof Set) {
            CollectionCost.read(item);
            CollectionCost.search(items, item);
        }
        return items.add(item);
    }

    public static void add(List<Object> items, int position, Object item) {
        makeRoom(items, 1);
        items.add(position, item);
    }

    public static boolean addAll(Collection<Object> items, Collection<?> more) {
        makeRoom(items, more.size());
        return items.addAll(more);
    }

    public static boolean addAll(List<Object> items, int position, Collection<?> more) {
        makeRoom(items, more.size());
        return items.addAll(position, more);
    }

    private static void makeRoom(Collection<?> items, int more) {
        if (items.size() + more > LONGEST_LIST) {
            throw new Unreadable("it made a list past the limit of 10,000 items. Look for a loop that never ends.");
        }
    }

    public static String toUpperCase(String text) {
        return text.toUpperCase(Locale.ROOT);
    }

    public static String toLowerCase(String text) {
        return text.toLowerCase(Locale.ROOT);
    }

    public static String repeat(String text, int times) {
        fits((long) text.length() * times);
        return text.repeat(times);
    }

    public static boolean matches(@Nullable String text, String pattern) {
        return text != null && matcher(pattern, text).matches();
    }

    public static Matcher matcher(String pattern, CharSequence text) {
        // Choices that match no text are tried without a look at any character.
        double ways = CHOICE.matcher(pattern)
                .results()
                .mapToDouble(choice -> choice.group(1) == null ? 2 : Math.max(2, Double.parseDouble(choice.group(1))))
                .reduce(1, (some, more) -> some * more);
        if (ways > MOST_WAYS) {
            throw new Unreadable(
                    "its pattern has too many choices and repeats. Split it, or list words with in (\"one\", \"other\").");
        }
        return Pattern.compile(pattern).matcher(new Metered(text.toString()));
    }

    /** A pattern can take years over a short text, so each look at a character costs a step. */
    private record Metered(String text) implements CharSequence {
        @Override
        public int length() {
            return text.length();
        }

        @Override
        public char charAt(int index) {
            Scope.spend(1);
            return text.charAt(index);
        }

        @Override
        public CharSequence subSequence(int start, int end) {
            return text.subSequence(start, end);
        }

        @Override
        public String toString() {
            return text;
        }
    }

    /** {@code Set.of} in the order written. Java's own has another order in each process. */
    public static Set<Object> set(Object[] items) {
        return set(Arrays.asList(items));
    }

    public static Set<Object> set(Collection<?> items) {
        return Collections.unmodifiableSet(new LinkedHashSet<>(items));
    }

    /** {@code Map.of} in the order written. */
    public static Map<Object, Object> map(Object[] keysAndValues) {
        Map<Object, Object> map = new LinkedHashMap<>();
        for (int i = 0; i < keysAndValues.length; i += 2) {
            if (map.put(keysAndValues[i], keysAndValues[i + 1]) != null) {
                throw new Unreadable("its Map.of has the key " + text(keysAndValues[i]) + " twice.");
            }
        }
        return Collections.unmodifiableMap(map);
    }

    public static Map<Object, Object> map(Map.Entry<?, ?>[] entries) {
        return map(Arrays.stream(entries)
                .flatMap(entry -> Stream.of(entry.getKey(), entry.getValue()))
                .toArray());
    }

    /** One of the game's lists as it is now. A rule can neither change it nor trip over the game changing it. */
    public static @Nullable List<?> snapshot(@Nullable List<?> list) {
        return list == null ? null : Collections.unmodifiableList(Arrays.asList(list.toArray()));
    }

    public static @Nullable Set<?> snapshot(@Nullable Set<?> set) {
        return set == null ? null : set(set);
    }

    public static @Nullable Collection<?> snapshot(@Nullable Collection<?> items) {
        return items == null ? null : Collections.unmodifiableList(new ArrayList<>(items));
    }

    public static @Nullable Map<?, ?> snapshot(@Nullable Map<?, ?> map) {
        return map == null ? null : Collections.unmodifiableMap(new LinkedHashMap<>(map));
    }
}
