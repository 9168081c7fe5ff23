package houserule.web.completion;

import houserule.game.api.Step;
import houserule.rules.vocabulary.Moment;
import houserule.rules.vocabulary.Published;
import houserule.rules.vocabulary.Thing;
import java.lang.reflect.Method;
import java.lang.reflect.ParameterizedType;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The things that a rule has hold of at the caret: its event, and all that it has given a name. */
final class Reachable {
    private static final Pattern PATTERN = Pattern.compile("(?:([\\w$]++)\\s*+:\\s*+)?\\b([A-Z]\\w*+)\\s*+\\(");
    private static final Pattern BINDING = Pattern.compile("(\\$\\w++)\\s*+:\\s*+([a-z][\\w.!]*+)(?:\\(\\))?");
    private static final Pattern VARIABLE = Pattern.compile("\\b([A-Z]\\w*+)\\s++([\\w$]++)\\s*+[=:,)]");

    private final Moment moment;
    private final Map<String, Thing> named = new TreeMap<>();

    /** A step that the file declares, or a function, is at no moment in particular. */
    Reachable(Caret caret) {
        List<MatchResult> patterns = PATTERN.matcher(caret.code()).results().toList();
        moment = patterns.stream()
                .limit(1)
                .flatMap(first -> Moment.named(first.group(2)).stream())
                .findFirst()
                .orElse(new Moment(Step.class));
        for (int i = 0; i < patterns.size(); i++) {
            MatchResult pattern = patterns.get(i);
            Thing subject = ofType(pattern.group(2)).orElse(moment.itself());
            if (pattern.group(1) != null) {
                named.put(pattern.group(1), subject);
            }
            int end = i + 1 < patterns.size()
                    ? patterns.get(i + 1).start()
                    : caret.code().length();
            BINDING.matcher(caret.code())
                    .region(pattern.end(), end)
                    .results()
                    .forEach(binding -> follow(List.of(binding.group(2).split("!?\\.", -1)), subject)
                            .ifPresent(thing -> named.put(binding.group(1), thing)));
        }
        VARIABLE.matcher(caret.code())
                .results()
                .forEach(variable -> ofType(variable.group(1)).ifPresent(thing -> named.put(variable.group(2), thing)));
    }

    Moment moment() {
        return moment;
    }

    Map<String, Thing> named() {
        return named;
    }

    Optional<Thing> ofType(String name) {
        return Moment.named(name)
                .map(Moment::itself)
                .or(() -> Optional.ofNullable(Published.byName().get(name)).map(type -> some(type)));
    }

    Thing some(Class<?> type) {
        return new Thing(moment, "(...)", type, "", null, false);
    }

    Thing words() {
        return ofType("Words").orElseThrow();
    }

    /** @param subject whose members need no dot before them, in a pattern */
    Optional<Thing> follow(List<String> chain, @Nullable Thing subject) {
        Thing thing = null;
        Class<?> item = null;
        for (String word : chain) {
            if (thing == null && (word.equals("game") || named.containsKey(word))) {
                thing = word.equals("game") ? moment.game() : named.get(word);
            } else if (thing == null && word.equals("this") && subject != null) {
                thing = subject;
            } else if (item != null && word.equals("get")) {
                thing = some(item);
                item = null;
            } else {
                Thing owner = thing != null ? thing : ownerOfBare(word, subject);
                Method method = methods(owner, word).stream().findFirst().orElse(null);
                if (method == null) {
                    return Optional.empty();
                }
                thing = owner.through(method);
                item = method.getGenericReturnType() instanceof ParameterizedType list
                                && list.getActualTypeArguments()[0] instanceof Class<?> type
                        ? type
                        : null;
            }
        }
        return Optional.ofNullable(thing);
    }

    Thing ownerOfBare(String word, @Nullable Thing subject) {
        return subject == null || methods(subject, word).isEmpty() ? words() : subject;
    }

    static List<Method> methods(Thing owner, String word) {
        return Published.methods(owner.type()).stream()
                .filter(method -> method.getName().equals(word)
                        || Published.property(method).equals(word))
                .toList();
    }
}
