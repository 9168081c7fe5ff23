package houserule.input;

/** Something wrong in a user's file or call. The message gives the offending value and the likely fix. */
public record Mistake(Place place, String message) {
    @Override
    public String toString() {
        return place + ": " + message;
    }
}
