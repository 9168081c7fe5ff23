package houserule.rules.sandbox;

import houserule.dice.Dice;
import houserule.rules.vocabulary.Published;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.objectweb.asm.Type;

/** All that a rule may use: the game's vocabulary and some harmless basics. Whatever isn't here is refused. */
public final class AllowList {
    private static final String NUMBERS = "intValue longValue doubleValue floatValue shortValue byteValue";
    private static final String STREAMS =
            "filter map mapToInt mapToObj mapToDouble flatMap boxed sorted distinct limit skip count sum min max"
                    + " average anyMatch allMatch noneMatch findFirst forEach toList collect reduce takeWhile dropWhile";
    private static final String OPTIONS =
            "isPresent isEmpty get getAsInt getAsDouble orElse orElseGet orElseThrow ifPresent ifPresentOrElse map filter";
    private static final Map<Class<?>, Set<String>> BASICS = new LinkedHashMap<>();
    private static final Map<String, Class<?>> BY_NAME = new TreeMap<>();

    private static final ClassValue<Map<String, List<Method>>> METHODS = new ClassValue<>() {
        @Override
        protected Map<String, List<Method>> computeValue(Class<?> type) {
            return Arrays.stream(type.getMethods()).collect(Collectors.groupingBy(Method::getName));
        }
    };

    static {
        allow(Object.class, "equals toString");
        allow(Comparable.class, "compareTo");
        allow(Enum.class, "name ordinal values valueOf");
        allow(CharSequence.class, "length charAt isEmpty");
        allow(
                String.class,
                "valueOf isBlank contains startsWith endsWith equalsIgnoreCase indexOf lastIndexOf substring trim strip"
                        + " toLowerCase toUpperCase replace repeat join concat matches hashCode");
        allow(StringBuilder.class, "<init> append");
        allow(Math.class, "abs min max floor ceil round floorDiv floorMod pow sqrt log signum hypot");
        allow(Number.class, NUMBERS);
        allow(Integer.class, "valueOf parseInt compare signum min max sum");
        allow(Long.class, "valueOf compare");
        allow(Short.class, "valueOf");
        allow(Double.class, "valueOf parseDouble compare");
        allow(Float.class, "valueOf");
        allow(Character.class, "valueOf charValue");
        allow(Boolean.class, "valueOf booleanValue compare TRUE FALSE");
        allow(Iterable.class, "iterator forEach");
        allow(Iterator.class, "hasNext next remove");
        allow(
                Collection.class,
                "size isEmpty contains containsAll add addAll remove removeAll removeIf retainAll clear stream");
        allow(List.class, "of copyOf get set indexOf lastIndexOf subList sort");
        allow(Set.class, "of copyOf");
        allow(
                Map.class,
                "of ofEntries entry size isEmpty get getOrDefault containsKey containsValue put putIfAbsent merge computeIfAbsent"
                        + " remove clear keySet values entrySet forEach");
        allow(Map.Entry.class, "getKey getValue");
        for (Class<?> type : List.of(
                ArrayList.class,
                HashSet.class,
                LinkedHashSet.class,
                TreeSet.class,
                HashMap.class,
                LinkedHashMap.class,
                TreeMap.class)) {
            allow(type, "<init>");
        }
        allow(Arrays.class, "asList stream");
        allow(Collections.class, "min max sort reverse frequency emptyList");
        allow(Objects.class, "equals isNull nonNull requireNonNull requireNonNullElse");
        allow(
                Comparator.class,
                "compare comparing comparingInt comparingDouble thenComparing thenComparingInt reversed naturalOrder reverseOrder");
        allow(Optional.class, OPTIONS + " of ofNullable empty");
        allow(OptionalInt.class, OPTIONS);
        allow(OptionalDouble.class, OPTIONS);
        allow(Stream.class, STREAMS);
        allow(IntStream.class, STREAMS);
        allow(DoubleStream.class, STREAMS);
        allow(Collectors.class, "toList joining");
        allow(Predicate.class, "test negate and or not");
        allow(Function.class, "apply");
        allow(Consumer.class, "accept");
        allow(Supplier.class, "get");
        allow(Runnable.class, "run");
        for (Class<?> type :
                List.of(RuntimeException.class, IllegalStateException.class, IllegalArgumentException.class)) {
            allow(type, "<init>");
        }
        allow(Dice.class, "of flat parse plus timesDice lowest highest average isFlat modifier NONE");
        BY_NAME.putAll(Published.byName());
    }

    private AllowList() {}

    private static void allow(Class<?> type, String members) {
        BASICS.put(type, new TreeSet<>(Arrays.asList(members.split(" ", -1))));
        BY_NAME.put(type.getSimpleName(), type);
    }

    /** The types that a rule may name with no import, by simple name. */
    public static Map<String, Class<?>> types() {
        return Collections.unmodifiableMap(BY_NAME);
    }

    public static Set<Class<?>> basics() {
        return Collections.unmodifiableSet(BASICS.keySet());
    }

    public static boolean allows(Class<?> type) {
        return BASICS.containsKey(type) || Published.types().contains(type);
    }

    /** The names of the members that a rule may use on a type. */
    public static SortedSet<String> members(Class<?> type) {
        SortedSet<String> members = new TreeSet<>();
        for (Class<?> each : Published.lineage(type)) {
            members.addAll(BASICS.getOrDefault(each, Set.of()));
        }
        members.remove("<init>");
        Published.methods(type).forEach(method -> members.add(method.getName()));
        Published.fields(type).forEach(field -> members.add(field.getName()));
        return members;
    }

    /** @param descriptor of a method or field, as class files write it */
    static boolean allows(Class<?> owner, String name, String descriptor) {
        if (name.equals("<init>")) {
            return BASICS.getOrDefault(owner, Set.of()).contains(name);
        }
        if (name.equals("equals") || name.equals("toString")) {
            return descriptor.equals("(Ljava/lang/Object;)Z")
                    || descriptor.equals("()Ljava/lang/String;")
                    || (BASICS.containsKey(owner) && descriptor.matches(".*\\)Z|\\([IJDZ]\\).*"));
        }
        boolean basic = (BASICS.containsKey(owner)
                        || (owner.isEnum() && owner.getName().startsWith("houserule.game.")))
                && Published.lineage(owner).stream()
                        .anyMatch(each -> BASICS.getOrDefault(each, Set.of()).contains(name));
        if (basic || !owner.getName().startsWith("houserule.game.")) {
            return basic;
        }
        return descriptor.startsWith("(")
                ? method(owner, name, descriptor).flatMap(Published::meaning).isPresent()
                : Published.fields(owner).stream()
                        .anyMatch(field -> field.getName().equals(name));
    }

    public static Optional<Method> method(Class<?> owner, String name, String descriptor) {
        return METHODS.get(owner).getOrDefault(name, List.of()).stream()
                .filter(method -> Type.getMethodDescriptor(method).equals(descriptor))
                .findFirst();
    }

    /** A class of the program or of Java, found without running any of it. */
    public static Optional<Class<?>> find(String name) {
        try {
            return Optional.of(Class.forName(name.replace('/', '.'), false, AllowList.class.getClassLoader()));
        } catch (ClassNotFoundException | LinkageError e) {
            return Optional.empty();
        }
    }

    /** Why something is refused, and what to write instead where there is a likely aim. */
    public static String refusal(String name) {
        String refused = name + " is not something that a rule may use. ";
        if (name.matches("(?i).*(random|shuffle).*")) {
            return refused
                    + "All chance goes through the dice, so that a run can be replayed: write $c.roll(\"1d100\", \"purpose\").";
        }
        if (name.matches("System\\.(out|err)|.*print.*")) {
            return refused + "Tell the story with game.note(\"...\").";
        }
        if (name.matches("String\\.format.*")) {
            return refused + "Join text with +.";
        }
        return refused + "Rules have the game's vocabulary, and text, numbers, collections and Math.";
    }
}
