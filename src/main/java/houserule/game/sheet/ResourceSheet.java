package houserule.game.sheet;

import houserule.dice.Dice;
import houserule.input.Key;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Something that is spent and comes back. A lone number is its maximum. */
public record ResourceSheet(
        @Key(value = "How many it holds when full.", min = 0, alone = true) @Nullable
        Integer max,

        @Key(value = "How many are left at the start. Default: all.", min = 0) @Nullable
        Integer current,

        @Key(value = "How many are gone at the start, where current is left out.", otherwise = "0", min = 0)
        int spent,

        @Key(value = "Added to the maximum that its class or its other keys give.", otherwise = "0")
        int extra,

        @Key(value = "Once spent, it comes back at the start of a turn on this d6 roll or higher.", min = 1, max = 6)
        @Nullable
        Integer recharge,

        @Key("When it comes back. Default: a long rest.") @Nullable
        Refresh per,

        @Key(value = "Makes each one a spell slot of this level, as pact slots are.", min = 1, max = 9) @Nullable
        Integer slotLevel,

        @Key("Marks it as a school resource: one that pays for spells.")
        boolean school,

        @Key("How many come back at dawn: a number or dice. With \"per: dawn\" alone, all do.") @Nullable
        Dice regains,

        @Key("When its last one is spent, it is gone for good on a d20 roll of 1.")
        boolean crumbles,

        @Key("When its last one is spent, so many come back at once on a d20 roll of 20.") @Nullable
        Dice rallies,

        @Key("An effect that is on until it is gone for good.") @Nullable
        EffectSheet always,

        @Key("Spells that it pays for, as a wand's charges do.")
        List<StoredSpell> casts) {}
