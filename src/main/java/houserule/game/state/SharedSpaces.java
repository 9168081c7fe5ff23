package houserule.game.state;

import houserule.game.grid.Grid;
import houserule.game.grid.Square;
import houserule.game.sheet.Barred;
import houserule.game.sheet.Gait;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Those who have stopped in another's space. The squares stay with whoever had them first. */
final class SharedSpaces {
    private final List<Combatant> guests = new ArrayList<>(0);

    /** Whether one may stop in the space of another. */
    static boolean admits(Combatant there, Combatant mover) {
        return there.cannot(Barred.FILL_ITS_SPACE)
                || mover.cannot(Barred.FILL_ITS_SPACE)
                || (mover.totals().can(Gait.MINGLE) && mover.isEnemyOf(there));
    }

    /** With no grid, all do. */
    static boolean overlap(Combatant one, Combatant other) {
        Square at = one.square();
        return at == null || (covers(other, at.x(), at.y(), one.space()) && one.distanceTo(other) <= Square.FEET);
    }

    private static boolean covers(Combatant creature, int x, int y, int size) {
        Square at = creature.square();
        return at != null && Grid.gap(at.x(), at.y(), creature.space(), x, y, size) == 0;
    }

    void add(Combatant guest) {
        guests.add(guest);
    }

    void remove(Combatant creature) {
        guests.remove(creature);
    }

    boolean isEmpty() {
        return guests.isEmpty();
    }

    boolean any(Predicate<Combatant> test) {
        return guests.stream().anyMatch(test);
    }

    @Nullable
    Combatant at(int x, int y) {
        for (int i = 0; i < guests.size(); i++) {
            if (covers(guests.get(i), x, y, 1)) {
                return guests.get(i);
            }
        }
        return null;
    }

    /** Whether a guest is in the way of a space. One that is willing to share minds only those who don't admit it. */
    boolean keepOut(Combatant mover, int x, int y, int size, boolean willShare) {
        for (int i = 0; i < guests.size(); i++) {
            Combatant guest = guests.get(i);
            if (!guest.equals(mover) && covers(guest, x, y, size) && !(willShare && admits(guest, mover))) {
                return true;
            }
        }
        return false;
    }

    /** Of the places where it would share a creature's space, the nearest that covers the most enemies; null if there is none. */
    static @Nullable Square wayInto(Battle battle, Combatant mover, Combatant host) {
        Square from = mover.square();
        Square at = host.square();
        if (from == null || at == null) {
            return null;
        }
        Square best = null;
        long most = Long.MIN_VALUE;
        for (int y = at.y() - mover.space() + 1; y < at.y() + host.space(); y++) {
            for (int x = at.x() - mover.space() + 1; x < at.x() + host.space(); x++) {
                Square place = new Square(x, y);
                int steps = Grid.gap(from.x(), from.y(), 1, x, y, 1);
                // A step into an enemy's space costs 10 feet.
                boolean affordable = 2 * steps * Square.FEET <= mover.turn().feetLeft();
                long covered = battle.combatants().stream()
                        .filter(each -> each.isConscious()
                                && each.isEnemyOf(mover)
                                && covers(each, place.x(), place.y(), mover.space()))
                        .count();
                long merit = (affordable ? 100 * covered : 0) - steps;
                if (merit > most && battle.field().isFree(x, y, mover)) {
                    best = place;
                    most = merit;
                }
            }
        }
        return best;
    }
}
