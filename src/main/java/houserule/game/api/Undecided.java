package houserule.game.api;

/** An event whose outcome a rule can change. The rules after that one are then tested anew. */
public interface Undecided extends Event {
    /** A number that changes when the outcome does. */
    int outcome();

    /** Whether it is not going to happen after all. */
    default boolean isUndone() {
        return false;
    }
}
