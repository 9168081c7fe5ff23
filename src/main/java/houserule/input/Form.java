package houserule.input;

import java.lang.reflect.AnnotatedType;
import java.lang.reflect.Constructor;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The YAML keys of a record. {@link Binder} reads by them, and the manual and the editor schema are made from them.
 *
 * <p>A component with no {@link Key} is a {@link Place}, which gets the map's line, a {@link KeyOrder}, or
 * {@link Node.Fields}, which gets the keys that no other component took.
 */
public record Form(List<KeyedComponent> fields, List<Class<?>> components, Constructor<?> constructor) {
    private static final ClassValue<Form> FORMS = new ClassValue<>() {
        @Override
        protected Form computeValue(Class<?> type) {
            return describe(type);
        }
    };

    /** One key: its name as the manual spells it, and the position of its component. */
    public record KeyedComponent(
            String name,
            String key,
            Key about,
            AnnotatedType annotated,
            Type type,
            Class<?> raw,
            boolean nullable,
            int position) {
        public boolean required() {
            return !nullable
                    && about.otherwise().isEmpty()
                    && raw != boolean.class
                    && raw != List.class
                    && raw != Map.class;
        }
    }

    public static Form of(Class<?> record) {
        return FORMS.get(record);
    }

    public List<String> names() {
        return fields.stream().map(KeyedComponent::name).toList();
    }

    public Optional<KeyedComponent> field(String name) {
        String key = Names.key(name);
        return fields.stream().filter(field -> field.key().equals(key)).findFirst();
    }

    /** What is written, with a lone value put under the key that it stands for, and variants filled in. */
    public Node spelledOut(Node written) {
        for (KeyedComponent field : fields) {
            if (field.about().alone() && !(written instanceof Node.Fields)) {
                return Node.Fields.empty(written.place()).with(field.name(), written);
            } else if (field.about().variants() && written instanceof Node.Fields whole) {
                Node variants = whole.get(field.name());
                if (variants != null) {
                    Node.Fields shared = whole.without(field.name());
                    List<Node> filled = variants.asList().stream()
                            .map(variant -> startFrom(shared, variant))
                            .toList();
                    return whole.with(field.name(), new Node.Items(filled, variants.place()));
                }
            }
        }
        return written;
    }

    private static Node startFrom(Node.Fields shared, Node variant) {
        if (!(variant instanceof Node.Fields own) || own.get("name") != null) {
            return variant;
        }
        Node.Fields kept = shared;
        for (Node.Entry entry : own.entries()) {
            kept = kept.without(entry.name().text());
        }
        return kept.overriddenBy(own);
    }

    private static Form describe(Class<?> record) {
        List<KeyedComponent> fields = new ArrayList<>();
        List<Class<?>> types = new ArrayList<>();
        for (RecordComponent part : record.getRecordComponents()) {
            Key about = part.getAnnotation(Key.class);
            if (about != null) {
                String name = about.name().isEmpty() ? Names.snake(part.getName()) : about.name();
                boolean nullable = part.getAnnotatedType().isAnnotationPresent(Nullable.class);
                fields.add(new KeyedComponent(
                        name,
                        Names.key(name),
                        about,
                        part.getAnnotatedType(),
                        part.getGenericType(),
                        part.getType(),
                        nullable,
                        types.size()));
            }
            types.add(part.getType());
        }
        try {
            Constructor<?> constructor = record.getDeclaredConstructor(types.toArray(Class<?>[]::new));
            constructor.setAccessible(true);
            return new Form(List.copyOf(fields), List.copyOf(types), constructor);
        } catch (NoSuchMethodException e) {
            throw new LinkageError(record + " has no canonical constructor", e);
        }
    }
}
