package houserule.rules.check;

/** What a check has to say of a line. One that doesn't refuse is for what works, but is unlikely to be meant. */
public record Remark(int line, String message, boolean refuses) {
    static Remark mistake(int line, String message) {
        return new Remark(line, message, true);
    }

    static Remark warning(int line, String message) {
        return new Remark(line, message, false);
    }
}
