package houserule.lab;

import java.util.List;

/**
 * The value that comes closest to a goal.
 *
 * @param reached whether the range spans the goal; whole steps may still leave the best value some way from it
 * @param best played afresh on another seed, since the luck that picked it flatters it; not so if partial
 * @param tried what the search played, in the order of the range
 */
public record Balance(Vary vary, Goal goal, long seed, boolean reached, Point best, List<Point> tried, boolean partial)
        implements Finding {}
