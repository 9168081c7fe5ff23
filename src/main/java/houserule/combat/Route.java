package houserule.combat;

import houserule.game.grid.Square;
import java.util.List;

/**
 * A way across the grid.
 *
 * @param squares the squares entered, in order
 * @param costs the feet spent on reaching each of them
 * @param arrives whether it ends at its goal; if not, it ends as near as it can
 */
public record Route(List<Square> squares, List<Integer> costs, boolean arrives) {
    public int feet() {
        return costs.isEmpty() ? 0 : costs.get(costs.size() - 1);
    }
}
