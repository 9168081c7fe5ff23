package houserule.game.state;

import houserule.game.grid.Grid;
import houserule.game.grid.Square;
import java.util.HashMap;
import java.util.Map;

/** The squares where creatures keep things that take no room and can't be hurt, such as an illusion. */
final class Spots {
    /** Further than anything reaches. */
    static final int NOWHERE = 100_000;

    private record Key(Combatant owner, String name) {}

    private final Map<Key, Square> squares = new HashMap<>();

    void clear(Combatant owner, String name) {
        squares.remove(new Key(owner, name));
    }

    /** One that is nowhere yet starts from its owner. */
    void move(Combatant owner, String name, Combatant toward, int feet) {
        Square from = squares.getOrDefault(new Key(owner, name), owner.square());
        Square goal = toward.square();
        if (from != null && goal != null) {
            int away = Grid.gap(from.x(), from.y(), 1, goal.x(), goal.y(), 1);
            squares.put(new Key(owner, name), from.toward(goal, Math.min(away, Math.max(0, feet) / Square.FEET)));
        }
    }

    int feetTo(Combatant owner, String name, Combatant other) {
        Square spot = squares.get(new Key(owner, name));
        Square at = other.square();
        if (owner.square() == null) {
            return Square.FEET;
        }
        return spot == null || at == null
                ? NOWHERE
                : Square.FEET * Grid.gap(spot.x(), spot.y(), 1, at.x(), at.y(), other.space());
    }
}
