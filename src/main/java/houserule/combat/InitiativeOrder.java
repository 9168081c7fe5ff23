package houserule.combat;

import houserule.game.creature.Creature;
import houserule.game.log.Log;
import houserule.game.log.LogEntry;
import houserule.game.roll.AbilityCheck;
import houserule.game.sheet.Ability;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** Who acts when. Initiative and the lot that breaks ties are drawn once, on joining; sorting rolls nothing. */
final class InitiativeOrder {
    private record Seat(Creature creature, long lot) {}

    private final List<Seat> seats = new ArrayList<>();

    void roll(Creature creature) {
        creature.turn().joinFight(AbilityCheck.initiative(creature).roll().total());
        creature.roller().drawLots("initiative-tie");
        seats.add(new Seat(creature, creature.roller().lot(creature.roller())));
    }

    /** An insertion sort, since from one round to the next little or nothing moves. */
    void sort() {
        for (int i = 1; i < seats.size(); i++) {
            Seat seat = seats.get(i);
            int at = i;
            for (; at > 0 && actsBefore(seat, seats.get(at - 1)); at--) {
                seats.set(at, seats.get(at - 1));
            }
            if (at != i) {
                seats.set(at, seat);
            }
        }
    }

    private static boolean actsBefore(Seat one, Seat other) {
        int lead = one.creature.initiative() - other.creature.initiative();
        if (lead == 0) {
            lead = one.creature.score(Ability.DEX) - other.creature.score(Ability.DEX);
        }
        return lead == 0 ? one.lot > other.lot : lead > 0;
    }

    int size() {
        return seats.size();
    }

    Creature get(int position) {
        return seats.get(position).creature;
    }

    void tell(Log log, int round) {
        List<LogEntry.Initiative> order = seats.stream()
                .map(Seat::creature)
                .filter(Creature::isPresent)
                .map(creature -> new LogEntry.Initiative(creature.name(), creature.initiative()))
                .toList();
        String names = order.stream()
                .map(each -> each.who() + " (" + each.initiative() + ")")
                .collect(Collectors.joining(", "));
        log.add(LogEntry.Type.ROUND, null, "Round " + round + ": " + names, new LogEntry.Round(round, order), null);
    }
}
