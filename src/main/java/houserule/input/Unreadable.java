package houserule.input;

/** A value that makes no sense, thrown by code that doesn't know where it was written. The caller adds the place. */
public final class Unreadable extends IllegalArgumentException {
    private static final long serialVersionUID = 1;

    public Unreadable(String message) {
        super(message);
    }

    public Mistake at(Place place) {
        return new Mistake(place, String.valueOf(getMessage()));
    }
}
