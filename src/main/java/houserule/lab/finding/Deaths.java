package houserule.lab.finding;

import houserule.lab.stats.Estimate;

/**
 * The shares of runs with a death, by where it came. They count PCs or, if there are none, anyone in the party. A run of
 * several fights can count in more than one.
 *
 * @param inOtherFights those that were drawn, fled or lost by a missed goal
 * @param outsideFights runs with a death, but none in a fight
 */
public record Deaths(Estimate inWonFights, Estimate inWipes, Estimate inOtherFights, Estimate outsideFights) {}
