package houserule.rules.check;

import houserule.rules.text.Outline;
import houserule.rules.text.Passage;
import houserule.rules.text.Token;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Finds code that reads as one thing to a person, and as another to Java. */
final class LayoutCheck {
    private static final Set<String> ENDS_A_CASE = Set.of("break", "return", "continue", "yield", "throw");

    private final List<String> lines;
    private final List<Remark> found = new ArrayList<>();

    private LayoutCheck(List<String> lines) {
        this.lines = lines;
    }

    static List<Remark> in(Outline outline) {
        LayoutCheck check = new LayoutCheck(outline.source().lines());
        Stream.concat(
                        outline.rules().stream().map(Outline.Rule::then),
                        outline.functions().stream().map(Outline.Function::body))
                .forEach(check::read);
        return check.found;
    }

    private void read(Passage code) {
        for (int i = 0; i < code.size(); i++) {
            if ((code.at(i).is("if") || code.at(i).is("for")) && code.at(i + 1).is("(")) {
                body(code, i, code.closing(i + 1) + 1);
            } else if (code.at(i).is("else") && !code.at(i + 1).is("if")) {
                body(code, i, i + 1);
            } else if ((code.at(i).is("case") || code.at(i).is("default"))
                    && code.at(i - 1).is(";")) {
                label(code, i);
            }
        }
    }

    private void body(Passage code, int keyword, int start) {
        int end = start;
        while (end < code.size() && !code.at(end).is(";") && !code.at(end).is("{")) {
            end = code.at(end).is("(") ? code.closing(end) : end + 1;
        }
        Token next = code.at(end + 1);
        if (code.at(end).is(";")
                && end + 1 < code.size()
                && !next.is("else")
                && !next.is("}")
                && code.at(start).line() > code.at(start - 1).line()
                && next.line() > code.at(end).line()
                && indent(next) == indent(code.at(start))
                && indent(next) > indent(code.at(keyword))) {
            found.add(Remark.warning(
                    next.line(),
                    "this is set in as if it belonged to the "
                            + code.at(keyword).text() + " above, but only one statement does. Put { } round them."));
        }
    }

    private int indent(Token token) {
        String line = lines.get(token.line() - 1);
        return line.length() - line.stripLeading().length();
    }

    private void label(Passage code, int at) {
        int colon = at;
        while (colon < code.size() && !code.at(colon).is(":") && !code.at(colon).is(">")) {
            colon++;
        }
        int start = at - 2;
        boolean ends = false;
        for (; start >= 0 && !code.at(start).is(";") && !code.at(start).is("case"); start--) {
            ends |= ENDS_A_CASE.contains(code.at(start).text());
        }
        if (code.at(colon).is(":") && !ends) {
            found.add(Remark.warning(
                    code.at(at).line(), "the case above runs on into this one. Write -> in place of each colon."));
        }
    }
}
