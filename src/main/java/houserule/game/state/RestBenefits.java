package houserule.game.state;

import houserule.dice.Dice;
import houserule.game.api.event.RestEnded;
import houserule.game.api.event.Rested;
import houserule.game.block.ResourceKind;
import houserule.game.sheet.Ability;
import houserule.game.sheet.Barred;
import houserule.game.sheet.Lasting;
import houserule.game.sheet.Refresh;

/** What a rest gives a creature, once its time has passed. */
public final class RestBenefits {
    private RestBenefits() {}

    public static void ofShortRest(Combatant member) {
        give(member, false, () -> spendHitDice(member));
    }

    /** The recovery restores its hit points, and what else only a long rest does. */
    public static void ofLongRest(Combatant member, Runnable recovery) {
        give(member, true, recovery);
    }

    private static void give(Combatant member, boolean longRest, Runnable recovery) {
        member.game().tell(new RestEnded(member, longRest));
        member.effects().reach(Lasting.Until.A_SHORT_REST);
        recovery.run();
        // After the healing, which may have lifted a limit on what it can hold.
        member.resources().refresh(Refresh.SHORT_REST);
        Summoning.rest(member, longRest);
        member.game().tell(new Rested(member, longRest));
    }

    /** A die is mostly wasted if less than half of what it gives on average is missing. */
    private static void spendHitDice(Combatant member) {
        while (member.hp() > 0 && member.hp() < member.maxHp() && !member.cannot(Barred.HEAL)) {
            Dice die = Dice.of(1, member.hitDie()).plus(member.modifier(Ability.CON));
            if (die.average() <= 0
                    || 2 * (member.maxHp() - member.hp()) < die.average()
                    || !member.spend(ResourceKind.HIT_DICE, 1)) {
                return;
            }
            member.heal(member.roll(die, "hit-die"));
        }
    }
}
