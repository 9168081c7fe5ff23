package houserule.rules;

import houserule.input.Names;
import houserule.rules.text.Passage;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.DoubleStream;

/** Finds tests in a rule's event pattern that can't all hold, such as {@code level > 5, level < 3}. */
final class Contradictions {
    private static final Pattern COMPARISON = Pattern.compile(
            "(?:[\\w$]+:)?([\\w$.]+(?:\\([^()]*\\))?)(==|!=|<=|>=|<|>)(-?\\d+(?:\\.\\d+)?|\"[^\"]*\"|(?:\\w+\\.)?[A-Z_]+|true|false)");
    private static final Pattern YES_OR_NO = Pattern.compile("(!?)([\\w$.]+(?:\\([^()]*\\))?)");

    private record Test(String subject, String operator, String value, String written) {
        boolean isNumber() {
            return value.matches("-?\\d.*");
        }

        boolean holdsFor(double number) {
            int order = Double.compare(number, Double.parseDouble(value));
            return order == 0
                    ? operator.contains("=") && !operator.equals("!=")
                    : operator.equals("!=") || operator.startsWith(order < 0 ? "<" : ">");
        }

        boolean excludes(Test other) {
            if (!subject.equals(other.subject) || isNumber() != other.isNumber()) {
                return false;
            }
            if (isNumber()) {
                double one = Double.parseDouble(value);
                double two = Double.parseDouble(other.value);
                return DoubleStream.of(one, two, (one + two) / 2, Math.min(one, two) - 1, Math.max(one, two) + 1)
                        .noneMatch(number -> holdsFor(number) && other.holdsFor(number));
            }
            String operators = operator + other.operator;
            return value.equals(other.value)
                    ? operators.equals("==!=") || operators.equals("!===")
                    : operators.equals("====");
        }
    }

    private Contradictions() {}

    /** Why the conditions can never hold, if that is plain. */
    static Optional<String> in(Passage when) {
        if (when.mentions("or")) {
            return Optional.empty();
        }
        int opening = when.isBinding(0) ? 3 : 1;
        List<Passage> parts = when.at(opening).is("(") ? when.arguments(opening) : List.of();
        List<String> written = parts.stream()
                .map(Passage::joined)
                .filter(part -> !part.contains("||") && !part.matches(".*\\([^)]*&&.*"))
                .flatMap(part -> Arrays.stream(part.split("&&", -1)))
                .toList();
        if (written.contains("false") || (when.joined().contains("eval(false)") && !when.mentions("not"))) {
            return Optional.of("one of its tests is just \"false\".");
        }
        List<Test> tests = written.stream().flatMap(part -> test(part).stream()).toList();
        for (int i = 0; i < tests.size(); i++) {
            for (Test earlier : tests.subList(0, i)) {
                if (earlier.excludes(tests.get(i))) {
                    return Optional.of(earlier.written + " and " + tests.get(i).written
                            + " can't both hold. For either one, join them with ||.");
                }
            }
        }
        return Optional.empty();
    }

    private static Optional<Test> test(String written) {
        Matcher comparison = COMPARISON.matcher(written);
        if (comparison.matches()) {
            String value = comparison.group(3);
            return Optional.of(new Test(
                    comparison.group(1),
                    comparison.group(2),
                    value.matches("-?\\d.*")
                            ? value
                            : Names.key(value.replaceFirst("^\\w+\\.", "")).replaceFirst("^", " "),
                    written));
        }
        Matcher plain = YES_OR_NO.matcher(written);
        return plain.matches()
                ? Optional.of(new Test(plain.group(2), "==", plain.group(1).isEmpty() ? " true" : " false", written))
                : Optional.empty();
    }
}
