package houserule.game.sheet;

/** When a creature tries again to shake off an effect. */
public enum Repeat {
    END_OF_TURN,
    START_OF_TURN,
    DAMAGE,
    /** When it spends its action on it. */
    ACTION
}
