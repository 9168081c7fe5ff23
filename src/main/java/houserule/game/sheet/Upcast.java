package houserule.game.sheet;

import houserule.dice.Dice;
import houserule.input.Key;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What a spell gains from a higher slot. */
public record Upcast(
        @Key(value = "The gain comes once for this many slot levels.", otherwise = "1", min = 1, max = 9)
        int every,

        @Key("More damage.") @Nullable Damage damage,
        @Key("More healing.") @Nullable Dice heal,
        @Key("More temporary hit points.") @Nullable Dice tempHp,
        @Key("A larger pool of hit points.") @Nullable Dice pool,

        @Key(value = "More targets.", otherwise = "0", min = 0, max = 100)
        int targets,

        @Key(value = "More rays or darts.", otherwise = "0", min = 0, max = 100)
        int repeats,

        @Key(value = "More feet of area.", otherwise = "0", min = 0, max = 100)
        int area,

        @Key(value = "Its range is multiplied by this.", otherwise = "1", min = 1, max = 2)
        int rangeTimes,

        @Key(value = "The slot level from which it needs no concentration.", min = 1, max = 9) @Nullable
        Integer freeFrom,

        @Key(value = "More creatures summoned.", otherwise = "0", min = 0, max = 100)
        int summons,

        @Key("How long it lasts from some slot levels up: {3: 8 hours}.")
        Map<Integer, Lasting> duration,

        @Key(value = "A higher hit point maximum from its effect.", otherwise = "0")
        int maxHp) {}
