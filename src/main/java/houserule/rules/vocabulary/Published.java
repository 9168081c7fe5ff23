package houserule.rules.vocabulary;

import houserule.game.Spelled;
import houserule.game.Vocabulary;
import houserule.game.api.Event;
import houserule.game.sheet.Ability;
import houserule.game.sheet.CreatureType;
import houserule.game.sheet.DamageType;
import houserule.game.sheet.Maneuver;
import houserule.game.sheet.Skill;
import houserule.game.sheet.Takes;
import houserule.input.Shipped;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.annotation.Annotation;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Parameter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The types and members of the game that carry {@link Vocabulary}. */
public final class Published {
    /** Rules write the constants of these with no type before them. */
    public static final List<Class<? extends Enum<?>>> BARE_ENUMS =
            List.of(Ability.class, Skill.class, DamageType.class, CreatureType.class, Takes.class, Maneuver.class);

    private static final Map<Class<?>, List<Method>> METHODS = new ConcurrentHashMap<>();
    private static final Map<Method, List<Method>> DECLARATIONS = new ConcurrentHashMap<>();
    private static final List<Class<?>> TYPES = scan();
    private static final Map<String, Class<?>> BY_NAME = index();

    private Published() {}

    /** Every type that is published or has a member that is, by full name. */
    public static List<Class<?>> types() {
        return TYPES;
    }

    /** The same by simple name, as rules write them. */
    public static Map<String, Class<?>> byName() {
        return BY_NAME;
    }

    private static Map<String, Class<?>> index() {
        Map<String, Class<?>> byName = new TreeMap<>();
        TYPES.forEach(
                type -> byName.merge(type.getSimpleName(), type, (first, second) -> isEvent(second) ? second : first));
        return Collections.unmodifiableMap(byName);
    }

    public static boolean isEvent(Class<?> type) {
        return Event.class.isAssignableFrom(type);
    }

    /** The published methods of a type, inherited ones included, in a fixed order. */
    public static List<Method> methods(Class<?> type) {
        return METHODS.computeIfAbsent(type, Published::findMethods);
    }

    private static List<Method> findMethods(Class<?> type) {
        return Arrays.stream(type.getMethods())
                .filter(method -> !method.isBridge() && meaning(method).isPresent())
                .sorted(Comparator.comparing(Method::getName)
                        .thenComparingInt(Method::getParameterCount)
                        .thenComparing(Method::toGenericString))
                .toList();
    }

    public static List<Field> fields(Class<?> type) {
        return Arrays.stream(type.getFields())
                .filter(field -> field.isEnumConstant() || field.isAnnotationPresent(Vocabulary.class))
                .toList();
    }

    /** What a method means, if it is published or overrides one that is. */
    public static Optional<String> meaning(Method method) {
        return annotation(method, Vocabulary.class).map(Vocabulary::value);
    }

    public static Does does(Method method) {
        if (annotation(method, Vocabulary.Adjusts.class).isPresent()) {
            return Does.ADJUSTS;
        }
        return method.getReturnType() == void.class
                        || annotation(method, Vocabulary.Acts.class).isPresent()
                ? Does.ACTS
                : Does.LOOKS;
    }

    /** What the text that a method gives is the name of. */
    public static Optional<Spelled.As> spelling(Method method) {
        return annotation(method, Spelled.class).map(Spelled::value);
    }

    /** What the text that a method takes at some position is the name of. */
    public static Optional<Spelled.As> spelling(Method method, int position) {
        Parameter parameter = method.getParameters()[Math.min(position, method.getParameterCount() - 1)];
        return Optional.ofNullable(parameter.getAnnotation(Spelled.class)).map(Spelled::value);
    }

    /** Every published method, with all about it that compiling a rule depends on. */
    public static String signatures() {
        StringBuilder signatures = new StringBuilder();
        for (Class<?> type : TYPES) {
            signatures.append(marks(type.getAnnotations()));
            Arrays.stream(type.getDeclaredMethods())
                    .filter(method -> method.isAnnotationPresent(Vocabulary.class))
                    .map(method -> method.toGenericString()
                            + marks(method.getAnnotations())
                            + does(method)
                            + mayGiveNull(method)
                            + Arrays.stream(method.getParameterAnnotations())
                                    .map(Published::marks)
                                    .toList())
                    .sorted()
                    .forEach(signatures::append);
        }
        return signatures.toString();
    }

    private static List<String> marks(Annotation[] annotations) {
        return Arrays.stream(annotations)
                .filter(mark -> !(mark instanceof Vocabulary))
                .map(Annotation::toString)
                .toList();
    }

    /** The type and all that it extends or implements, nearest first. */
    public static Set<Class<?>> lineage(Class<?> type) {
        Set<Class<?>> lineage = new LinkedHashSet<>(List.of(type));
        if (type.getSuperclass() != null) {
            lineage.addAll(lineage(type.getSuperclass()));
        }
        Arrays.stream(type.getInterfaces()).forEach(each -> lineage.addAll(lineage(each)));
        return lineage;
    }

    /** The name by which a condition reads a method that takes nothing: {@code pc} for {@code isPc()}. */
    public static String property(Method method) {
        String name = method.getName();
        int prefix =
                name.startsWith("is") && method.getReturnType() == boolean.class ? 2 : name.startsWith("get") ? 3 : 0;
        return prefix > 0 && name.length() > prefix && Character.isUpperCase(name.charAt(prefix))
                ? Character.toLowerCase(name.charAt(prefix)) + name.substring(prefix + 1)
                : name;
    }

    public static boolean mayGiveNull(Method method) {
        return method.getAnnotatedReturnType().isAnnotationPresent(Nullable.class);
    }

    /** A mark on a method, or on one that it overrides. */
    public static <A extends Annotation> Optional<A> annotation(Method method, Class<A> kind) {
        A own = method.getAnnotation(kind);
        if (own != null || !isOfTheGame(method.getDeclaringClass())) {
            return Optional.ofNullable(own);
        }
        return DECLARATIONS.computeIfAbsent(method, Published::declarations).stream()
                .map(other -> other.getAnnotation(kind))
                .filter(Objects::nonNull)
                .findFirst();
    }

    /** The method and those that it overrides, nearest first. */
    private static List<Method> declarations(Method method) {
        return lineage(method.getDeclaringClass()).stream()
                .filter(Published::isOfTheGame)
                .flatMap(type -> Arrays.stream(type.getDeclaredMethods()))
                .filter(other -> other.getName().equals(method.getName())
                        && Arrays.equals(other.getParameterTypes(), method.getParameterTypes()))
                .toList();
    }

    private static boolean isOfTheGame(Class<?> type) {
        return type.getName().startsWith("houserule.game.");
    }

    private static List<Class<?>> scan() {
        Set<Class<?>> types = new TreeSet<>(Comparator.comparing(Class::getName));
        types.addAll(BARE_ENUMS);
        for (Map.Entry<String, byte[]> file : classFiles("game").entrySet()) {
            // Looking for the annotation's name first spares loading the classes that publish nothing.
            if (new String(file.getValue(), StandardCharsets.ISO_8859_1).contains("Lhouserule/game/Vocabulary;")) {
                types.add(load(file.getKey()));
            }
        }
        types.removeIf(type -> !Modifier.isPublic(type.getModifiers()) || type.isAnnotation());
        return List.copyOf(types);
    }

    /** The program's own classes in and under a package of {@code houserule}, by name. */
    public static SortedMap<String, byte[]> classFiles(String folder) {
        Path root = Shipped.path("..").normalize();
        SortedMap<String, byte[]> files = new TreeMap<>();
        try (Stream<Path> paths = Files.walk(root.resolve(folder))) {
            for (Path path : paths.toList()) {
                String name =
                        root.relativize(path).toString().replace('\\', '.').replace('/', '.');
                if (name.endsWith(".class")) {
                    files.put("houserule." + name.substring(0, name.lastIndexOf('.')), Files.readAllBytes(path));
                }
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return files;
    }

    private static Class<?> load(String name) {
        try {
            return Class.forName(name, false, Published.class.getClassLoader());
        } catch (ClassNotFoundException e) {
            throw new IllegalStateException(e);
        }
    }
}
