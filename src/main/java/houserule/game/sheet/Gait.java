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
    WALK_ON_WATER;

    public int bit() {
        return 1 << ordinal();
    }
}
