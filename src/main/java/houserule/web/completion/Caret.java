package houserule.web.completion;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/**
 * Where in a rule file the DM is typing. The file is unfinished, so only what comes before counts, and none of it need be
 * sound.
 *
 * @param code the rule or function so far, with its comments and the insides of its quotes blanked out
 */
record Caret(Part part, String code, boolean inQuotes) {
    private static final Pattern SKIPPED =
            Pattern.compile("//[^\n]*+|/\\*[\\s\\S]*?(?:\\*/|\\z)|\"(?:[^\"\\\\\n]++|\\\\.)*+\"?");
    private static final Pattern TURNING = Pattern.compile("(?<![\\w$.])(rule|when|then|end|declare|function)(?=\\s)");
    private static final int LONGEST_CHAIN = 40;

    enum Part {
        COMMENT,
        BETWEEN,
        DECLARATION,
        HEAD,
        WHEN,
        THEN
    }

    /** The brackets that the caret is in, the chain that ends in their word, and how many commas it is past. */
    record Call(List<String> chain, int argument) {}

    static Caret after(String text) {
        StringBuilder code = new StringBuilder(text);
        boolean inQuotes = false;
        for (MatchResult skipped : SKIPPED.matcher(text).results().toList()) {
            String written = skipped.group();
            boolean quoted = written.startsWith("\"");
            boolean closed = written.length() > 1 && written.endsWith(quoted ? "\"" : "*/");
            if (skipped.end() == text.length() && !closed && !quoted) {
                return new Caret(Part.COMMENT, "", false);
            }
            inQuotes = quoted && skipped.end() == text.length() && !closed;
            for (int i = skipped.start(); i < skipped.end(); i++) {
                code.setCharAt(i, ' ');
            }
        }
        Part part = Part.BETWEEN;
        int start = 0;
        for (MatchResult word : TURNING.matcher(code).results().toList()) {
            start = word.group().matches("then|end") ? start : word.end();
            part = switch (word.group()) {
                case "rule" -> Part.HEAD;
                case "when" -> Part.WHEN;
                case "then", "function" -> Part.THEN;
                case "declare" -> Part.DECLARATION;
                default -> Part.BETWEEN;
            };
        }
        return new Caret(part, code.substring(start), inQuotes);
    }

    /** What stands before the dot that the word being typed follows; empty if there is no dot. */
    List<String> receiver() {
        int dot = skipSpace(wordStart(code.length()));
        return dot > 0 && code.charAt(dot - 1) == '.' ? chainBefore(dot - 1) : List.of();
    }

    /** The innermost brackets that are open. */
    Optional<Call> call() {
        int open = opening(code.length());
        if (open < 0) {
            return Optional.empty();
        }
        int commas = 0;
        for (int at = code.length(); at > open + 1; at--) {
            at = code.charAt(at - 1) == ')' ? opening(at - 1) + 1 : at;
            commas += code.charAt(at - 1) == ',' ? 1 : 0;
        }
        return Optional.of(new Call(chainBefore(open), commas));
    }

    /** The words before all the brackets that are open, innermost first. */
    List<String> enclosing() {
        List<String> words = new ArrayList<>();
        for (int open = opening(code.length()); open >= 0; open = opening(open)) {
            int end = skipSpace(open);
            words.add(code.substring(wordStart(end), end));
        }
        return words;
    }

    /** The words of a chain such as {@code $c.save(...).roll()}. */
    private List<String> chainBefore(int position) {
        List<String> chain = new ArrayList<>();
        int at = position;
        while (chain.size() < LONGEST_CHAIN) {
            at = skipSpace(at > 0 && code.charAt(at - 1) == '!' ? at - 1 : at);
            boolean called = at > 0 && code.charAt(at - 1) == ')';
            int end = called ? Math.max(0, opening(at - 1)) : at;
            int start = wordStart(end);
            chain.add(0, code.substring(start, end));
            at = skipSpace(start) - 1;
            if (at < 0 || code.charAt(at) != '.') {
                break;
            }
        }
        return chain;
    }

    /** The nearest bracket before a position that is still open there, or -1. */
    private int opening(int position) {
        int depth = 0;
        for (int at = position - 1; at >= 0; at--) {
            depth += code.charAt(at) == ')' ? 1 : code.charAt(at) == '(' ? -1 : 0;
            if (depth < 0) {
                return at;
            }
        }
        return -1;
    }

    private int wordStart(int end) {
        int at = end;
        while (at > 0 && Character.isJavaIdentifierPart(code.charAt(at - 1))) {
            at--;
        }
        return at;
    }

    private int skipSpace(int end) {
        int at = end;
        while (at > 0 && Character.isWhitespace(code.charAt(at - 1))) {
            at--;
        }
        return at;
    }
}
