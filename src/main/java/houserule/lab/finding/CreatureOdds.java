package houserule.lab.finding;

import houserule.game.block.Identity;
import houserule.game.state.Fate;
import houserule.lab.stats.Estimate;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;

/**
 * How one creature fares.
 *
 * @param conditions the share of runs in which it had each at some time
 * @param counters each one's value at the end
 * @param killedBy the share of all runs in which each thing killed it; enemies have none
 * @param appeared whether it was in any run
 * @param neverUsed the actions, spells and limited powers that it could have used in a fight, and didn't in any run
 * @param fates for an enemy, how often each became of it; they add up to 1
 * @param leftIn the conditions that it was left helpless in, the commonest first
 */
public record CreatureOdds(
        Identity who,
        Estimate deathRate,
        Estimate knockoutRate,
        Estimate damageDealt,
        Estimate damageTaken,
        SortedMap<String, Estimate> conditions,
        SortedMap<String, Estimate> counters,
        SortedMap<String, Estimate> killedBy,
        boolean appeared,
        List<String> neverUsed,
        Map<Fate, Estimate> fates,
        List<String> leftIn) {
    public double share(Fate fate) {
        return fates.getOrDefault(fate, Estimate.ZERO).mean();
    }
}
