package houserule.game.state;

import houserule.game.grid.Square;
import houserule.game.sheet.Ability;
import houserule.game.sheet.Targets;
import houserule.game.sheet.ZoneSheet;

/** Who can't cross the edge of a zone. */
public final class ZoneEdge {
    private final Zone zone;

    ZoneEdge(Zone zone) {
        this.zone = zone;
    }

    boolean keepsOut(Combatant creature) {
        if (zone.sheet().shelters() > 0) {
            return !zone.admitted().contains(creature);
        }
        Combatant user = zone.user();
        Targets barred = zone.sheet().bars();
        Targets more = zone.sheet().alsoBars();
        return !creature.equals(user)
                && ((barred != null && Targeting.qualifies(user, barred, creature))
                        || (more != null && Targeting.qualifies(user, more, creature)));
    }

    /** Whether going from one square to another takes a creature over the edge, the way that it is barred. */
    boolean barsTheWay(Combatant mover, int fromX, int fromY, int x, int y) {
        ZoneSheet sheet = zone.sheet();
        boolean leaving = sheet.keepsIn();
        return (sheet.bars() != null || sheet.alsoBars() != null || sheet.shelters() > 0)
                && zone.catches(x, y, mover.space()) != leaving
                && zone.catches(fromX, fromY, mover.space()) == leaving
                && mover.altitude() <= zone.action().height()
                && keepsOut(mover);
    }

    /** Has a creature that would teleport over the edge make the save for that. */
    public boolean stopsTeleport(Combatant mover, Square from, Square to) {
        Ability ability = zone.sheet().teleportSave();
        return ability != null
                && barsTheWay(mover, from.x(), from.y(), to.x(), to.y())
                && mover.startSave(ability, zone.user().spellDcWith(zone.action()), "save")
                        .against("magic")
                        .against("spells")
                        .roll()
                        .isFailure();
    }
}
