package houserule.game.sheet;

import houserule.game.Vocabulary;

@Vocabulary("What sets off a reaction or an aura that a creature has in YAML. Write it in full in a rule: Cue.HIT.")
public enum Cue {
    /** An attack has hit it. */
    HIT,
    /** An attack has missed it. */
    MISSED,
    /** A melee attack has hit it. */
    HIT_IN_MELEE,
    MISSED_IN_MELEE,
    DAMAGED,
    BLOODIED,
    ALLY_DAMAGED,
    ALLY_DROPS,
    /** An enemy has cast a spell. */
    ENEMY_CASTS,
    /** An enemy has ended a move. */
    ENEMY_MOVES,
    /** A creature in the aura starts its turn. */
    START_OF_TURN,
    END_OF_TURN,
    /** The aura's owner starts its own turn. */
    OWN_TURN;

    public boolean isOfAnAura() {
        return compareTo(START_OF_TURN) >= 0;
    }
}
