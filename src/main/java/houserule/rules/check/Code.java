package houserule.rules.check;

import houserule.rules.vocabulary.Moment;
import java.util.List;
import java.util.stream.Stream;

/** A rule file's code, as the checks see it. */
public final class Code {
    private Code() {}

    /** What becomes of an expression. */
    public enum Role {
        /** It decides something. */
        TEST,
        /** Its value is dropped. */
        STATEMENT,
        /** It is kept as a number with a fraction. */
        FRACTION,
        VALUE
    }

    /** An expression that is part of no other. */
    public record Piece(Term term, Role role, int line) {}

    /**
     * One way through a rule's {@code or}s.
     *
     * @param patterns what each pattern tests and binds, the event's first
     */
    public record Way(Moment moment, List<List<Piece>> patterns, List<Piece> then) {
        Stream<Piece> pieces() {
            return Stream.concat(patterns.stream().flatMap(List::stream), then.stream());
        }
    }

    public record Function(String name, List<String> parameters, List<Piece> body) {}
}
