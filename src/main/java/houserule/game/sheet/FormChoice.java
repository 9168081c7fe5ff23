package houserule.game.sheet;

import houserule.input.Key;
import org.jspecify.annotations.Nullable;

/** The monsters that a scenario may name as a spell's option, in place of the one that it summons or turns a creature into. */
public record FormChoice(
        @Key(value = "Their type.", alone = true) CreatureType type,

        @Key(
                value = "The challenge rating that those who are summoned share, with each counting as at least 1/4.",
                min = 1,
                max = 30)
        @Nullable
        Integer totalCr) {

    /** How many of one challenge rating come; 0 if that is too high. */
    public int countAt(double cr) {
        return totalCr == null ? 1 : (int) (totalCr / Math.max(0.25, cr));
    }
}
