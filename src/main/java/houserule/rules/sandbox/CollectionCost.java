package houserule.rules.sandbox;

import houserule.game.api.Action;
import houserule.game.state.Combatant;
import houserule.input.Unreadable;
import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Charges beforehand for what Java would go through in one call, where no step is counted. Sixty lists that each hold the
 * next one twice take no room, and centuries to compare or print.
 */
public final class CollectionCost {
    private static final int HEAVIEST = 50_000;
    private static final int ITEMS_A_STEP = 16;

    private CollectionCost() {}

    /** For a value that is about to be searched, compared or printed. */
    public static void read(@Nullable Object value) {
        if (!isPlain(value) && !isLight(value)) {
            int steps = of(value) / ITEMS_A_STEP;
            if (steps > 0) {
                Scope.spend(steps);
            }
        }
    }

    /** A set or map finds a plain key without going through the rest. */
    public static void search(@Nullable Object within, @Nullable Object key) {
        if (!isPlain(key) || !(within instanceof Set || within instanceof Map)) {
            read(within);
        }
    }

    /** For a value whose items are about to be copied, streamed or matched one by one. */
    public static void copy(@Nullable Object value) {
        Scope.spend(isLight(value) ? ITEMS_A_STEP : of(value));
    }

    /** A stream whose items are charged for as they pass, since a lambda may have made them. */
    public static Stream<?> watched(Stream<?> items) {
        return items.peek(item -> Scope.spend(1 + of(item)));
    }

    private static boolean isPlain(@Nullable Object value) {
        return value == null
                || value instanceof Combatant
                || value instanceof Action
                || value instanceof String
                || value instanceof Number
                || value instanceof Enum
                || value instanceof Boolean;
    }

    /** A short list of creatures or words, which is what rules hand about in nearly every round. */
    private static boolean isLight(@Nullable Object value) {
        if (!(value instanceof List<?> items) || items.size() >= ITEMS_A_STEP) {
            return false;
        }
        for (int i = 0; i < items.size(); i++) {
            if (!isPlain(items.get(i))
                    || (items.get(i) instanceof String text && text.length() >= SafeBasics.CHARACTERS_A_STEP)) {
                return false;
            }
        }
        return true;
    }

    /** The items in a value at any depth, each as often as it is held. A stretch of text counts as one. */
    private static int of(@Nullable Object value) {
        List<Object> unopened = new ArrayList<>();
        long weight = 0;
        for (Object next = value;
                next != null;
                next = unopened.isEmpty() ? null : unopened.remove(unopened.size() - 1)) {
            weight += length(next);
            for (Object item : items(next)) {
                weight++;
                if (isPlain(item)) {
                    weight += item instanceof String ? length(item) : 0;
                } else {
                    unopened.add(item);
                }
            }
            if (weight > HEAVIEST) {
                throw new Unreadable(
                        "it used a list or map that holds more than 50,000 items in all. Look for one that holds itself, or keeps growing.");
            }
        }
        return (int) weight;
    }

    private static int length(Object value) {
        if (value instanceof CharSequence text) {
            return text.length() / SafeBasics.CHARACTERS_A_STEP;
        }
        return value.getClass().isArray() && !(value instanceof Object[]) ? Array.getLength(value) : 0;
    }

    private static Collection<?> items(Object value) {
        if (value instanceof Collection<?> items) {
            return items;
        } else if (value instanceof Object[] items) {
            return Arrays.asList(items);
        } else if (value instanceof Map<?, ?> map) {
            return map.entrySet();
        } else if (value instanceof Map.Entry<?, ?> entry) {
            return Arrays.asList(entry.getKey(), entry.getValue());
        }
        return value instanceof Optional<?> option ? option.stream().toList() : List.of();
    }
}
