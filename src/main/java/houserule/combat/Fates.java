package houserule.combat;

import houserule.game.block.Role;
import houserule.game.state.Combatant;
import houserule.game.state.Fate;
import java.util.List;

/** Notes what became of the enemies who live, as their fight ends and before its conditions do. */
final class Fates {
    private Fates() {}

    /** @param retreat whether a side gave the fight up */
    static void note(List<Combatant> combatants, Outcome outcome, boolean retreat) {
        for (int i = 0; i < combatants.size(); i++) {
            Combatant creature = combatants.get(i);
            if (creature.role() == Role.ENEMY && !creature.isDead()) {
                Fate fate = of(creature, outcome, retreat);
                if (fate == Fate.HELPLESS) {
                    creature.toll().leaveHelpless(creature);
                } else {
                    creature.toll().meet(fate);
                }
            }
        }
    }

    private static Fate of(Combatant enemy, Outcome outcome, boolean retreat) {
        if (enemy.has(Morale.CAPTURED)) {
            return Fate.YIELDED;
        } else if (!enemy.isPresent()) {
            return enemy.has(Morale.ROUTED) || enemy.toll().fate() == Fate.FLED ? Fate.FLED : Fate.VANISHED;
        } else if (outcome == Outcome.LOSS || outcome == Outcome.MISSED || (outcome == Outcome.DRAW && retreat)) {
            return Fate.PREVAILED;
        } else if (!enemy.isConscious()) {
            return Fate.HELPLESS;
        } else if (enemy.isFriendly()) {
            return Fate.TURNED;
        } else if (outcome == Outcome.DRAW && partyHasLeft(enemy)) {
            return Fate.PREVAILED;
        }
        return retreat || enemy.has(Morale.ROUTED) ? Fate.FLED : Fate.STILL_FIGHTING;
    }

    /** Whether all of the party who live have got away. */
    private static boolean partyHasLeft(Combatant enemy) {
        return enemy.game().party().isEmpty();
    }
}
