package houserule.game.state;

/** What became of an enemy. */
public enum Fate {
    DIED,
    /** It ran, or its whole side gave way. */
    FLED,
    YIELDED,
    /** It was taken out of the fight on another's turn: sent to another plane, or gone as mist. */
    VANISHED,
    /** It was left asleep, petrified or the like. */
    HELPLESS,
    /** It ended the fight on the party's side. */
    TURNED,
    /** The party fell, fled or missed its goal. */
    PREVAILED,
    /** The fight ended around it, by the party's goal or the limit of rounds. */
    STILL_FIGHTING,
    /** Its fight, its wave or its trigger didn't come. */
    NEVER_CAME
}
