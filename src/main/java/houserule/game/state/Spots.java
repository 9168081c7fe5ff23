package houserule.game.state;

import houserule.game.block.CompiledAction;
import houserule.game.grid.Grid;
import houserule.game.grid.Square;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The squares where creatures keep things that take no room and can't be hurt, such as an illusion. */
public final class Spots {
    /** Further than anything reaches. */
    static final int NOWHERE = 100_000;

    private static final String DESTINATION = "teleport destination";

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

    /** Moves one over the ground, by steps that rise or drop by at most 5 feet, until it is so near its owner. */
    void drawAlong(Combatant owner, String name, int feet, Field field) {
        Square goal = owner.square();
        Square start = square(owner, name);
        if (goal == null || start == null) {
            return;
        }
        Grid grid = field.grid();
        Set<Square> seen = new HashSet<>(Set.of(start));
        Deque<Square> next = new ArrayDeque<>(seen);
        while (!next.isEmpty()) {
            Square at = next.remove();
            if (Square.FEET * Grid.gap(at.x(), at.y(), 1, goal.x(), goal.y(), owner.space()) <= feet) {
                squares.put(new Key(owner, name), at);
                return;
            }
            for (int i = 0; i < 9; i++) {
                Square step = new Square(at.x() + i % 3 - 1, at.y() + i / 3 - 1);
                if (grid.contains(step.x(), step.y())
                        && !grid.isWall(step.x(), step.y())
                        && Math.abs(field.ground().level(step) - field.ground().level(at)) <= 1
                        && seen.add(step)) {
                    next.add(step);
                }
            }
        }
    }

    @Nullable
    Square square(Combatant owner, String name) {
        return squares.get(new Key(owner, name));
    }

    private static boolean isTeleport(CompiledAction action) {
        return action.deeds().stream().anyMatch(deed -> "teleport".equals(deed.basic()));
    }

    /** The square that the teleport which it is making was aimed at, once; null if that is left to its tactics. */
    public @Nullable Square takeDestination(Combatant owner) {
        return squares.remove(new Key(owner, DESTINATION));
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

    int feetBetween(Combatant owner, String name, Combatant other, String itsName) {
        Square one = square(owner, name);
        Square two = square(other, itsName);
        return one == null || two == null ? NOWHERE : Square.FEET * Grid.gap(one.x(), one.y(), 1, two.x(), two.y(), 1);
    }

    /** How many feet a thing that travels, such as a floating weapon, would fall short of a creature by. */
    public int shortOf(Combatant owner, CompiledAction action, Combatant target) {
        Integer travels = action.sheet().travels();
        int feet = travels == null ? NOWHERE : feetTo(owner, action.key(), target);
        return travels == null || feet == NOWHERE ? 0 : Math.max(0, feet - travels - Square.FEET);
    }

    /** Notes the square that a spell is aimed at, or moves what it keeps on the field toward that. It gives the aim from there; null if that reaches nobody. */
    public @Nullable Aim steer(Combatant owner, CompiledAction action, Aim aim) {
        if (aim.point() != null && !action.isSpell() && isTeleport(action)) {
            squares.put(new Key(owner, DESTINATION), aim.point());
            squares.put(new Key(owner, action.key()), aim.point());
        }
        CompiledAction later = action.grants();
        Integer travels = action.sheet().travels();
        if (travels == null && (later == null || later.sheet().travels() == null)) {
            // A spell's area is found by its zone.
            if (aim.point() != null && action.isSpell() != action.isArea()) {
                squares.put(new Key(owner, action.key()), aim.point());
            } else if (action.isArea() && !action.isSpell() && !aim.targets().isEmpty()) {
                squares.put(new Key(owner, action.key()), aim.targets().get(0).square());
            }
            return aim;
        }
        Combatant first = aim.targets().isEmpty() ? owner : aim.targets().get(0);
        Square goal = aim.point() != null ? aim.point() : first.square();
        Key key = new Key(owner, action.key());
        Square from = squares.get(key);
        if (goal == null) {
            return aim;
        }
        boolean arrives = travels == null
                || from == null
                || (action.isArea()
                        ? Square.FEET * Grid.gap(from.x(), from.y(), 1, goal.x(), goal.y(), 1) <= travels
                        : shortOf(owner, action, first) == 0);
        if (arrives) {
            squares.put(key, goal);
            return aim;
        }
        Square stop = Objects.requireNonNull(from).toward(goal, Objects.requireNonNull(travels) / Square.FEET);
        squares.put(key, stop);
        owner.game().note(owner.name() + "'s " + action.name() + " gets only as far as " + stop + ".");
        return action.isArea() ? new Aim(aim.targets(), stop) : null;
    }
}
