package houserule.game;

/** The rules in play, as one thread's game sees them. */
public interface Rules {
    /** Whether any rule could match an event of exactly this class. The game skips those that none can. */
    boolean hears(Class<? extends Event> type);

    /** Fires the rules that match. A consequence may call this again. */
    void fire(Event event);

    /** Told of each consequence. Calls nest as consequences do. */
    interface Listener {
        void started(RuleName rule, Event event);

        void finished();
    }
}
