package houserule.game.sheet;

import houserule.game.Vocabulary;

/** The things that any creature can do with an action, and the two ways in which a feature may move it. */
@Vocabulary("A basic action.")
public enum Maneuver {
    DASH,
    DISENGAGE,
    DODGE,
    HIDE,
    GRAPPLE,
    SHOVE,
    /** Moves up to its speed without provoking opportunity attacks. */
    MOVE,
    /** Appears anywhere within the action's range. */
    TELEPORT
}
