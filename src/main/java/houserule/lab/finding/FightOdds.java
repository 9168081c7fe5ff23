package houserule.lab.finding;

import houserule.lab.stats.Estimate;
import houserule.scenario.FightStep;
import java.util.List;

/**
 * How one of a scenario's fights goes, over the times that it was fought.
 *
 * @param reached the share of runs that came to it
 * @param missedRate the losses that were a missed goal, and no wipe
 * @param retreatRate the draws in which the party fled
 * @param deathRate the fights in which a PC of the party died
 * @param knockoutRate those in which one dropped to 0 hit points
 * @param lengths the share of fights that took each number of rounds, from 0; the last holds all longer ones too
 * @param partyHp the side's mean hit points at the start and after each round, with a finished fight as it ended
 */
public record FightOdds(
        FightStep step,
        Estimate reached,
        long timesFought,
        Estimate winRate,
        Estimate drawRate,
        Estimate lossRate,
        Estimate missedRate,
        Estimate retreatRate,
        Estimate deathRate,
        Estimate knockoutRate,
        Estimate rounds,
        Party before,
        Party after,
        List<Double> lengths,
        List<Double> partyHp,
        List<Double> enemyHp,
        Losses losses) {
    /** The last round that is followed by itself. */
    public static final int MOST_ROUNDS = 40;

    /** Sums over the party. */
    public record Party(
            Estimate hp, Estimate maxHp, Estimate slotLevels, Estimate exhaustion, Estimate standing, Estimate dead) {}
}
