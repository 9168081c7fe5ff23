package houserule.rules.text;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A stretch of a rule file, without its comments. */
public record Passage(List<Token> tokens) {
    private static final int MOST_NESTING = 40;

    public int size() {
        return tokens.size();
    }

    public boolean isEmpty() {
        return tokens.isEmpty();
    }

    /** The token at a position, which may lie beyond either end. */
    public Token at(int index) {
        if (index >= 0 && index < size()) {
            return tokens.get(index);
        }
        return new Token(
                Token.Kind.NOTHING,
                "",
                isEmpty() ? 0 : at(index < 0 ? 0 : size() - 1).line(),
                0);
    }

    public Passage part(int from, int to) {
        return new Passage(tokens.subList(from, to));
    }

    public Passage plus(Passage more) {
        return new Passage(Stream.concat(tokens.stream(), more.tokens.stream()).toList());
    }

    /** Whether this is a word that stands for itself, and not for a member of something before it. */
    public boolean isBare(int index) {
        return at(index).isWord() && !at(index - 1).is(".");
    }

    /** Whether, in conditions, this is the name in {@code $c : creature}. */
    public boolean isBinding(int index) {
        return isBare(index)
                && at(index + 1).is(":")
                && (index == 0 || !"?+-*/%".contains(at(index - 1).text()));
    }

    public boolean mentions(String word) {
        for (int i = 0; i < size(); i++) {
            if (tokens.get(i).is(word) && isBare(i)) {
                return true;
            }
        }
        return false;
    }

    /** The position of the bracket that closes the one at a position, or the size if none does. */
    public int closing(int opening) {
        int depth = 0;
        for (int i = opening; i < size(); i++) {
            depth += at(i).nesting();
            if (depth == 0) {
                return i;
            }
        }
        return size();
    }

    /** The position of the innermost bracket that is open at a position, or -1. */
    public int opening(int inside) {
        int depth = 0;
        for (int i = inside - 1; i >= 0; i--) {
            depth += at(i).nesting();
            if (depth > 0) {
                return i;
            }
        }
        return -1;
    }

    /** What the brackets that open at a position hold, split at its commas. */
    public List<Passage> arguments(int opening) {
        int closing = closing(opening);
        List<Passage> arguments = new ArrayList<>();
        int start = opening + 1;
        for (int i = start; i < closing; i++) {
            if (at(i).nesting() > 0) {
                i = closing(i);
            } else if (at(i).is(",")) {
                arguments.add(part(start, i));
                start = i + 1;
            }
        }
        if (start < closing) {
            arguments.add(part(start, closing));
        }
        return arguments;
    }

    /** The tokens with nothing between them. */
    public String joined() {
        return tokens.stream().map(Token::text).collect(Collectors.joining());
    }

    /** The text with its line breaks, so that lines counted from the first token stay true. */
    public String text() {
        return text(index -> at(index).text());
    }

    /** The same, with each token written as a function of its position says. */
    public String text(IntFunction<String> written) {
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < size(); i++) {
            if (i > 0 && at(i - 1).end() != at(i).start()) {
                int breaks = at(i).line() - at(i - 1).line();
                text.append(breaks > 0 ? "\n".repeat(breaks) : " ");
            }
            text.append(written.apply(i));
        }
        return text.toString();
    }

    void checkBrackets(Source source) {
        Deque<Token> open = new ArrayDeque<>();
        for (Token token : tokens) {
            if (token.nesting() > 0) {
                open.push(token);
                if (open.size() > MOST_NESTING) {
                    throw source.bad(token.line(), "brackets nest past the limit of " + MOST_NESTING + ".");
                }
            } else if (token.nesting() < 0) {
                if (open.isEmpty()) {
                    throw source.bad(token.line(), "this " + token.text() + " closes nothing. Remove it.");
                }
                if (!token.is(partner(open.element()))) {
                    break;
                }
                open.pop();
            }
        }
        if (!open.isEmpty()) {
            Token unclosed = open.element();
            throw source.bad(
                    unclosed.line(), "this " + unclosed.text() + " is never closed. Add a " + partner(unclosed) + ".");
        }
    }

    private static String partner(Token opening) {
        return String.valueOf(")]}".charAt("([{".indexOf(opening.text())));
    }
}
