package houserule.rules.check;

import houserule.rules.text.Outline;
import houserule.rules.vocabulary.Published;
import java.lang.reflect.Method;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** An expression of a rule file, the same whether it stood under {@code when} or after {@code then}. */
public sealed interface Term {
    /** Of a number, {@code int} or {@code double}; {@code Object} if it isn't known. */
    Class<?> type();

    /** As a condition would have it. */
    String text();

    default List<Term> parts() {
        return List.of();
    }

    /** Itself and all that is written within it. */
    default Stream<Term> all() {
        return Stream.concat(Stream.of(this), parts().stream().flatMap(Term::all));
    }

    /** What it stands for, if it is only a name for something. */
    default Term meant() {
        return this;
    }

    /** The event that the rule waits for. */
    record TheEvent(Class<?> type) implements Term {
        @Override
        public String text() {
            return "";
        }
    }

    /** Its value is a Double for any number, a Boolean, a String, a constant or null. */
    record Literal(Class<?> type, @Nullable Object value, int line) implements Term {
        @Override
        public String text() {
            if (value instanceof Double number && type == int.class) {
                return String.valueOf(number.longValue());
            }
            return value instanceof String words ? '"' + words + '"' : String.valueOf(value);
        }
    }

    /** Its origin is what it was given, if it is never given anything else. */
    record Variable(Class<?> type, String text, @Nullable Term origin) implements Term {
        @Override
        public Term meant() {
            return origin == null ? this : origin.meant();
        }
    }

    /** A setting, or a field of a step. */
    record Declared(Class<?> type, String text, Outline.Field field) implements Term {}

    /** A static method has no receiver. */
    record Call(Class<?> type, Method method, @Nullable Term receiver, List<Term> arguments, int line) implements Term {
        public String name() {
            return method.getName();
        }

        public boolean isPublished() {
            return Published.meaning(method).isPresent();
        }

        @Override
        public List<Term> parts() {
            return Stream.concat(Stream.ofNullable(receiver), arguments.stream())
                    .toList();
        }

        @Override
        public String text() {
            return after(
                    receiver == null ? "" : receiver.text(), arguments.stream().map(Term::text));
        }

        String after(String owner, Stream<String> given) {
            return (owner.isEmpty() ? "" : owner + ".")
                    + (arguments.isEmpty()
                            ? Published.property(method)
                            : given.collect(Collectors.joining(", ", name() + "(", ")")));
        }
    }

    /** A call of one of the file's own functions. */
    record OwnCall(Class<?> type, String name, List<Term> parts, int line) implements Term {
        @Override
        public String text() {
            return parts.stream().map(Term::text).collect(Collectors.joining(", ", name + "(", ")"));
        }
    }

    record Operation(Class<?> type, Operator operator, List<Term> parts, int line) implements Term {
        public Term left() {
            return parts.get(0);
        }

        public Term right() {
            return parts.get(parts.size() - 1);
        }

        @Override
        public String text() {
            return written(parts.stream()
                    .map(part -> part instanceof Operation inner
                                    && inner.operator.ordinal() >= operator.ordinal()
                                    && inner.operator != operator
                                    && inner.parts.size() > 1
                            ? "(" + part.text() + ")"
                            : part.text())
                    .toList());
        }

        String written(List<String> words) {
            if (operator == Operator.NOT && left() instanceof Operation equal && equal.operator == Operator.EQUAL) {
                return words.get(0).replaceAll("^\\((.*?) == (.*)\\)$", "$1 != $2");
            }
            return switch (operator) {
                case NOT, NEGATE -> operator.sign + words.get(0);
                case CAST -> "(" + type.getSimpleName() + ") " + words.get(0);
                case CHOOSE -> words.get(0) + " ? " + words.get(1) + " : " + words.get(2);
                default -> String.join(" " + operator.sign + " ", words);
            };
        }
    }

    /** Anything else. */
    record Other(Class<?> type, List<Term> parts) implements Term {
        @Override
        public String text() {
            return "...";
        }
    }

    /** From the one that binds tightest. */
    enum Operator {
        NOT("!"),
        NEGATE("-"),
        CAST(""),
        TIMES("*"),
        DIVIDE("/"),
        PLUS("+"),
        MINUS("-"),
        LESS("<"),
        AT_MOST("<="),
        MORE(">"),
        AT_LEAST(">="),
        EQUAL("=="),
        CONTAINS("contains"),
        AND("&&"),
        OR("||"),
        CHOOSE("?");

        private final String sign;

        Operator(String sign) {
            this.sign = sign;
        }

        boolean compares() {
            return compareTo(LESS) >= 0 && compareTo(EQUAL) <= 0;
        }
    }

    default boolean is(Operator wanted) {
        return this instanceof Operation operation && operation.operator == wanted;
    }

    default boolean calls(String... names) {
        return this instanceof Call call && List.of(names).contains(call.name());
    }

    /** Its value, if it is a number that is written out. */
    default Optional<Double> number() {
        return this instanceof Literal literal && literal.value instanceof Double value
                ? Optional.of(value)
                : Optional.empty();
    }

    /** The texts that it can be, as far as they are written out. */
    default Stream<Literal> words() {
        if (meant() instanceof Literal literal && literal.value instanceof String) {
            return Stream.of(literal);
        }
        return meant().is(Operator.CHOOSE) ? meant().parts().stream().skip(1).flatMap(Term::words) : Stream.empty();
    }
}
