package houserule.session;

import houserule.dice.ForcedRoll;
import houserule.game.log.LogEntry;
import houserule.game.log.RuleUse;
import houserule.game.state.Combatant;
import java.util.List;
import java.util.Set;

/**
 * What came of playing a scenario once.
 *
 * @param creatures all that appeared, as the run left them; a repeated fight brings its names again
 * @param fired how often each house rule in play fired
 * @param completed false if a lost fight ended it before its last step
 */
public record Run(
        long seed,
        long number,
        List<FightResult> fights,
        List<Combatant> creatures,
        Firings fired,
        Set<String> notices,
        List<LogEntry> log,
        List<Expectation> expectations,
        List<ForcedRoll> unusedRolls,
        boolean completed,
        Ending ending) {
    /** Where a saved party goes on from: the steps of this run and of those before it, and whether the last was a fight. */
    public record Ending(int steps, boolean justFought) {}

    /** By the position of each rule among those in play. */
    public int[] firings() {
        return fired.counts;
    }

    public RuleUse ruleUse() {
        return fired.use;
    }

    /** Keeps the counts out of the record's equality, which an array would spoil. */
    public static final class Firings {
        private final int[] counts;
        private final RuleUse use;

        Firings(int[] counts, RuleUse use) {
            this.counts = counts;
            this.use = use;
        }
    }
}
