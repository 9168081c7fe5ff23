package houserule.rules.text;

import houserule.input.BadInput;
import java.util.ArrayList;
import java.util.List;

/** Reads a passage from left to right. */
final class Cursor {
    private final Source source;
    private final Passage passage;
    private int position;

    Cursor(Source source, Passage passage) {
        this.source = source;
        this.passage = passage;
    }

    Source source() {
        return source;
    }

    boolean hasMore() {
        return position < passage.size();
    }

    Token peek() {
        return passage.at(position);
    }

    Token next() {
        return passage.at(position++);
    }

    boolean skip(String written) {
        boolean found = peek().is(written);
        position += found ? 1 : 0;
        return found;
    }

    Token word(String what) {
        if (!peek().isWord()) {
            throw expected(what);
        }
        return next();
    }

    /** Words joined by a mark, such as {@code java.util.List} or {@code no-loop}. */
    String joinedWords(String mark, String what) {
        StringBuilder joined = new StringBuilder(word(what).text());
        while (skip(mark)) {
            joined.append(mark).append(next().text());
        }
        return joined.toString();
    }

    /** The brackets that open here, with what they hold. */
    Passage brackets() {
        int start = position;
        position = Math.min(passage.closing(start) + 1, passage.size());
        return passage.part(start, position);
    }

    /** Everything up to a word that stands alone, or to the end. */
    Passage upTo(String word) {
        int start = position;
        while (hasMore() && !(peek().is(word) && !passage.at(position - 1).is("."))) {
            position++;
        }
        return passage.part(start, position);
    }

    Passage rest() {
        return passage.part(position, passage.size());
    }

    List<Outline.Annotation> annotations() {
        List<Outline.Annotation> annotations = new ArrayList<>();
        while (skip("@")) {
            Token name = word("a word after @");
            List<String> values = peek().is("(") ? values(brackets()) : List.of();
            annotations.add(new Outline.Annotation(name.text(), values, name.line()));
        }
        return annotations;
    }

    /** The values in some brackets, whether or not they are quoted. */
    static List<String> values(Passage brackets) {
        return brackets.arguments(0).stream()
                .map(value -> value.size() == 1 ? value.at(0).value() : value.text())
                .toList();
    }

    BadInput expected(String what) {
        return source.bad(peek().line(), "expected " + what + ", but found " + peek().describe() + ".");
    }
}
