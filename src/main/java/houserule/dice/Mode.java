package houserule.dice;

/** How a d20 is rolled. */
public enum Mode {
    NORMAL,
    ADVANTAGE,
    DISADVANTAGE;

    /** Any advantage and any disadvantage cancel, however many there are of each. */
    public static Mode of(boolean advantage, boolean disadvantage) {
        if (advantage == disadvantage) {
            return NORMAL;
        }
        return advantage ? ADVANTAGE : DISADVANTAGE;
    }
}
