package houserule.game.sheet;

/** A way to move that an effect can give. To fly, swim or climb is at its walking speed. */
public enum Gait {
    FLY,
    SWIM,
    CLIMB,
    HOVER,
    /** Pass any gap without squeezing. */
    SEEP,
    /** Pass through an enemy's space. */
    MINGLE,
    WALK_ON_WATER,
    /** Move only along a wall or under a ceiling, as if climbing, and keep its height. */
    PULL_ALONG;

    public int bit() {
        return 1 << ordinal();
    }
}
