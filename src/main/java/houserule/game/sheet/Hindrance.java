package houserule.game.sheet;

import houserule.game.Vocabulary;

@Vocabulary("Something that keeps a creature from seeing another well. Write it in full in a rule: Hindrance.FOG.")
public enum Hindrance {
    /** The only one that still lets it see. */
    DIM_LIGHT,
    DARKNESS,
    MAGICAL_DARKNESS,
    /** Any area that obscures and is no darkness. */
    FOG,
    /** The viewer can't see. */
    BLINDNESS,
    /** The other can't be seen. */
    INVISIBILITY,
    /** The other can't be noticed. */
    HIDING,
    /** An image that the viewer takes for real. */
    ILLUSION,
    /** A shelter that the viewer is outside of. */
    SHELTER;

    public int bit() {
        return 1 << ordinal();
    }

    /** Whether a creature is seen in spite of all these. */
    public static boolean allowSight(int bits) {
        return (bits & ~DIM_LIGHT.bit()) == 0;
    }
}
