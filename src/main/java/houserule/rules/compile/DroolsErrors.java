package houserule.rules.compile;

import houserule.input.Names;
import houserule.rules.text.Outline;
import houserule.rules.text.Passage;
import houserule.rules.text.Token;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Puts what Drools reports into a DM's words, on the line that it is about. No other class reads Drools' messages. */
final class DroolsErrors {
    private static final Pattern UNEXPECTED = Pattern.compile("input '(.*?)'(?: |$)");
    private static final Pattern NO_MEMBER =
            Pattern.compile("(?:Unknown field|Method) (\\S+) on (?:class |interface )?([\\w.$]+)");
    private static final Pattern QUOTED = Pattern.compile("'([^']*)'|\"([^\"]*)\"|^(\\S+) cannot be resolved");

    private final FileMistakes mistakes;
    private final Suggestions suggestions;

    DroolsErrors(Outline outline, FileMistakes mistakes) {
        this.mistakes = mistakes;
        this.suggestions = new Suggestions(outline);
    }

    /** Drools' parser couldn't read a rule's conditions. */
    void unparsed(Outline.Rule rule, int reportedLine, String message) {
        Passage when = rule.when();
        int line = Math.max(
                when.at(0).line(), Math.min(reportedLine, when.at(when.size()).line()));
        Matcher unexpected = UNEXPECTED.matcher(message);
        String found = unexpected.find() ? asWritten(unexpected.group(1)) : "";
        mistakes.add(
                line,
                when.joined().contains("->")
                        ? "a condition can't hold a lambda (->). Move it into a function, or use exists ... from."
                        : switch (found) {
                            case "=" -> "compare with ==, not with one =.";
                            case "and", "AND" -> "inside a pattern, join tests with a comma or &&, not with \"and\".";
                            case "or", "OR" -> "inside a pattern, write || for \"or\".";
                            case "then", "" ->
                                "the conditions end too early. A pattern has brackets, as in TurnStarted( $c : creature ).";
                            default ->
                                "didn't expect " + Names.quote(found)
                                        + " here. Tests go inside a pattern's brackets with commas between, as in TurnStarted( creature.level > 2, creature.pc ).";
                        });
    }

    /** Drools couldn't make sense of a rule's conditions. */
    void untyped(Outline.Rule rule, List<String> messages) {
        Passage when = rule.when();
        if (!reportUnknownWord(when)) {
            (messages.isEmpty() ? List.of("") : messages).forEach(message -> untyped(when, asWritten(message)));
        }
    }

    private void untyped(Passage when, String message) {
        Matcher member = NO_MEMBER.matcher(message);
        if (member.find()) {
            mistakes.add(
                    lineOf(member.group(1), when), suggestions.unknownMember(member.group(2), member.group(1), true));
            return;
        }
        String about = QUOTED.matcher(message)
                .results()
                .map(quoted -> quoted.group().replaceAll("^['\"]|['\"]$| cannot be resolved", ""))
                .findFirst()
                .orElse("");
        String explanation;
        if (message.contains("must be a Boolean")) {
            explanation = Names.quote(about)
                    + " is not a yes-or-no test. Compare it with something, or bind it, as in $x : " + about + ".";
        } else if (message.startsWith("Duplicate declaration")) {
            explanation = about + " is bound twice. Give each its own name.";
        } else if (message.contains("cannot be resolved to a variable")) {
            explanation = about + " isn't bound on every side of the \"or\". Bind it in each.";
        } else if (message.contains("returned by source")) {
            explanation = "what follows \"from\" is no " + JavaErrors.plain(about) + ", nor a list of them.";
        } else if (message.matches("(?s)(Cannot coerce|For input string|.*requires compatible types).*")) {
            explanation =
                    "this compares things of different kinds, such as a number with text or with true. If they are alike, move the test into a function."
                            + (when.joined().matches(".*(field|tactic)\\(.*")
                                    ? " Ask a field with has(\"true\") or numberOr(0)."
                                    : "");
        } else if (message.startsWith("Variables can not be used inside bindings")) {
            explanation = "a binding can't pass another binding to a method. Work " + about
                    + " out after \"then\", or use it in a test without naming it.";
        } else if (message.startsWith("Unknown accumulate")) {
            explanation = Names.unknown(
                    "accumulate function", about, List.of("count", "sum", "min", "max", "average", "collectList"));
        } else {
            explanation =
                    "Drools can't make sense of this condition. Write simpler tests with commas between, or move it into a function.";
        }
        mistakes.add(
                lineOf(
                        about.isEmpty()
                                ? message.replaceFirst("(?s).*[Ee]xpression:? ", "")
                                        .replaceFirst(":\\s*$", "")
                                : JavaErrors.plain(about),
                        when),
                explanation);
    }

    /** Drools left a word of the conditions out of its model. */
    void lost(Outline.Rule rule, Token word) {
        if (!reportUnknownWord(rule.when())) {
            mistakes.add(
                    word.line(),
                    "Drools would lose " + word.describe()
                            + " from this condition. Put brackets round the expression, or move it into a function.");
        }
    }

    private boolean reportUnknownWord(Passage when) {
        Optional<Map.Entry<Token, String>> unknown = suggestions.unknownWord(when);
        unknown.ifPresent(found -> mistakes.add(found.getKey().line(), found.getValue()));
        return unknown.isPresent();
    }

    /** The line on which a word or a run of tokens stands, or else the first. */
    private static int lineOf(String text, Passage passage) {
        String wanted = text.replaceAll("\\s", "");
        for (int i = 0; i < passage.size() && !wanted.isEmpty(); i++) {
            if (passage.at(i).is(wanted)
                    || passage.at(i).is('"' + wanted + '"')
                    || (!wanted.matches("[\\w$]+")
                            && passage.part(i, passage.size())
                                    .joined()
                                    .replace(" ", "")
                                    .startsWith(wanted))) {
                return passage.at(i).line();
            }
        }
        return passage.at(0).line();
    }

    private static String asWritten(String fromDrools) {
        return fromDrools.replace(DroolsCompiler.GAME, "game").replace(DroolsCompiler.SETTINGS, "settings");
    }
}
