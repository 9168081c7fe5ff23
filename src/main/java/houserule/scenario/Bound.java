package houserule.scenario;

import houserule.input.Node;
import houserule.input.Numbers;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A number, or a range of them: {@code 5}, {@code at least 5}, {@code < 3}, {@code 2..4}. */
public record Bound(int lowest, int highest, Node.Word written) {
    private static final Pattern ONE_SIDED = Pattern.compile("(>=|<=|>|<|at least|at most|above|below) ?(.+)");

    public static Bound read(Node node) {
        Node.Word word = node.asWord();
        String text = Numbers.plain(word.text()).toLowerCase(Locale.ROOT);
        Matcher sided = ONE_SIDED.matcher(text);
        if (!sided.matches()) {
            String[] ends = text.split("\\.\\.", 2);
            return new Bound(Numbers.whole(ends[0]), Numbers.whole(ends[ends.length - 1]), word);
        }
        int number = Numbers.whole(sided.group(2));
        return switch (sided.group(1)) {
            case ">=", "at least" -> new Bound(number, Integer.MAX_VALUE, word);
            case ">", "above" -> new Bound(number + 1, Integer.MAX_VALUE, word);
            case "<=", "at most" -> new Bound(Integer.MIN_VALUE, number, word);
            default -> new Bound(Integer.MIN_VALUE, number - 1, word);
        };
    }

    public boolean holds(int value) {
        return value >= lowest && value <= highest;
    }
}
