package houserule.game.log;

import houserule.dice.Mode;
import houserule.game.grid.Square;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One thing that happened.
 *
 * @param step the scenario's step, from 1, or 0 for the start
 * @param rule the rule file behind it, if any
 */
public record LogEntry(
        int step,
        Type type,
        @Nullable String who,
        String text,
        @Nullable String rule,
        @Nullable Detail detail) {
    public enum Type {
        STEP,
        FIGHT,
        ROUND,
        TURN,
        MOVE,
        ACTION,
        ROLL,
        DAMAGE,
        HEALING,
        CONDITION,
        DEATH,
        COUNTER,
        NOTE,
        SKIPPED,
        EXPECT,
        /** A rule fired. Only in an explained run. */
        RULE
    }

    public sealed interface Detail {}

    /** An attack roll has its target, and the name of what it is made with. */
    public record Roll(
            String purpose,
            Mode mode,
            int natural,
            int total,
            @Nullable Integer dc,
            @Nullable Boolean success,
            @Nullable String target,
            @Nullable String with)
            implements Detail {
        public Roll(
                String purpose, Mode mode, int natural, int total, @Nullable Integer dc, @Nullable Boolean success) {
            this(purpose, mode, natural, total, dc, success, null, null);
        }
    }

    /** What rules made of a creature's latest roll for a purpose, after the d20. */
    public record Changed(String purpose, @Nullable Boolean success) implements Detail {}

    public record Round(int number, List<Initiative> order) implements Detail {}

    public record Initiative(String who, int initiative) {}

    public record Move(Square from, Square to, int cost) implements Detail {}

    /** Damage taken or hit points regained, and the hit points that are left. */
    public record Amount(int amount, int currentHp) implements Detail {}

    public record Condition(String condition, boolean gained) implements Detail {}
}
