package houserule.rules.vocabulary;

/**
 * Something that always holds at an event.
 *
 * @param lowest with {@code highest}, the bounds of what the path reads; 1 is true, and 0 false
 * @param instead where to turn for a moment at which it may not hold, or nothing
 */
public record Certainty(String written, String path, double lowest, double highest, String instead) {
    public static Certainty parse(String written, String instead) {
        String[] words = written.split(" ", -1);
        if (words.length == 1) {
            int truth = written.startsWith("!") ? 0 : 1;
            return new Certainty(written, written.substring(1 - truth), truth, truth, instead);
        }
        int number = Integer.parseInt(words[2]);
        return switch (words[1]) {
            case "==" -> new Certainty(written, words[0], number, number, instead);
            case ">" -> new Certainty(written, words[0], number + 1, Double.POSITIVE_INFINITY, instead);
            default -> throw new IllegalArgumentException(written);
        };
    }

    /** The same, said of what a path leads to. */
    public Certainty of(String owner) {
        return owner.isEmpty() ? this : new Certainty(written, owner + "." + path, lowest, highest, instead);
    }
}
