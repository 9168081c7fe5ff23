package houserule.web;

import houserule.input.Names;
import houserule.input.Node;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One change that a control makes to a YAML file.
 *
 * @param path keys of maps and positions in lists; keys that are missing are made
 * @param value text, numbers, true and false, and lists and maps of them
 */
record Edit(Verb verb, List<Object> path, Object value) {
    enum Verb {
        SET,
        /** To the end of a list. */
        ADD,
        /** A map that this leaves empty goes too. */
        REMOVE
    }

    /** What the file should come to. It is worked out with no regard to the text, as a check on the change to that. */
    Object expectedOf(Node file) {
        return Objects.requireNonNullElse(applyTo(plain(file), path), Map.of());
    }

    private @Nullable Object applyTo(@Nullable Object old, List<Object> rest) {
        if (rest.isEmpty()) {
            return switch (verb) {
                case SET -> plain(value);
                case REMOVE -> null;
                case ADD ->
                    Stream.concat(items(old).stream(), Stream.of(plain(value))).toList();
            };
        }
        List<Object> deeper = rest.subList(1, rest.size());
        if (rest.get(0) instanceof Integer index) {
            List<Object> list = new ArrayList<>(items(old));
            Object changed = applyTo(list.remove((int) index), deeper);
            if (changed != null) {
                list.add(index, changed);
            }
            return list;
        }
        Map<Object, Object> map = new HashMap<>(old instanceof Map<?, ?> given ? given : Map.of());
        map.compute(Names.key(rest.get(0).toString()), (key, below) -> applyTo(below, deeper));
        return map.isEmpty() ? null : map;
    }

    private static List<?> items(@Nullable Object old) {
        return old instanceof List<?> list ? list : old == null || old.equals("") ? List.of() : List.of(old);
    }

    /** YAML or a value as maps, lists and text, in which two that mean the same are equal. */
    static Object plain(Object value) {
        if (value instanceof Node.Fields fields) {
            return fields.entries().stream()
                    .collect(Collectors.toMap(entry -> entry.name().key(), entry -> plain(entry.value())));
        } else if (value instanceof Map<?, ?> map) {
            return map.entrySet().stream()
                    .collect(Collectors.toMap(
                            entry -> Names.key(entry.getKey().toString()), entry -> plain(entry.getValue())));
        } else if (value instanceof Node.Items list) {
            return plain(list.items());
        } else if (value instanceof List<?> list) {
            return list.stream().map(Edit::plain).toList();
        }
        return value instanceof Node.Word word ? word.text() : value.toString().strip();
    }
}
