package houserule.rules.vocabulary;

import houserule.game.Vocabulary;
import java.lang.reflect.Method;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The manual's page on the vocabulary, made from the annotations so that it can't drift from the code. */
public final class Reference {
    private Reference() {}

    public static String markdown() {
        StringBuilder page = new StringBuilder("""
                # Vocabulary

                Everything of the game that a [rule file](rule-files.md) can use. Under `when`, a method that takes nothing is
                also a field: `creature.maxHp`, and `creature.pc` for `isPc()`. After `then` it needs its brackets.

                This page is generated. `mvn test -Dtest=ReferenceTest -Drefresh` rewrites it.
                """);
        Map<String, List<Class<?>>> sections = new LinkedHashMap<>();
        Stream.of("Events", "Things", "Constants").forEach(title -> sections.put(title, new ArrayList<>()));
        for (Class<?> type : Published.byName().values()) {
            sections.computeIfAbsent(
                            type.isEnum() ? "Constants" : Published.isEvent(type) ? "Events" : "Things",
                            title -> new ArrayList<>())
                    .add(type);
        }
        sections.forEach((title, types) -> {
            page.append("\n## ").append(title).append('\n');
            types.forEach(type -> describe(type, page));
        });
        return page.toString();
    }

    private static void describe(Class<?> type, StringBuilder page) {
        List<String> sentences = new ArrayList<>();
        Stream.ofNullable(type.getAnnotation(Vocabulary.class)).forEach(meaning -> sentences.add(meaning.value()));
        List<String> parents = Stream.concat(
                        Stream.ofNullable(type.getSuperclass()), Arrays.stream(type.getInterfaces()))
                .filter(Published.types()::contains)
                .map(parent -> "[" + parent.getSimpleName() + "](#"
                        + parent.getSimpleName().toLowerCase(Locale.ROOT) + ")")
                .toList();
        if (!parents.isEmpty()) {
            sentences.add("It has all of " + String.join(", ", parents) + ".");
        }
        if (type.isEnum()) {
            sentences.add((Published.BARE_ENUMS.contains(type)
                            ? "Written by themselves: "
                            : "Written after `" + type.getSimpleName() + ".`: ")
                    + Published.fields(type).stream()
                            .map(field -> "`" + field.getName() + "`")
                            .collect(Collectors.joining(", "))
                    + ".");
        }
        page.append("\n### ").append(type.getSimpleName()).append('\n');
        if (!sentences.isEmpty()) {
            page.append('\n').append(String.join(" ", sentences)).append('\n');
        }
        Moment.named(type.getSimpleName()).ifPresent(moment -> page.append(limits(moment)));
        List<String> rows = new ArrayList<>();
        Published.fields(type).stream()
                .filter(field -> field.getDeclaringClass() == type && field.isAnnotationPresent(Vocabulary.class))
                .forEach(field -> rows.add(row(
                        field.getName(),
                        field.getGenericType(),
                        field.getAnnotation(Vocabulary.class).value())));
        Published.methods(type).stream()
                .filter(method -> method.getDeclaringClass() == type && method.isAnnotationPresent(Vocabulary.class))
                .forEach(method -> rows.add(row(
                        signature(method),
                        method.getGenericReturnType(),
                        Published.meaning(method).orElseThrow())));
        if (!rows.isEmpty()) {
            page.append("\n| Member | Gives | Meaning |\n|---|---|---|\n").append(String.join("", rows));
        }
    }

    /** What is certain at an event, and what can be changed of a roll or blow that it brings. */
    private static String limits(Moment moment) {
        StringBuilder lines = new StringBuilder();
        for (Thing thing : moment.things()) {
            if (thing.stage() != null) {
                String name = thing.path().isEmpty() ? "It" : "`" + thing.path() + "`";
                List<String> unknown = Published.methods(thing.type()).stream()
                        .filter(method -> Published.does(method) == Does.LOOKS
                                && thing.objection(method).isPresent())
                        .map(Published::property)
                        .toList();
                lines.append(unknown.isEmpty() ? "" : "- Not known yet: " + quoted(unknown.stream()) + ".\n");
                lines.append("- " + name
                        + (thing.changesOfOutcome().isEmpty()
                                ? " is settled, and can only be read"
                                : " can still be changed with "
                                        + quoted(thing.changesOfOutcome().stream()
                                                .map(Method::getName)))
                        + ".\n");
            }
        }
        if (!moment.certainties().isEmpty()) {
            lines.append("- Always true here: "
                    + quoted(moment.certainties().stream().map(Certainty::written)) + ".\n");
        }
        return lines.isEmpty() ? "" : "\n" + lines;
    }

    static String quoted(Stream<String> words) {
        return words.distinct().map(word -> "`" + word + "`").collect(Collectors.joining(", "));
    }

    private static String row(String member, Type gives, String meaning) {
        return "| `" + member + "` | " + (gives == void.class ? "" : "`" + simple(gives) + "`") + " | "
                + meaning.replace("|", "\\|") + " |\n";
    }

    /** A method as the manual and messages show it: {@code save(Ability ability, int dc, String purpose)}. */
    public static String signature(Method method) {
        return Arrays.stream(method.getParameters())
                .map(parameter ->
                        simple(parameter.getParameterizedType()).replace("[]", parameter.isVarArgs() ? "..." : "[]")
                                + " " + parameter.getName())
                .collect(Collectors.joining(", ", method.getName() + "(", ")"));
    }

    private static String simple(Type type) {
        return type.getTypeName().replaceAll("\\w+[.$]", "");
    }
}
