package houserule.rules.text;

import houserule.input.Names;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** Reads what stands between {@code rule} and {@code end}. */
final class RuleReader {
    private static final List<String> ANNOTATIONS = List.of("trait", "spell", "replaces", "addsTo", "own");
    private static final List<String> ORDERS = List.of("FIRST", "EARLY", "NORMAL", "LATE", "LAST");
    private static final int ORDER_STEP = 100;

    private final Cursor cursor;
    private final Source source;
    private final List<Outline.Rule> earlier;
    private final List<Outline.Annotation> annotations = new ArrayList<>();
    private Passage inherited = new Passage(List.of());
    private int salience;
    private boolean enabled = true;
    private boolean noLoop;

    RuleReader(Cursor cursor, List<Outline.Rule> earlier) {
        this.cursor = cursor;
        this.source = cursor.source();
        this.earlier = earlier;
    }

    Outline.Rule read(int line, int lastLine) {
        if (cursor.peek().is("when")
                || !(cursor.peek().isString() || cursor.peek().isWord())) {
            throw source.bad(line, "a rule needs a name, as in: rule \"A fall hurts\"");
        }
        String name = cursor.next().value();
        if (earlier.stream().anyMatch(other -> other.name().equals(name))) {
            throw source.bad(
                    line, "this file already has a rule called " + Names.quote(name) + ". Rename one of them.");
        }
        while (cursor.hasMore() && !cursor.skip("when") && !cursor.peek().is("then")) {
            heading();
        }
        cursor.skip(":");
        Passage when = cursor.upTo("then");
        if (!cursor.skip("then") && !when.isEmpty()) {
            CommonMistakes.inKeyword(source, when, "then");
            throw source.bad(line, "this rule has no \"then\". Put one between its conditions and what it does.");
        }
        Passage then = cursor.rest();
        when.checkBrackets(source);
        CommonMistakes.inConditions(source, when);
        CommonMistakes.inCode(source, then);
        Cursor second = new Cursor(source, then);
        second.upTo("then");
        if (second.hasMore() || then.at(0).is("[")) {
            throw source.bad(
                    (second.hasMore() ? second.peek() : then.at(0)).line(),
                    "a rule has one \"then\". Write if and else inside it, or make two rules.");
        }
        Outline.Rule rule = new Outline.Rule(
                name,
                line,
                lastLine,
                annotations,
                new Outline.Attributes(salience, enabled, noLoop),
                inherited.plus(when),
                then);
        if (rule.when().isEmpty()
                && (!then.isEmpty() || rule.annotated("replaces").isEmpty())) {
            throw source.bad(
                    line,
                    "a rule starts with the event that it waits for. To act once in each run, write: when RunStarted()");
        }
        return rule;
    }

    private void heading() {
        if (cursor.peek().is("@")) {
            cursor.annotations().forEach(this::annotate);
            return;
        }
        if (cursor.skip(",")) {
            return;
        }
        int line = cursor.peek().line();
        // The minus of "salience -5" joins no words.
        String word = cursor.peek().is("salience") ? cursor.next().text() : cursor.joinedWords("-", "\"when\"");
        switch (word) {
            case "extends" -> extend(cursor.next());
            case "salience" -> salience = salience(line);
            case "enabled" -> enabled = truth(line);
            case "no-loop", "lock-on-active" -> noLoop = truth(line);
            case "dialect" -> dialect(cursor);
            case "timer", "duration", "calendars", "date-effective", "date-expires" ->
                throw source.bad(
                        line,
                        word
                                + " runs on the real clock, which rules can't see. Give a condition that lasts for some game time, and wait for it to end.");
            case "agenda-group", "ruleflow-group", "auto-focus", "activation-group" ->
                throw source.bad(
                        line,
                        word
                                + " isn't supported. Order rules with salience FIRST, EARLY, LATE or LAST, and choose between them with conditions.");
            default ->
                throw source.bad(
                        line,
                        "expected \"when\", but found " + Names.quote(word) + "."
                                + Names.closest(word, List.of("when", "salience", "extends", "enabled", "no-loop"))
                                        .map(near -> " Did you mean \"" + near + "\"?")
                                        .orElse(" A rule reads: rule \"Its name\" when ... then ... end"));
        }
    }

    /** Any other annotation is the author's own note, unless it looks like a slip for one of ours. */
    private void annotate(Outline.Annotation annotation) {
        String name = annotation.name();
        if (ANNOTATIONS.contains(name)) {
            if (annotation.values().isEmpty()) {
                throw source.bad(annotation.line(), "@" + name + " needs a name, as in @" + name + "(\"...\").");
            }
            annotations.add(annotation);
        } else if (Names.closest(name, ANNOTATIONS.subList(0, ANNOTATIONS.size() - 1))
                .isPresent()) {
            throw source.bad(annotation.line(), Names.unknown("annotation", name, ANNOTATIONS));
        }
    }

    private void extend(Token name) {
        Outline.Rule parent = earlier.stream()
                .filter(rule -> rule.name().equals(name.value()))
                .findFirst()
                .orElseThrow(() -> source.bad(
                        name.line(),
                        Names.unknown(
                                        "rule",
                                        name.value(),
                                        earlier.stream().map(Outline.Rule::name).toList())
                                + " A rule can extend only one above it in its own file."));
        inherited = parent.when();
        annotations.addAll(parent.annotated("trait"));
        annotations.addAll(parent.annotated("spell"));
    }

    private int salience(int line) {
        String written = value();
        int order = ORDERS.indexOf(written.toUpperCase(Locale.ROOT));
        if (order >= 0) {
            return (ORDERS.size() / 2 - order) * ORDER_STEP;
        }
        if (written.matches("[+-]?\\d{1,9}")) {
            return Integer.parseInt(written);
        }
        throw source.bad(
                line, Names.unknown("salience", written, ORDERS) + " It can't be worked out as the game goes.");
    }

    private boolean truth(int line) {
        if (!Set.of("(", "true", "false").contains(cursor.peek().text())) {
            return true;
        }
        String written = value();
        if (!written.equals("true") && !written.equals("false")) {
            throw source.bad(
                    line,
                    "expected true or false, but found " + Names.quote(written) + ". Test it under \"when\" instead.");
        }
        return written.equals("true");
    }

    private String value() {
        if (cursor.peek().is("(")) {
            Passage brackets = cursor.brackets();
            return brackets.part(1, brackets.size() - 1).joined();
        }
        String first = cursor.next().text();
        return first.equals("-") || first.equals("+") ? first + cursor.next().text() : first;
    }

    static void dialect(Cursor cursor) {
        Token dialect = cursor.next();
        if (!dialect.value().equals("java")) {
            throw cursor.source()
                    .bad(
                            dialect.line(),
                            "the dialect " + dialect.describe()
                                    + " isn't supported. Remove this, and write Java after \"then\", as in $c.gain(\"prone\");");
        }
    }
}
