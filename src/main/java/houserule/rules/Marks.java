package houserule.rules;

import houserule.input.Names;
import houserule.rules.text.Outline;
import houserule.rules.text.Passage;
import houserule.rules.text.Token;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Finds the traits and spells whose rules a condition needs, when it comes from somewhere other than them. */
final class Marks {
    private static final Set<String> GIVERS = Set.of("gain", "condition", "mark");

    private Marks() {}

    /** For the conditions given, and all that the files outside the base game may give. */
    static Set<String> calledFor(List<RuleFile> files, Set<String> conditions) {
        Set<String> given = new TreeSet<>(conditions);
        files.stream()
                .filter(file -> file.shelf() != RuleFile.Shelf.SRD)
                .forEach(file -> given.addAll(givenIn(file.outline().all())));
        List<Outline.Rule> rules =
                files.stream().flatMap(file -> file.outline().rules().stream()).toList();
        // A base file with no marks defines what is no one trait's business, such as prone.
        files.stream()
                .filter(file -> file.shelf() == RuleFile.Shelf.SRD)
                .map(file -> file.outline().rules())
                .filter(some -> some.stream().flatMap(Marks::marks).findAny().isEmpty())
                .flatMap(List::stream)
                .forEach(rule -> given.removeAll(defined(rule)));
        given.removeAll(Set.of("dead", "exhaustion"));
        Set<String> marks = new TreeSet<>();
        for (RuleFile file : files) {
            // A house rule that marks a rule about its own condition means that mark.
            Set<String> own = file.shelf() == RuleFile.Shelf.SRD
                    ? Set.of()
                    : givenIn(file.outline().all());
            Predicate<String> calls =
                    name -> given.contains(name) && (conditions.contains(name) || !own.contains(name));
            for (Outline.Rule rule : file.outline().rules()) {
                if (rule.when().tokens().stream().anyMatch(token -> token.isString() && calls.test(key(token)))) {
                    marks(rule).forEach(marks::add);
                }
            }
        }
        for (Outline.Rule rule : rules) {
            // Any one of its marks loads a definition, and the others would only bring idle rules.
            if (defined(rule).stream().anyMatch(given::contains) && marks(rule).noneMatch(marks::contains)) {
                marks(rule).limit(1).forEach(marks::add);
            }
        }
        return marks;
    }

    private static Stream<String> marks(Outline.Rule rule) {
        return Stream.concat(rule.traits().stream(), rule.spells().stream());
    }

    private static Set<String> defined(Outline.Rule rule) {
        Passage then = rule.then();
        return IntStream.range(0, then.size())
                .filter(i -> then.at(i).isString() && then.at(i - 4).is("define"))
                .filter(i -> then.at(i - 2).is("condition"))
                .mapToObj(i -> key(then.at(i)))
                .collect(Collectors.toSet());
    }

    private static Set<String> givenIn(Passage text) {
        return IntStream.range(0, text.size())
                .filter(i ->
                        text.at(i).isString() && GIVERS.contains(text.at(i - 2).text()))
                .mapToObj(i -> key(text.at(i)))
                .collect(Collectors.toSet());
    }

    private static String key(Token literal) {
        return Names.key(literal.value());
    }
}
