package houserule.game.state;

import houserule.game.block.CompiledAction;
import houserule.game.sheet.Size;
import java.util.List;

/** Zones that only those who were inside at first can pass, with their weapons. */
final class Shelters {
    private Shelters() {}

    static void raise(Zone shelter, Battle battle) {
        List<Combatant> within = battle.combatants().stream()
                .filter(other -> other.isPresent() && (other.equals(shelter.user()) || shelter.holds(other)))
                .toList();
        if (within.size() > shelter.sheet().shelters()
                || within.stream().anyMatch(other -> !other.size().atMost(Size.MEDIUM))) {
            shelter.user()
                    .tell("has no room for them all in its " + shelter.action().name() + ".");
            shelter.end();
        } else {
            shelter.admitted().addAll(within);
        }
    }

    static boolean hides(Zone shelter, Combatant viewer, Combatant other) {
        return !shelter.holds(viewer)
                && (shelter.holds(other) || CoverLines.anyBetween(viewer, other, shelter::covers));
    }

    /** Whether a shelter stops an action on its way to a creature. */
    static boolean part(Combatant user, CompiledAction action, Combatant target) {
        Battle battle = user.game().battle();
        List<Zone> zones = battle == null ? List.of() : battle.field().zones();
        for (int i = 0; i < zones.size(); i++) {
            Zone zone = zones.get(i);
            if (zone.sheet().shelters() > 0
                    && (action.isMagical() || zone.edge().keepsOut(user))
                    && (zone.holds(user)
                            ? !zone.holds(target)
                            : zone.holds(target)
                                    || (!action.isArea() && CoverLines.anyBetween(user, target, zone::covers)))) {
                return true;
            }
        }
        return false;
    }
}
