package houserule.rules.sandbox;

import houserule.input.Names;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Compiled rules compare texts with these, so that {@code "Death Save"} is {@code "death-save"} however it is asked. */
public final class TextEquality {
    /** A larger set or map is data that a rule has gathered, and no list of names. */
    private static final int MOST_NAMES = 100;

    private TextEquality() {}

    /** Texts that differ mostly do so in their first letter, which spares working out their keys. */
    static boolean alike(String one, String other) {
        if (!one.isEmpty() && !other.isEmpty()) {
            int first = one.charAt(0) | ' ';
            int second = other.charAt(0) | ' ';
            if (first != second && first >= 'a' && first <= 'z' && second >= 'a' && second <= 'z') {
                return false;
            }
        }
        return one.equals(other) || Names.key(one).equals(Names.key(other));
    }

    public static boolean equals(@Nullable Object one, @Nullable Object other) {
        return (one instanceof String first && other instanceof String second)
                ? alike(first, second)
                : Objects.equals(one, other);
    }

    /** For a switch, whose cases go by the same. */
    public static int hash(String text) {
        return Names.key(text).hashCode();
    }

    /** The first of two texts if they are alike, and else the second value. */
    public static @Nullable Object like(@Nullable Object one, @Nullable Object other) {
        return one instanceof String first && other instanceof String second && alike(first, second) ? one : other;
    }

    /** An item as a list, a set or the keys of a map spell it. */
    public static @Nullable Object asHeld(@Nullable Object holder, @Nullable Object item) {
        Object held = holder instanceof Map<?, ?> map ? map.keySet() : holder;
        if (item instanceof String text
                && held instanceof Collection<?> items
                && (items instanceof List || items.size() <= MOST_NAMES)
                && !items.contains(text)) {
            for (Object each : items) {
                if (each instanceof String name && alike(name, text)) {
                    return name;
                }
            }
        }
        return item;
    }

    /** What follows Drools' {@code in}, {@code contains} or {@code memberOf}, spelled as what stands before it is. */
    public static @Nullable Object operand(@Nullable Object subject, @Nullable Object operand) {
        if (subject instanceof String text && operand instanceof Collection<?> items) {
            return items.contains(asHeld(items, text)) ? List.of(text) : operand;
        }
        return subject instanceof String ? like(subject, operand) : asHeld(subject, operand);
    }

    public static @Nullable Object[] choices(@Nullable Object subject, @Nullable Object[] operands) {
        for (int i = 0; i < operands.length; i++) {
            operands[i] = operand(subject, operands[i]);
        }
        return operands;
    }
}
