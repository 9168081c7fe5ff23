package houserule.game.state;

import houserule.game.grid.Square;
import houserule.game.sheet.Barred;
import houserule.game.sheet.Skill;
import houserule.game.sheet.ZoneSheet;
import java.util.ArrayList;
import java.util.List;

/** How an enemy finds out a zone that passes for plain ground: by one look, or by stepping in. */
final class Camouflage {
    private final Zone zone;

    /** Those who have had their one look. */
    private final List<Combatant> looked = new ArrayList<>(0);

    Camouflage(Zone zone) {
        this.zone = zone;
    }

    void letNotice(Combatant creature, ZoneSheet.Trigger moment) {
        if (moment == ZoneSheet.Trigger.ENTER && zone.holds(creature)) {
            zone.admitted().add(creature);
            // The step in was priced as plain ground.
            if (creature.isOnItsTurn()
                    && !creature.cannot(Barred.BE_HINDERED)
                    && creature.isOnTheGround()
                    && zone.sheet().difficult()
                    && zone.slows(creature)) {
                creature.turn().spendFeet(Math.min(Square.FEET, creature.turn().feetLeft()));
            }
        } else if (moment == ZoneSheet.Trigger.START_OF_TURN
                && zone.origin() != null
                && creature.isConscious()
                && !looked.contains(creature)) {
            looked.add(creature);
            if (creature.check(Skill.PERCEPTION, zone.user().spellDcWith(zone.action()), "check")
                    .isSuccess()) {
                creature.tell(
                        "notices " + zone.user().name() + "'s " + zone.action().name() + ".");
                zone.admitted().add(creature);
            }
        }
    }
}
