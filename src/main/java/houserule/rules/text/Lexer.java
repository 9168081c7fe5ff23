package houserule.rules.text;

import java.util.ArrayList;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.IntPredicate;
import java.util.regex.Pattern;

/** Splits a rule file into tokens and comments. */
final class Lexer {
    /** Java reads these escapes before it reads strings, so they could end a string that is open here. */
    private static final Pattern EARLY_ESCAPE = Pattern.compile("\\\\u+00(?:22|27|5[cC]|0[aAdD])");

    private final Source source;
    private final String text;
    private final List<Token> tokens = new ArrayList<>();
    private final NavigableMap<Integer, String> comments = new TreeMap<>();
    private int position;
    private int line = 1;

    Lexer(Source source) {
        this.source = source;
        this.text = String.join("\n", source.lines()) + "\n";
        while (position < text.length()) {
            next(text.charAt(position));
        }
    }

    Passage tokens() {
        return new Passage(List.copyOf(tokens));
    }

    /** What the comments say, by line. */
    NavigableMap<Integer, String> comments() {
        return comments;
    }

    private void next(char c) {
        if (Character.isWhitespace(c) || Character.isSpaceChar(c) || Character.getType(c) == Character.FORMAT) {
            line += c == '\n' ? 1 : 0;
            position++;
        } else if (text.startsWith("//", position)) {
            int end = text.indexOf('\n', position);
            comments.put(line, text.substring(position + 2, end).strip());
            position = end;
        } else if (text.startsWith("/*", position)) {
            blockComment();
        } else if (c == '"' || c == '\'') {
            string(c);
        } else if (Character.isDigit(c)) {
            take(Token.Kind.NUMBER, next -> Character.isLetterOrDigit(next) || next == '.' || next == '_');
        } else if (Character.isJavaIdentifierStart(c)) {
            take(
                    Token.Kind.WORD,
                    next -> Character.isJavaIdentifierPart(next) && !Character.isIdentifierIgnorable(next));
        } else {
            add(Token.Kind.MARK, mark(c));
        }
    }

    private String mark(char c) {
        if (c == '−' || Character.getType(c) == Character.DASH_PUNCTUATION) {
            return "-";
        }
        if ("“”‘’„".indexOf(c) >= 0) {
            throw source.bad(line, c + " is a curly quote, as word processors make them. Type a straight \" instead.");
        }
        int sign = "≤≥≠×÷".indexOf(c);
        if (sign >= 0) {
            throw source.bad(line, "type " + List.of("<=", ">=", "!=", "*", "/").get(sign) + " for " + c + ".");
        }
        if (c == '#' && (tokens.isEmpty() || tokens.get(tokens.size() - 1).end() != position)) {
            throw source.bad(line, "a comment starts with // in a rule file, not with #.");
        }
        if (c == '\\' || c == '`' || c > '~' || c < ' ') {
            String shown = c < ' ' ? "a control character" : Character.toString(text.codePointAt(position));
            throw source.bad(line, shown + " means nothing outside quotes. Remove it.");
        }
        return String.valueOf(c);
    }

    private void blockComment() {
        int end = text.indexOf("*/", position + 2);
        if (end < 0) {
            throw source.bad(line, "this comment is never closed. End it with */.");
        }
        for (String part : text.substring(position + 2, end).split("\n", -1)) {
            comments.put(line++, part.replaceFirst("^\\s*\\*+", "").strip());
        }
        line--;
        position = end + 2;
    }

    private void string(char quote) {
        if (text.startsWith("\"\"\"", position)) {
            throw source.bad(line, "text can't run over several lines. Join \"one line\" + \"the next\".");
        }
        int end = position + 1;
        while (text.charAt(end) != quote) {
            if (text.charAt(end) == '\n') {
                throw source.bad(line, "a quote is never closed on this line. Add a " + quote + ".");
            }
            end += text.charAt(end) == '\\' && text.charAt(end + 1) != '\n' ? 2 : 1;
        }
        String inside = text.substring(position + 1, end);
        if (inside.contains("\\u") && EARLY_ESCAPE.matcher(inside).find()) {
            throw source.bad(line, "write a quote, backslash or line break in text as \\\", \\\\ or \\n.");
        }
        // DRL takes either quote for text, and Java takes the single one only for one character.
        boolean asWritten = quote == '"' || inside.matches("\\\\?.");
        add(
                Token.Kind.STRING,
                asWritten ? quote + inside + quote : '"' + inside.replaceAll("(?<!\\\\)\"", "\\\\\"") + '"');
        position = end + 1;
    }

    private void take(Token.Kind kind, IntPredicate continues) {
        int end = position + 1;
        while (continues.test(text.charAt(end))) {
            end++;
        }
        add(kind, text.substring(position, end));
    }

    private void add(Token.Kind kind, String written) {
        tokens.add(new Token(kind, written, line, position));
        position += written.length();
    }
}
