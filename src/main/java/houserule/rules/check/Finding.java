package houserule.rules.check;

/** @param refuses false for what works, but is unlikely to be meant */
public record Finding(int line, String message, boolean refuses) {
    static Finding mistake(int line, String message) {
        return new Finding(line, message, true);
    }

    static Finding warning(int line, String message) {
        return new Finding(line, message, false);
    }
}
