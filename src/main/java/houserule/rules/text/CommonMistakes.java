package houserule.rules.text;

import houserule.input.BadInput;
import houserule.input.Names;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** Mistakes that Java or Drools would take in silence for something else, or explain badly. */
final class CommonMistakes {
    private static final Set<String> BRANCHES = Set.of("if", "for", "else");
    private static final Set<String> EFFECTS = Set.of("condition", "mark", "trait");
    private static final Set<String> TIMED = Set.of("lasts", "ticksEvery", "setTime");

    private static final Set<String> BY_CONDITION = Set.of("has", "gain", "lose");

    private CommonMistakes() {}

    static void inConditions(Source source, Passage when) {
        for (int i = 0; i < when.size(); i++) {
            Token token = when.at(i);
            Token next = when.at(i + 1);
            if (token.is("=") && (next.is(">") || next.is("<"))) {
                throw source.bad(token.line(), "write " + next.text() + "=, not =" + next.text() + ".");
            } else if (token.is("%") && (next.is(",") || next.is(")"))) {
                throw source.bad(
                        token.line(),
                        "there are no percentages. Write a share, as in creature.hp < creature.maxHp * 0.5.");
            } else if (token.text().startsWith("$")
                    && next.is("=")
                    && when.at(i + 2).isWord()) {
                throw source.bad(
                        token.line(),
                        "name a value with a colon, as in " + token.text() + " : "
                                + when.at(i + 2).text() + ", and compare with ==.");
            } else if (token.is("not")
                    && next.isWord()
                    && when.at(i + 2).is(".")
                    && "(,".contains(when.at(i - 1).text())) {
                throw source.bad(token.line(), "inside a pattern, write ! for \"not\", as in !creature.pc.");
            }
            anywhere(source, when, i);
        }
    }

    static void inCode(Source source, Passage code) {
        for (int i = 0; i < code.size(); i++) {
            Token token = code.at(i);
            String word = token.text();
            boolean isCall = code.at(i + 1).is("(");
            boolean starts = ";{}".contains(code.at(i - 1).text());
            if (BRANCHES.contains(word)
                    && code.at((isCall ? code.closing(i + 1) : i) + 1).is(";")) {
                throw source.bad(
                        token.line(),
                        "a ; ends this " + word
                                + " before it does anything, so what follows would always happen once. Remove the ;.");
            } else if (starts && !BRANCHES.contains(word) && BRANCHES.contains(word.toLowerCase(Locale.ROOT))) {
                throw lowerCase(source, token);
            } else if (starts && isCall && EFFECTS.contains(word)) {
                throw source.bad(
                        token.line(),
                        "this describes an effect and gives it to nobody. Put it in $c.gain( ... ) or game.define( ... ).");
            } else if (TIMED.contains(word)
                    && isCall
                    && code.at(i + 2).kind() == Token.Kind.NUMBER
                    && code.at(i + 3).is(")")) {
                String count = code.at(i + 2).text();
                throw source.bad(
                        token.line(),
                        "say " + count + " of what: rounds(" + count + "), minutes(" + count + "), hours(" + count
                                + ") or days(" + count + ").");
            }
            anywhere(source, code, i);
        }
    }

    /** Refuses a word that has capitals in it or is mistyped, where a keyword is missing and could stand. */
    static void inKeyword(Source source, Passage passage, String keyword) {
        for (int i = 0; i < passage.size(); i++) {
            Token token = passage.at(i);
            boolean startsLine = passage.at(i - 1).line() < token.line();
            boolean standsAlone = token.isWord()
                    && passage.opening(i) < 0
                    && (startsLine || ";)}".contains(passage.at(i - 1).text()))
                    && (i + 1 == passage.size()
                            || !".(=:".contains(passage.at(i + 1).text()));
            if (token.text().equalsIgnoreCase(keyword) && !token.is(keyword) && (startsLine || standsAlone)) {
                throw lowerCase(source, token);
            } else if (standsAlone
                    && !token.is("and")
                    && !token.is("when")
                    && Names.mistyped(token.text(), List.of(keyword)).isPresent()) {
                throw source.bad(
                        token.line(), "unknown word " + token.describe() + ". Did you mean \"" + keyword + "\"?");
            }
        }
    }

    private static BadInput lowerCase(Source source, Token keyword) {
        return source.bad(
                keyword.line(), "write " + Names.quote(keyword.text().toLowerCase(Locale.ROOT)) + " in lower case.");
    }

    private static void anywhere(Source source, Passage passage, int index) {
        Token token = passage.at(index);
        if (BY_CONDITION.contains(token.text())
                && passage.at(index + 2).isString()
                && Names.key(passage.at(index + 2).value()).equals("exhaustion")) {
            throw source.bad(
                    token.line(),
                    "exhaustion comes in levels. Ask with exhaustion() > 0, and change it with changeExhaustion(1) or (-1).");
        }
        if (token.kind() == Token.Kind.NUMBER && token.text().matches("\\d+[dD]\\d+")) {
            throw source.bad(
                    token.line(),
                    "dice go in quotes. To get a number from them, write $c.roll(\"" + token.text()
                            + "\", \"purpose\") after \"then\".");
        }
    }
}
