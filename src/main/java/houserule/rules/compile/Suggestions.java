package houserule.rules.compile;

import houserule.game.api.Step;
import houserule.input.Names;
import houserule.rules.sandbox.AllowList;
import houserule.rules.text.Outline;
import houserule.rules.text.Passage;
import houserule.rules.text.Token;
import houserule.rules.vocabulary.Published;
import houserule.rules.vocabulary.Reference;
import java.lang.reflect.Method;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What an author most likely meant by a name that means nothing. */
final class Suggestions {
    /** The words of DRL's conditions, which name nothing in the game. */
    static final Set<String> GRAMMAR = Set.of(
            "and",
            "or",
            "not",
            "exists",
            "forall",
            "from",
            "eval",
            "this",
            "in",
            "notin",
            "matches",
            "contains",
            "excludes",
            "str",
            "collect",
            "accumulate",
            "acc",
            "groupby",
            "watch",
            "length",
            "true",
            "false",
            "null",
            "instanceof",
            "average",
            "new");

    private static final List<String> OPERATORS = List.of(
            "memberOf", "startsWith", "endsWith", "count", "sum", "min", "max", "collectList", "int", "double", "long");
    private static final Set<String> WORKING_MEMORY = Set.of(
            "insert", "insertLogical", "modify", "update", "delete", "retract", "drools", "kcontext", "channels");

    private final Outline outline;

    Suggestions(Outline outline) {
        this.outline = outline;
    }

    /** The first word of some conditions that stands for nothing, with what to say of it. */
    Optional<Map.Entry<Token, String>> unknownWord(Passage when) {
        Deque<Map.Entry<String, Integer>> patterns = new ArrayDeque<>();
        for (int i = 0; i < when.size(); i++) {
            while (!patterns.isEmpty() && patterns.element().getValue() < i) {
                patterns.pop();
            }
            String word = when.at(i).text();
            String pattern = patterns.isEmpty() ? "" : patterns.element().getKey();
            boolean isCall = when.at(i + 1).is("(");
            if (when.isBare(i) && isCall && isType(word)) {
                patterns.push(Map.entry(word, when.closing(i + 1)));
            } else if (when.at(i).is(".") && isCall) {
                i = when.closing(i + 1);
            } else if (when.isBare(i)
                    && !GRAMMAR.contains(word)
                    && !OPERATORS.contains(word)
                    && !isType(word)
                    && !members(pattern, true).contains(word)
                    && !inReach(when).contains(word)) {
                boolean isCompared =
                        when.at(i - 1).is("=") && !isCall && !when.at(i + 1).is(".");
                return Optional.of(Map.entry(when.at(i), unknownInCondition(word, pattern, when, isCompared)));
            }
        }
        return Optional.empty();
    }

    private String unknownInCondition(String word, String pattern, Passage when, boolean isCompared) {
        Set<String> properties = members(pattern, true);
        for (String holder : List.of("creature", "attacker", "caster", "who")) {
            if (!isCompared
                    && properties.contains(holder)
                    && members("Creature", true).contains(word)) {
                return pattern + " has no " + Names.quote(word) + ". Did you mean \"" + holder + "." + word + "\"?";
            }
        }
        List<String> known = Stream.of(properties, inReach(when), OPERATORS)
                .flatMap(Collection::stream)
                .toList();
        String message = unknownName(word, known);
        if (message.endsWith("?") || word.startsWith("$")) {
            return message;
        }
        return message
                + (isCompared
                        ? " If it is text, put it in quotes."
                        : pattern.isEmpty()
                                ? ""
                                : " "
                                        + Names.unknown("field", word, shortest(pattern))
                                                .replaceFirst("^[^.]*\\. ?", ""));
    }

    private List<String> shortest(String type) {
        return methods(type).isEmpty()
                ? List.copyOf(members(type, false))
                : methods(type).stream().map(Published::property).distinct().toList();
    }

    /** For a word in code that stands alone and names nothing. */
    String unknownInCode(String word, int line) {
        if (WORKING_MEMORY.contains(word)) {
            return word
                    + " isn't supported, since the only fact is the event at hand. Call the game's methods, as in $c.gain(\"prone\") or $c.raiseCounter(\"luck\", 1), and they raise the next events.";
        }
        Optional<Outline.Rule> rule = outline.rules().stream()
                .filter(each -> each.line() <= line && line <= each.lastLine())
                .findFirst();
        Passage when = rule.map(Outline.Rule::when).orElse(new Passage(List.of()));
        if (bindings(when).contains(word)) {
            return word
                    + " has no value here, since it is bound inside not, exists or accumulate. Bind it in a pattern of its own.";
        }
        if (when.tokens().stream()
                .anyMatch(token ->
                        isEvent(token.text()) && members(token.text(), true).contains(word))) {
            return Names.quote(word) + " is known only inside its pattern. Bind it there, as in $x : " + word
                    + ", and use $x here.";
        }
        if (members("Game", false).contains(word) || members("Creature", false).contains(word)) {
            return "say whose " + word + " this is, as in "
                    + (members("Creature", false).contains(word) ? "$c." : "game.") + word + "(...).";
        }
        Optional<String> said = TableTalk.member(word).filter(members("Creature", false)::contains);
        if (said.isPresent() && rule.isPresent()) {
            return "unknown name " + Names.quote(word) + ". Did you mean $c." + said.get() + "(...)?";
        }
        if (members(Outline.SETTINGS, false).contains(word)) {
            return "unknown name " + Names.quote(word) + ". Did you mean \"settings." + word + "\"?";
        }
        Passage code = rule.map(Outline.Rule::then).orElse(outline.all());
        List<String> known = new ArrayList<>(inReach(when));
        for (int i = 0; i < code.size(); i++) {
            if (code.isBare(i)
                    && (code.at(i - 1).isWord() || code.at(i - 1).is(">"))
                    && "=,):;".contains(code.at(i + 1).text())
                    && !code.at(i).is(word)) {
                known.add(code.at(i).text());
            }
        }
        known.addAll(AllowList.types().keySet().stream()
                .filter(type -> Character.isUpperCase(word.charAt(0)))
                .toList());
        return unknownName(word, known);
    }

    private static String unknownName(String word, List<String> known) {
        String unknown = "unknown name " + Names.quote(word) + ".";
        String constant = word.toUpperCase(Locale.ROOT);
        for (Class<?> type : Published.types()) {
            if (type.isEnum()
                    && word.equals(constant)
                    && AllowList.members(type).contains(word)) {
                return unknown + " Did you mean \"" + type.getSimpleName() + "." + word + "\"?";
            }
        }
        if (word.startsWith("$")) {
            List<String> bindings =
                    known.stream().filter(name -> name.startsWith("$")).toList();
            return unknown
                    + didYouMean(word, bindings).orElse(" Bind it in a pattern first, as in " + word + " : creature.");
        }
        return unknown
                + didYouMean(
                                word,
                                known.stream()
                                        .filter(name -> name.equals("$" + word))
                                        .toList())
                        .or(() -> didYouMean(word, known))
                        .orElse("");
    }

    /** For a member that a type lacks, or that doesn't take what it was given. */
    String unknownMember(String fullType, String member, boolean inCondition) {
        String type = fullType.replaceFirst("<.*", "").replaceFirst(".*[.$]", "");
        if (members(type, false).contains(member)) {
            return signatures(type, member);
        }
        if (type.equals("Hit") && Set.of("cancel", "prevent", "miss", "fail").contains(member)) {
            return "Hit has no " + Names.quote(member)
                    + ". Wait for AttackRolled and write fail(), or for IncomingDamage and write cancelWithRiders().";
        }
        Set<String> known = members(type, inCondition);
        Optional<String> accessor = methods(type).stream()
                .filter(method -> Published.property(method).equalsIgnoreCase(member.replaceFirst("^(get|is)", "")))
                .map(Method::getName)
                .findFirst()
                .or(() -> TableTalk.member(member).filter(known::contains));
        return (type.equals(Outline.SETTINGS)
                        ? "unknown setting " + Names.quote(member)
                        : type + " has no " + Names.quote(member))
                + "."
                + accessor.map(name -> " Did you mean \"" + name + "\"?")
                        .or(() -> didYouMean(member, known))
                        .orElse(
                                type.equals(Outline.SETTINGS)
                                        ? " Add it to \"declare Settings\" in this file."
                                        : " The vocabulary in the manual lists what it has.");
    }

    /** For {@code owner.member} with no brackets in code, where the compiler doesn't say what the owner is. */
    String unknownField(String owner, String member) {
        if (owner.equals("settings")) {
            return unknownMember(Outline.SETTINGS, member, false);
        }
        if (isType(owner)) {
            return unknownMember(owner, member, false);
        }
        List<Method> methods = Stream.concat(Published.types().stream(), Stream.of(List.class))
                .flatMap(type -> Arrays.stream(type.getMethods()))
                .filter(method -> method.getParameterCount() == 0
                        && (method.getDeclaringClass() == List.class
                                || Published.meaning(method).isPresent()))
                .toList();
        Set<String> known = new TreeSet<>();
        methods.forEach(method -> known.add(method.getName()));
        outline.declarations().forEach(declaration -> known.addAll(members(declaration.name(), false)));
        return methods.stream()
                .filter(method -> method.getName().equals(member)
                        || Published.property(method).equals(member))
                .findFirst()
                .map(method -> "after \"then\" and in functions, " + member
                        + " needs brackets and can only be read. Write " + method.getName() + "().")
                .orElse("unknown field " + Names.quote(member) + "."
                        + didYouMean(member, known).orElse(""));
    }

    /** How a method is called. */
    String signatures(String type, String name) {
        List<String> ways = methods(type).stream()
                .filter(method -> method.getName().equals(name))
                .map(Reference::signature)
                .toList();
        return ways.isEmpty()
                ? name + " doesn't take what it is given here."
                : name + " is written as " + String.join(" or ", ways) + ".";
    }

    private static Optional<String> didYouMean(String word, Collection<String> known) {
        return Names.closest(word, known).map(near -> " Did you mean " + Names.quote(near) + "?");
    }

    private boolean isType(String word) {
        return AllowList.types().containsKey(word)
                || outline.declaration(word).isPresent()
                || Imports.isRootPackage(word);
    }

    private boolean isEvent(String word) {
        Class<?> type = AllowList.types().get(word);
        return type != null
                ? Published.isEvent(type)
                : outline.declaration(word).filter(Outline.Declaration::isStep).isPresent();
    }

    /** The names that mean something anywhere in a rule. */
    private List<String> inReach(Passage when) {
        return Stream.of(
                        bindings(when).stream(),
                        Stream.of("game", "settings"),
                        outline.functions().stream().map(Outline.Function::name),
                        members("Words", false).stream(),
                        Imports.bareConstants().stream())
                .flatMap(names -> names)
                .toList();
    }

    private static List<String> bindings(Passage when) {
        return IntStream.range(0, when.size())
                .filter(when::isBinding)
                .mapToObj(i -> when.at(i).text())
                .toList();
    }

    private static List<Method> methods(String type) {
        Class<?> known = AllowList.types().get(type);
        return known == null ? List.of() : Published.methods(known);
    }

    private Set<String> members(String type, boolean withProperties) {
        Set<String> members = new LinkedHashSet<>();
        Optional<Outline.Declaration> declared = outline.declaration(type);
        declared.ifPresent(
                declaration -> declaration.fields().forEach(field -> members.addAll(DeclaredTypes.accessors(field))));
        Class<?> known = declared.isEmpty()
                ? AllowList.types().get(type)
                : declared.get().isStep() ? Step.class : null;
        if (known != null) {
            for (Method method : withProperties ? known.getMethods() : new Method[0]) {
                if (Published.meaning(method).isPresent() || method.getName().equals("isEmpty")) {
                    members.add(Published.property(method));
                }
            }
            members.addAll(AllowList.members(known));
        }
        members.removeAll(Set.of("equals", "toString"));
        return declared.isPresent() ? members : new TreeSet<>(members);
    }
}
