package houserule.input;

import houserule.input.Node.Entry;
import houserule.input.Node.Fields;
import houserule.input.Node.Word;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Fills records from YAML by their {@link Form}, and reports every mistake with its line.
 *
 * <p>A type reads itself if it has a public static {@code parse(String)} or {@code read(Node)}. Those, and a record's
 * constructor, refuse a value by throwing {@link Unreadable}.
 */
public final class Binder {
    private static final ClassValue<Optional<Method>> READERS = new ClassValue<>() {
        @Override
        protected Optional<Method> computeValue(Class<?> type) {
            return Arrays.stream(type.getMethods())
                    .filter(method ->
                            method.getName().equals("parse") || method.getName().equals("read"))
                    .findFirst();
        }
    };

    private static final Set<Type> NUMBERS = Set.of(int.class, Integer.class, double.class, Double.class);

    private Binder() {}

    public static <T> T read(Node node, Class<T> type) {
        return type.cast(value(node, type));
    }

    /** Reads any type that a {@link Form} may hold, such as {@code List<Ability>}. */
    public static Object value(Node node, Type type) {
        try {
            if (type instanceof ParameterizedType generic) {
                Type[] of = generic.getActualTypeArguments();
                return generic.getRawType() == List.class ? list(node, of[0]) : map(node, of[0], of[1]);
            }
            return single(node, (Class<?>) type);
        } catch (Unreadable e) {
            throw new BadInput(List.of(e.at(node.place())));
        } catch (InvocationTargetException e) {
            if (e.getCause() instanceof Unreadable unreadable) {
                throw new BadInput(List.of(unreadable.at(node.place())));
            }
            throw e.getCause() instanceof RuntimeException cause ? cause : new IllegalStateException(e);
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("Can't make a " + type, e);
        }
    }

    private static Object single(Node node, Class<?> type) throws ReflectiveOperationException {
        if (type == Node.class) {
            return node;
        } else if (type == Fields.class) {
            return node.asFields();
        } else if (type == Word.class) {
            return node.asWord();
        } else if (type == String.class) {
            return node.asWord().text();
        } else if (type == int.class || type == Integer.class) {
            return Numbers.whole(node.asWord().text());
        } else if (type == double.class || type == Double.class) {
            return Numbers.decimal(node.asWord().text());
        } else if (type == boolean.class || type == Boolean.class) {
            return Numbers.truth(node.asWord().text());
        } else if (type.isEnum()) {
            String what = Names.snake(type.getSimpleName()).replace('_', ' ');
            return Names.constant(type.asSubclass(Enum.class), node.asWord().text(), what);
        }
        Method reader = READERS.get(type).orElse(null);
        if (reader != null) {
            return reader.invoke(
                    null, reader.getName().equals("read") ? node : node.asWord().text());
        }
        return record(node, Form.of(type));
    }

    private static List<Object> list(Node node, Type item) {
        Mistakes mistakes = new Mistakes();
        List<Object> items = new ArrayList<>();
        for (Node each : node.asList()) {
            mistakes.check(each.place(), () -> items.add(value(each, item)));
        }
        mistakes.throwIfAny();
        return List.copyOf(items);
    }

    private static Map<Object, Object> map(Node node, Type keys, Type values) {
        Mistakes mistakes = new Mistakes();
        Map<Object, Object> map = new LinkedHashMap<>();
        for (Entry entry : node.asFields().entries()) {
            Place place = entry.name().place();
            Object key = mistakes.attempt(place, () -> value(entry.name(), keys));
            Object value = mistakes.attempt(place, () -> value(entry.value(), values));
            if (key != null && value != null && map.put(key, value) != null) {
                mistakes.add(place, entry.name().describe() + " is given twice. Keep one of them.");
            }
        }
        mistakes.throwIfAny();
        return Collections.unmodifiableMap(map);
    }

    private static Object record(Node node, Form form) throws ReflectiveOperationException {
        Fields given = form.spelledOut(node).asFields();
        Mistakes mistakes = new Mistakes();
        @Nullable Object[] parts = new Object[form.components().size()];
        Set<String> answered = new HashSet<>();
        List<Entry> others = new ArrayList<>();
        int open = form.components().lastIndexOf(Fields.class);
        boolean takesOthers = open >= 0 && form.fields().stream().noneMatch(field -> field.position() == open);
        for (Entry entry : given.entries()) {
            Word name = entry.name();
            Form.KeyedComponent field = form.field(name.text()).orElse(null);
            if (field != null) {
                answered.add(field.name());
                parts[field.position()] = mistakes.attempt(name.place(), () -> checked(entry.value(), field));
            } else if (takesOthers) {
                others.add(entry);
            } else {
                // A misspelt key is one mistake, not also a missing one.
                Names.closest(name.text(), form.names()).ifPresent(answered::add);
                mistakes.add(name.place(), unknownKey(name, form.names()));
            }
        }
        for (Form.KeyedComponent field : form.fields()) {
            if (answered.contains(field.name())) {
                continue;
            }
            if (field.required()) {
                mistakes.add(
                        node.place(),
                        "\"" + field.name() + "\" is missing. " + field.about().value());
            } else {
                parts[field.position()] = leftOut(field, node.place());
            }
        }
        mistakes.throwIfAny();
        if (form.components().contains(Place.class)) {
            parts[form.components().indexOf(Place.class)] = node.place();
        }
        if (form.components().contains(KeyOrder.class)) {
            parts[form.components().indexOf(KeyOrder.class)] = new KeyOrder(
                    given.entries().stream().map(entry -> entry.name().key()).toList());
        }
        if (takesOthers) {
            parts[open] = new Fields(others, node.place());
        }
        return form.constructor().newInstance(parts);
    }

    public static String unknownKey(Word name, Collection<String> known) {
        return name.text().contains(":")
                ? "unknown key " + name.describe() + ". Put a space after the colon."
                : Names.unknown("key", name.text(), known);
    }

    /** Reads one of a record's keys by itself, within that key's limits. */
    public static Object key(Class<?> record, String key, Node node) {
        Mistakes mistakes = new Mistakes();
        Object value = mistakes.attempt(
                node.place(), () -> checked(node, Form.of(record).field(key).orElseThrow()));
        mistakes.throwIfAny();
        return Objects.requireNonNull(value);
    }

    private static Object checked(Node node, Form.KeyedComponent field) {
        if (node instanceof Word word && word.text().isEmpty()) {
            throw new Unreadable("\"" + field.name() + "\" has no value. Give it one, or remove it.");
        }
        checkLimits(node, field.type(), field);
        return value(node, field.type());
    }

    /** This comes before the reading, so that a number past every limit is told of its own key's. */
    private static void checkLimits(Node node, Type type, Form.KeyedComponent field) {
        if (type instanceof ParameterizedType generic) {
            Type[] of = generic.getActualTypeArguments();
            List<Node> items = of.length == 2 && node instanceof Fields map
                    ? map.entries().stream().map(Entry::value).toList()
                    : node.asList();
            items.forEach(item -> checkLimits(item, of[of.length - 1], field));
        } else if (NUMBERS.contains(type) && node instanceof Word word) {
            Key about = field.about();
            Double number = new Mistakes().attempt(word.place(), () -> Numbers.decimal(word.text()));
            if (number != null && (number < about.min() || number > about.max())) {
                throw new Unreadable(field.name() + " is " + word.text() + ", but must be from " + about.min() + " to "
                        + about.max() + ".");
            }
        }
    }

    private static @Nullable Object leftOut(Form.KeyedComponent field, Place place) {
        if (!field.about().otherwise().isEmpty()) {
            return value(new Word(field.about().otherwise(), place), field.type());
        } else if (field.nullable()) {
            return null;
        } else if (field.raw() == boolean.class) {
            return false;
        }
        return field.raw() == List.class ? List.of() : Map.of();
    }
}
