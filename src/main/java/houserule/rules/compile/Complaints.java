package houserule.rules.compile;

import houserule.input.Names;
import houserule.rules.text.Outline;
import houserule.rules.text.Passage;
import houserule.rules.text.Token;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.jdt.core.compiler.CategorizedProblem;
import org.eclipse.jdt.core.compiler.IProblem;

/** Puts what Drools and the Java compiler report into a DM's words, on the line that it is about. */
final class Complaints {
    private static final Pattern UNEXPECTED = Pattern.compile("input '(.*?)'(?: |$)");
    private static final Pattern NO_MEMBER =
            Pattern.compile("(?:Unknown field|Method) (\\S+) on (?:class |interface )?([\\w.$]+)");
    private static final Pattern QUOTED = Pattern.compile("'([^']*)'|\"([^\"]*)\"|^(\\S+) cannot be resolved");
    private static final Pattern PACKAGE = Pattern.compile("\\b(?:drl|houserule|java|org)\\.(?:[a-z]\\w*\\.)*");

    private static final Set<String> ENGLISH = Set.of("and", "or", "not", "elif");

    private final Outline outline;
    private final Findings findings;
    private final Suggestions suggestions;

    Complaints(Outline outline, Findings findings) {
        this.outline = outline;
        this.findings = findings;
        this.suggestions = new Suggestions(outline);
    }

    /** Drools' parser couldn't read a rule's conditions. */
    void unparsed(Outline.Rule rule, int reportedLine, String message) {
        Passage when = rule.when();
        int line = Math.max(
                when.at(0).line(), Math.min(reportedLine, when.at(when.size()).line()));
        Matcher unexpected = UNEXPECTED.matcher(message);
        String found = unexpected.find() ? asWritten(unexpected.group(1)) : "";
        findings.add(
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
            findings.add(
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
            explanation = "what follows \"from\" is no " + plain(about) + ", nor a list of them.";
        } else if (message.matches("(?s)(Cannot coerce|For input string|.*requires compatible types).*")) {
            explanation =
                    "this compares things of different kinds, such as a number with text or with true. If they are alike, move the test into a function.";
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
        findings.add(
                lineOf(
                        about.isEmpty()
                                ? message.replaceFirst("(?s).*[Ee]xpression:? ", "")
                                        .replaceFirst(":\\s*$", "")
                                : plain(about),
                        when),
                explanation);
    }

    /** Drools left a word of the conditions out of its model. */
    void lost(Outline.Rule rule, Token word) {
        if (!reportUnknownWord(rule.when())) {
            findings.add(
                    word.line(),
                    "Drools would lose " + word.describe()
                            + " from this condition. Put brackets round the expression, or move it into a function.");
        }
    }

    private boolean reportUnknownWord(Passage when) {
        Optional<Map.Entry<Token, String>> unknown = suggestions.unknownWord(when);
        unknown.ifPresent(found -> findings.add(found.getKey().line(), found.getValue()));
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

    void java(JavaUnit unit, CategorizedProblem problem) {
        int line = unit.origin(problem.getSourceLineNumber());
        if (!unit.isScaffolding(problem.getSourceLineNumber())) {
            findings.add(line, explain(problem, line));
        } else if (outline.rules().stream()
                .noneMatch(rule -> rule.line() <= line
                        && line <= rule.lastLine()
                        && findings.anyIn(rule.line(), rule.lastLine()))) {
            findings.add(
                    line,
                    (problem.getID() & IProblem.Syntax) != 0
                            ? "the code here or just above can't be read as Java. Look for a missing word or bracket."
                            : "Drools can't make sense of this. Write simpler tests with commas between, or move them into a function.");
        }
    }

    private String explain(CategorizedProblem problem, int line) {
        String[] about = problem.getArguments();
        Passage written = new Passage(outline.all().tokens().stream()
                .filter(token -> token.line() == line)
                .toList());
        Stream<Passage> code = Stream.concat(
                outline.rules().stream().map(Outline.Rule::then),
                outline.functions().stream().map(Outline.Function::body));
        if (code.flatMap(each -> each.tokens().stream())
                .anyMatch(token -> token.line() == line && ENGLISH.contains(token.text()))) {
            return "in code, write && for and, || for or, ! for not, and else if for elif.";
        }
        return switch (problem.getID()) {
            case IProblem.UndefinedMethod, IProblem.NotVisibleMethod ->
                isGenerated(about[0])
                        ? suggestions.unknownInCode(about[1], line)
                        : suggestions.unknownMember(about[0], about[1], false);
            case IProblem.ParameterMismatch -> {
                String type = isGenerated(about[0]) ? "" : plain(about[0]);
                String ways = suggestions.signatures(type, about[1]);
                yield (ways.contains("(")
                                ? ways
                                : about[1] + " is written as " + about[1] + "(" + plain(about[2]) + ").")
                        + " Here it is given " + (about[3].isEmpty() ? "nothing" : "(" + plain(about[3]) + ")") + "."
                        + (about[3].contains("double") || about[3].contains("long")
                                ? " For a whole number, put (int) before the value."
                                : "");
            }
            case IProblem.UndefinedName, IProblem.UnresolvedVariable, IProblem.UndefinedType ->
                about[0].contains(".")
                        ? unknownField(about[0].replaceFirst(".*\\.", ""), written)
                        : suggestions.unknownInCode(about[0], line);
            case IProblem.UndefinedField, IProblem.NotVisibleField -> unknownField(about[0], written);
            case IProblem.FinalFieldAssignment ->
                "a rule can't change " + about[1] + ". Keep what changes in a creature's counter.";
            case IProblem.TypeMismatch, IProblem.ReturnTypeMismatch ->
                about[1].length() == 1
                        ? "Drools can't tell what type this binding has. Work it out after \"then\"."
                        : "this gives " + plain(about[0]) + " where " + plain(about[1]) + " is needed."
                                + (about[1].equals("int") && about[0].matches("double|long")
                                        ? " Put (int) before it to round it down."
                                        : about[1].equals("boolean") && about[0].endsWith("D20Roll")
                                                ? " Add .isSuccess() or .isFailure()."
                                                : "");
            case IProblem.ExpressionShouldBeAVariable -> "only a variable can take a value. To compare, write ==.";
            case IProblem.UninitializedLocalVariable ->
                about[0] + " may have no value yet. Give it one where it is declared.";
            case IProblem.OuterLocalMustBeEffectivelyFinal ->
                about[0] + " changes, so a lambda can't use it. Write a for loop instead.";
            default ->
                (problem.getID() & IProblem.Syntax) != 0
                        ? syntax(about, written)
                        : sentence(plain(problem.getMessage()));
        };
    }

    private String unknownField(String member, Passage written) {
        int at = IntStream.range(0, written.size())
                .filter(i -> written.at(i).is(member) && written.at(i - 1).is("."))
                .findFirst()
                .orElse(0);
        return suggestions.unknownField(written.at(at - 2).text(), member);
    }

    private static String syntax(String[] about, Passage written) {
        for (int i = 0; i < written.size(); i++) {
            if (Set.of("if", "while", "for").contains(written.at(i).text())
                    && !written.at(i + 1).is("(")) {
                return "what follows " + written.at(i).text() + " goes in round brackets.";
            }
        }
        if (Arrays.asList(about).contains(";")
                && !written.at(written.size() - 1).is(";")) {
            return "a ; is missing. Every statement ends with one.";
        }
        return "this can't be read as Java"
                + (about.length > 0 && written.tokens().stream().anyMatch(token -> token.is(about[0]))
                        ? ", near " + Names.quote(about[0])
                        : "")
                + ". A statement is a call or an assignment that ends with a ;, as in $c.gain(\"prone\");";
    }

    private static String asWritten(String fromDrools) {
        return fromDrools.replace(DroolsModels.GAME, "game").replace(DroolsModels.SETTINGS, "settings");
    }

    private static boolean isGenerated(String type) {
        return type.endsWith(Compiled.RULES) || type.endsWith(Compiled.FUNCTIONS);
    }

    private static String plain(String message) {
        return PACKAGE.matcher(message)
                .replaceAll("")
                .replaceAll(" (in|for|from) (the )?type (" + Compiled.RULES + "|" + Compiled.FUNCTIONS + ")", "");
    }

    private static String sentence(String message) {
        return Character.toLowerCase(message.charAt(0)) + message.substring(1) + (message.endsWith(".") ? "" : ".");
    }
}
