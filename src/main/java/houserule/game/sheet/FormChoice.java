package houserule.game.sheet;

import houserule.input.Key;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The monsters that a scenario may name as a spell's option, in place of the one that it summons or turns a creature into. */
public record FormChoice(
        @Key(value = "Their type, or types. Default: any.", alone = true)
        List<CreatureType> type,

        @Key("Types that they can't have.") List<CreatureType> notTypes,

        @Key("Their largest size.") @Nullable Size maxSize,

        @Key(value = "Their highest Intelligence.", min = 0, max = 30) @Nullable
        Integer maxInt,

        @Key(value = "Their highest challenge rating, from some slot levels up: {7: 4, 9: 5}.", min = 0, max = 30)
        Map<Integer, Integer> maxCr,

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

    /** The lowest slot that allows a challenge rating; null if none does. */
    public @Nullable Integer slotFor(double cr) {
        return maxCr.isEmpty()
                ? Integer.valueOf(0)
                : maxCr.entrySet().stream()
                        .filter(limit -> limit.getValue() >= cr)
                        .map(Map.Entry::getKey)
                        .min(Integer::compare)
                        .orElse(null);
    }

    public boolean allows(CreatureSheet monster) {
        double cr = Objects.requireNonNullElse(monster.cr(), 0.0);
        return (type.isEmpty() || type.contains(monster.type()))
                && !notTypes.contains(monster.type())
                && (maxSize == null || monster.size().atMost(maxSize))
                && (maxInt == null || monster.abilities().getOrDefault(Ability.INT, 10) <= maxInt)
                && countAt(cr) > 0
                && slotFor(cr) != null;
    }
}
