package houserule.game.sheet;

import houserule.game.Vocabulary;

@Vocabulary("A creature's size. Write it in full in a rule: Size.LARGE.")
public enum Size {
    TINY(1, 0.5, 8),
    SMALL(1, 1, 40),
    MEDIUM(1, 1, 200),
    LARGE(2, 2, 1000),
    HUGE(3, 4, 8000),
    GARGANTUAN(4, 8, 64_000);

    private final int squares;
    private final double carries;
    private final int pounds;

    Size(int squares, double carries, int pounds) {
        this.pounds = pounds;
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

    /** What a creature of this size weighs, if nothing says otherwise. */
    public int pounds() {
        return pounds;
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
