package houserule.game.sheet;

import houserule.input.Key;
import org.jspecify.annotations.Nullable;

/** Something that is spent and comes back. A lone number is its maximum. */
public record ResourceSheet(
        @Key(value = "How many it holds when full.", min = 0, alone = true) @Nullable
        Integer max,

        @Key(value = "How many are left at the start. Default: all.", min = 0) @Nullable
        Integer current,

        @Key("When it comes back. Default: a long rest.") @Nullable
        Refresh per,

        @Key(value = "Makes each one a spell slot of this level, as pact slots are.", min = 1, max = 9) @Nullable
        Integer slotLevel,

        @Key("Marks it as a school resource: one that pays for spells.")
        boolean school) {}
