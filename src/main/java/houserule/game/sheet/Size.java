package houserule.game.sheet;

import houserule.game.Vocabulary;

@Vocabulary("A creature's size. Write it in full in a rule: Size.LARGE.")
public enum Size {
    TINY(1, 0.5),
    SMALL(1, 1),
    MEDIUM(1, 1),
    LARGE(2, 2),
    HUGE(3, 4),
    GARGANTUAN(4, 8);

    private final int squares;
    private final double carries;

    Size(int squares, double carries) {
        this.squares = squares;
        this.carries = carries;
    }

    /** The side of its space, in squares. */
    public int squares() {
        return squares;
    }

    @Vocabulary("How much it can carry, as a multiple of what a medium creature can.")
    public double carries() {
        return carries;
    }

    @Vocabulary("Whether it is this size or a smaller one.")
    public boolean atMost(Size other) {
        return compareTo(other) <= 0;
    }

    /** The next size down, if there is one. */
    public Size smaller() {
        return values()[Math.max(ordinal() - 1, 0)];
    }

    /** The next size up, if there is one. */
    public Size larger() {
        return values()[Math.min(ordinal() + 1, GARGANTUAN.ordinal())];
    }
}
