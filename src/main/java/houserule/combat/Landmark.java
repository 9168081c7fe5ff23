package houserule.combat;

import houserule.game.grid.Grid;
import houserule.game.grid.Square;
import houserule.game.state.Combatant;
import houserule.input.Names;
import java.util.List;

/**
 * A named place of a map.
 *
 * @param kinds its terrain, by number in the map's legend
 * @param ever the squares that have that terrain at the start, or after a trigger
 */
public record Landmark(String name, List<Integer> kinds, List<Square> ever) {
    /** Its squares as the map is now. */
    public List<Square> on(Grid grid) {
        return ever.stream()
                .filter(square -> kinds.contains(grid.kind(square.x(), square.y())))
                .toList();
    }

    /** The steps to it as the crow flies: 0 for one that stands there, and the largest int if there is no such place now. */
    public int stepsFrom(Combatant creature, Grid grid) {
        Square at = creature.square();
        return at == null ? Integer.MAX_VALUE : steps(on(grid), at.x(), at.y(), creature.space());
    }

    /** The same from a space to the nearest of some squares. */
    public static int steps(List<Square> squares, int x, int y, int size) {
        int fewest = Integer.MAX_VALUE;
        for (int i = 0; i < squares.size(); i++) {
            fewest = Math.min(
                    fewest,
                    Grid.gap(x, y, size, squares.get(i).x(), squares.get(i).y(), 1));
        }
        return fewest;
    }

    /** For a space to touch one of some squares. */
    public static Paths.Goal goal(List<Square> squares, int size) {
        return new Paths.Goal() {
            @Override
            public boolean isMet(int x, int y) {
                return stepsLeft(x, y) == 0;
            }

            @Override
            public int stepsLeft(int x, int y) {
                return steps(squares, x, y, size);
            }
        };
    }

    @Override
    public String toString() {
        return Names.key(name).startsWith("the-") ? name : "the " + name;
    }
}
