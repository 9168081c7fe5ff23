package houserule.web.completion;

import houserule.game.Spelled;
import houserule.game.Vocabulary;
import houserule.game.api.Step;
import houserule.input.Names;
import houserule.rules.text.Outline;
import houserule.rules.vocabulary.Does;
import houserule.rules.vocabulary.Moment;
import houserule.rules.vocabulary.Published;
import houserule.rules.vocabulary.Reference;
import houserule.rules.vocabulary.Thing;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.StringJoiner;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The words that could come next in a rule file, each with its meaning. The editor narrows them by what is typed. */
public final class Completions {
    private static final Pattern DECLARATION = Pattern.compile(
            "(?m)^[ \t]*+declare +(\\w+)( +extends +Step)?[ \t]*+(?://(.*))?([\\s\\S]*?)^[ \t]*+end\\b");
    private static final Pattern TABLE = Pattern.compile("(?m)^[ \t]*+declare +(\\w+) +extends +Table\\b");
    private static final Pattern FIELD = Pattern.compile("(?m)^[ \t]*+(\\w++) *+: *+([\\w<>]++).*?(?://(.*))?$");

    /**
     * One line of the editor's list.
     *
     * @param snippet what is put in, with stops for the Tab key
     * @param gives its type, or what kind of word it is
     */
    public record Word(String word, String snippet, String gives, String meaning) {}

    private final String text;
    private final Caret caret;
    private final Reachable reachable;
    private final Function<Spelled.As, Set<String>> names;

    private Completions(String before, String after, Function<Spelled.As, Set<String>> names) {
        this.names = names;
        text = before + after;
        caret = Caret.after(before);
        reachable = new Reachable(caret);
    }

    /** What fits between two texts. The names are the conditions, counters and so on that the campaign knows. */
    public static List<Word> between(String before, String after, Function<Spelled.As, Set<String>> names) {
        return before.length() + after.length() > Outline.MOST_CHARACTERS
                ? List.of()
                : new Completions(before, after, names).words().distinct().toList();
    }

    private Stream<Word> words() {
        if (caret.inQuotes()) {
            return caret.call().stream().flatMap(this::names);
        }
        return switch (caret.part()) {
            case COMMENT, DECLARATION -> Stream.empty();
            case BETWEEN ->
                Stream.of(
                        new Word(
                                "rule",
                                "rule \"${1:What it does}\"\nwhen\n\t${2}\nthen\n\t${0}\nend",
                                "outline",
                                "A rule: the event that it waits for, and what then happens."),
                        new Word(
                                "declare Settings",
                                "declare Settings\n\t${1:dc} : int = ${2:12}    // ${0:What it means.}\nend",
                                "outline",
                                "Numbers that a scenario can change."),
                        new Word(
                                "declare Table",
                                "declare ${1:Wound} extends Table\n\t1   : \"${2:stunned}\"\n\t2-6 : \"${0:prone}\"\nend",
                                "outline",
                                "A table to roll on."));
            case HEAD -> Stream.of(plain("when", "keyword", "The event that the rule waits for comes next."));
            case WHEN, THEN -> caret.receiver().isEmpty() ? bare() : afterDot(caret.receiver());
        };
    }

    private boolean inWhen() {
        return caret.part() == Caret.Part.WHEN;
    }

    private Optional<String> pattern() {
        return caret.enclosing().stream()
                .filter(word -> inWhen() && word.matches("[A-Z]\\w*"))
                .findFirst();
    }

    private @Nullable Thing subject() {
        return pattern()
                .map(name -> reachable.ofType(name).orElse(reachable.moment().itself()))
                .orElse(null);
    }

    private Stream<Word> bare() {
        Thing subject = subject();
        boolean betweenPatterns = inWhen() && subject == null;
        if (betweenPatterns
                && (!caret.code().contains(")") || caret.code().matches("(?s).*\\bor\\s+(\\S+ *: *)?\\w*"))) {
            return events();
        }
        List<Word> words = new ArrayList<>();
        if (subject != null) {
            pattern().ifPresent(step -> fields(step).forEach(words::add));
            members(subject).forEach(words::add);
        } else if (betweenPatterns) {
            words.add(plain("then", "keyword", "What happens comes next."));
            words.add(new Word(
                    "Creature",
                    "Creature( ${1} ) from ${0}",
                    "pattern",
                    "Each creature of a list that passes some tests."));
        } else {
            words.add(plain("end", "keyword", "Ends the rule."));
            TABLE.matcher(text)
                    .results()
                    .map(table -> "roll" + table.group(1))
                    .forEach(roll -> words.add(new Word(
                            roll + "(creature)",
                            roll + "(${1:creature})",
                            "String",
                            "Rolls on this file's table, and gives the row's text.")));
        }
        reachable
                .named()
                .forEach((name, thing) -> words.add(plain(name, thing.type().getSimpleName(), thing.meaning())));
        words.add(plain("game", "Game", "The game itself."));
        if (fields(Outline.SETTINGS).findAny().isPresent()) {
            words.add(plain("settings", "Settings", "What this file declares in Settings."));
        }
        members(reachable.words())
                .filter(word -> !inWhen() || !word.gives.matches("Effect|Offer"))
                .forEach(words::add);
        for (Class<?> type : Published.byName().values()) {
            if (Published.BARE_ENUMS.contains(type)) {
                constants(type).forEach(words::add);
            } else if (type.isEnum()) {
                words.add(plain(type.getSimpleName(), "constants", meaning(type)));
            }
        }
        return words.stream();
    }

    private Stream<Word> events() {
        Stream<Word> steps = DECLARATION
                .matcher(text)
                .results()
                .filter(declared -> declared.group(2) != null)
                .map(step -> event(
                        step.group(1),
                        "step",
                        Objects.toString(step.group(3), "").strip()));
        return Stream.concat(
                steps,
                Stream.concat(Moment.all().stream(), Moment.named("D20Roll").stream())
                        .filter(moment -> moment.event() != Step.class)
                        .map(moment ->
                                event(moment.name(), moment.isQuestion() ? "question" : "event", moment.meaning())));
    }

    private static Word event(String name, String kind, String meaning) {
        return new Word(name, name + "( ${0} )", kind, meaning);
    }

    private Stream<Word> afterDot(List<String> receiver) {
        String first = receiver.get(0);
        Class<?> type = Published.byName().get(first);
        if (receiver.size() == 1 && first.equals("settings")) {
            return fields(Outline.SETTINGS);
        } else if (receiver.size() == 1 && type != null && type.isEnum()) {
            return constants(type);
        }
        return reachable.follow(receiver, subject()).stream().flatMap(this::members);
    }

    /** After "then", what can be changed comes first. */
    private Stream<Word> members(Thing thing) {
        return Stream.concat(inWhen() ? Stream.empty() : thing.changes().stream(), thing.reads().stream())
                .map(this::member);
    }

    private Word member(Method method) {
        String gives = method.getReturnType() == void.class || Published.does(method) != Does.LOOKS
                ? "effect"
                : method.getReturnType().getSimpleName();
        String meaning = Published.meaning(method).orElse("");
        if (inWhen() && method.getParameterCount() == 0) {
            return plain(Published.property(method), gives, meaning);
        }
        StringJoiner shown = new StringJoiner(", ", method.getName() + "(", ")");
        StringJoiner snippet = new StringJoiner(", ", method.getName() + "(", ")");
        for (int i = 0; i < method.getParameterCount(); i++) {
            String name = method.getParameters()[i].getName();
            String quote = method.getParameterTypes()[i].getSimpleName().startsWith("String") ? "\"" : "";
            shown.add(quote + name + quote);
            snippet.add(quote + "${" + (i + 1) + ":" + name + "}" + quote);
        }
        return new Word(
                shown.toString(),
                snippet.toString(),
                gives,
                method.getParameterCount() == 0 ? meaning : meaning + "\n" + Reference.signature(method));
    }

    private Stream<Word> fields(String declaration) {
        return DECLARATION
                .matcher(text)
                .results()
                .filter(declared -> declared.group(1).equals(declaration))
                .flatMap(declared -> FIELD.matcher(declared.group(4)).results())
                .map(field -> plain(
                        field.group(1),
                        field.group(2),
                        Objects.toString(field.group(3), "").strip()));
    }

    private static Stream<Word> constants(Class<?> type) {
        return Published.fields(type).stream()
                .map(field -> plain(field.getName(), type.getSimpleName(), meaning(type)));
    }

    private static String meaning(Class<?> type) {
        Vocabulary said = type.getAnnotation(Vocabulary.class);
        return said == null ? "" : said.value();
    }

    private Stream<Word> names(Caret.Call call) {
        List<String> chain = call.chain();
        String word = chain.get(chain.size() - 1);
        Optional<Thing> owner = chain.size() == 1
                ? Optional.of(reachable.ownerOfBare(word, subject()))
                : reachable.follow(chain.subList(0, chain.size() - 1), subject());
        return owner.stream()
                .flatMap(thing -> Reachable.methods(thing, word).stream())
                .filter(method -> method.getParameterCount() > 0)
                .flatMap(method -> Published.spelling(method, call.argument()).stream())
                .map(as -> as == Spelled.As.NEW_CONDITION ? Spelled.As.CONDITION : as)
                .flatMap(as -> names.apply(as).stream().map(name -> plain(name, Names.key(as), "")));
    }

    private static Word plain(String word, String gives, String meaning) {
        return new Word(word, word.replaceAll("[$\\\\}]", "\\\\$0"), gives, meaning);
    }
}
