package houserule.tactics;

import houserule.combat.Fight;
import houserule.game.action.Use;
import houserule.game.block.CompiledAction;
import houserule.game.state.Aim;
import houserule.game.state.BasicActions;
import houserule.game.state.Combatant;
import houserule.game.state.Targeting;

/** Plays the extra actions that are good only for one weapon attack, or to Dash or Disengage. */
record LimitedActions(Combatant me, Fight fight, Kits kits, Footwork footwork) {
    /** Dashes if that is what brings an enemy within reach of its real action. True if it did. */
    boolean dashIn(Scene scene) {
        if (scene.keepsBack()
                || scene.mobility == 0
                || scene.foes().length == 0
                || scene.foes()[0].feet <= scene.mobility + scene.kit.usualRange
                || !me.turn().spendLimitedAction()) {
            return false;
        }
        BasicActions.take(me, BasicActions.DASH, null);
        return true;
    }

    /** Spends one, once its real action is done. False if it found no use for it. */
    boolean useOne() {
        Scene scene = new Scene(me, fight, kits, true);
        if (scene.keepsBack() && scene.partingBlows() > 0 && scene.mobility > 0) {
            if (me.turn().spendLimitedAction()) {
                BasicActions.take(me, BasicActions.DISENGAGE, null);
                footwork.giveGround(new Scene(me, fight, kits, true));
            }
            return true;
        }
        // One that keeps back doesn't walk up to the enemy for a single blow.
        Plan.Attack plan =
                new Planner(scene.keepsBack() ? new Scene(me, fight, kits, false) : scene, null).oneWeaponAttack();
        if (plan == null) {
            return false;
        }
        Combatant target = plan.target();
        CompiledAction weapon = plan.routine().main.action;
        if (me.square() != null && !scene.keepsBack() && scene.mobility > 0 && me.distanceTo(target) > plan.within()) {
            footwork.close(footwork.toward(target, plan.within()), target, plan.within());
        }
        if (!Targeting.reaches(me, me.square(), weapon, target)) {
            return false;
        }
        if (me.turn().spendLimitedAction()) {
            me.turn().recordAttackAction();
            Use.perform(me, weapon, Aim.at(target));
        }
        return true;
    }
}
