package houserule.tactics;

import houserule.game.grid.Square;
import houserule.game.sheet.Maneuver;
import houserule.game.sheet.Takes;
import houserule.game.state.ActiveEffect;
import houserule.game.state.Combatant;
import java.util.List;

/** Decides whether a turn's bonus action comes before its action or after, and plays it. */
record BonusActions(PlayedTurn turn, Combatant me, Kits kits, Footwork footwork) {
    boolean isAmong(Kit kit) {
        boolean any = kit.taking(Takes.BONUS_ACTION, me).length > 0;
        List<ActiveEffect> effects = me.effects().active();
        for (int i = 0; i < effects.size() && !any; i++) {
            any = kits.grantedBy(effects.get(i)) != null;
        }
        return any && me.canTake(Takes.BONUS_ACTION);
    }

    /** A bonus action comes first if it needs no walk, and doesn't rule out a better action. */
    boolean open(Scene scene, Planner planner) {
        if (!(planner.bonusAction(null) instanceof Plan.Act bonus)) {
            return false;
        }
        Option option = bonus.option();
        if (bonus.worth() < scene.kit.followUp
                && scene.pressure() > 0
                && !scene.keepsBack()
                && option.sheet.requires() == null
                && !option.core.harmful) {
            return false;
        }
        if (option.action.isCasting() && me.canTake(Takes.ACTION)) {
            Plan action = planner.action(null);
            Option rival = action == null ? null : action.chosen();
            if (rival != null
                    && planner.clash(rival, option)
                    && PlayedTurn.worth(action) + PlayedTurn.worth(planner.bonusAction(rival))
                            >= bonus.worth() + PlayedTurn.worth(planner.action(option))) {
                return false;
            }
        }
        turn.carryOut(option.marks() ? onItsTarget(scene, planner, bonus) : bonus);
        if (option.maneuver == Maneuver.DISENGAGE && turn.goesOn()) {
            footwork.giveGround(turn.look(true));
        }
        return true;
    }

    /** A mark belongs on the enemy that it is about to attack. */
    private Plan onItsTarget(Scene scene, Planner planner, Plan.Act mark) {
        Plan next = me.canTake(Takes.ACTION) ? planner.action(mark.option()) : null;
        Combatant target = next instanceof Plan.Act spell && spell.option().harmful
                ? spell.aim().targets().get(0)
                : next == null ? null : PlayedTurn.goal(next);
        return target != null
                        && me.isEnemyOf(target)
                        && new Aiming(scene, target, null).use(mark.option(), 0) instanceof Plan.Act act
                ? act
                : mark;
    }

    /** @param shot whether its Attack action went on a ranged weapon */
    void close(boolean shot) {
        Scene scene = turn.look(true);
        Plan plan = turn.planner(scene).bonusAction(null);
        if (Hiding.duck(scene, footwork, PlayedTurn.worth(plan))) {
            return;
        }
        Option option = plan == null ? null : plan.chosen();
        boolean rushesIn = plan instanceof Plan.Approach
                && option != null
                && option.core.harmful
                && option.core.range <= Square.FEET
                && scene.keepsBack();
        if (option != null && !rushesIn && !(shot && option.followsAttack() && !option.core.action.isRanged())) {
            turn.carryOut(plan);
        }
    }
}
