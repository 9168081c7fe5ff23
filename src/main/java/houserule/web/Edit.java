package houserule.web;

import houserule.input.Form;
import houserule.input.Names;
import houserule.input.Node;
import houserule.scenario.ScenarioSheet;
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
        REMOVE,
        /** An item of a list goes to the position that the value gives. */
        MOVE,
        /** The fight of a scenario that has no steps becomes its first step. It needs no path and no value. */
        INTO_STEPS
    }

    /** What the file should come to. It is worked out with no regard to the text, as a check on the change to that. */
    Object expectedOf(Node file) {
        return verb == Verb.INTO_STEPS
                ? plain(withFightAsStep(file.asFields()))
                : Objects.requireNonNullElse(applyTo(plain(file), path), Map.of());
    }

    private static Node.Fields withFightAsStep(Node.Fields top) {
        Map<Boolean, List<Node.Entry>> parts = top.entries().stream()
                .collect(Collectors.partitioningBy(
                        entry -> isOfTheFight(entry.name().key())));
        Node.Fields step = Node.Fields.empty(top.place())
                .with("fight", new Node.Fields(parts.getOrDefault(true, List.of()), top.place()));
        return new Node.Fields(parts.getOrDefault(false, List.of()), top.place())
                .with("steps", new Node.Items(List.of(step), top.place()));
    }

    /** Whether a key at the top of a scenario belongs to its only fight. */
    static boolean isOfTheFight(String key) {
        return Form.of(ScenarioSheet.class).field(key).isEmpty();
    }

    private @Nullable Object applyTo(@Nullable Object old, List<Object> rest) {
        if (rest.isEmpty()) {
            return switch (verb) {
                case SET -> plain(value);
                case REMOVE -> null;
                case MOVE, INTO_STEPS -> old;
                case ADD ->
                    Stream.concat(items(old).stream(), Stream.of(plain(value))).toList();
            };
        }
        List<Object> deeper = rest.subList(1, rest.size());
        if (rest.get(0) instanceof Integer index) {
            List<Object> list = new ArrayList<>(items(old));
            Object changed = applyTo(list.remove((int) index), deeper);
            if (changed != null) {
                list.add(verb == Verb.MOVE && deeper.isEmpty() ? (Integer) value : index, changed);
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
