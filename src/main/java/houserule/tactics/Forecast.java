package houserule.tactics;

import houserule.game.api.Action;
import houserule.game.api.AttackRoll;
import houserule.game.api.DamageRoll;
import houserule.game.api.Hit;
import houserule.game.block.CompiledAction;
import houserule.game.grid.Square;
import houserule.game.sheet.Ability;
import houserule.game.sheet.Damage;
import houserule.game.sheet.Skill;
import houserule.game.state.BasicActions;
import houserule.game.state.Combatant;
import houserule.game.state.Reckoning;
import java.util.List;
import java.util.Map;

/**
 * What a preview shows of one attack.
 *
 * @param added what effects and rules add to the average damage of a hit
 * @param once whether that is spent by the first hit
 * @param carried the spells whose riders come with a hit
 * @param opening whether it has advantage or, without disadvantage, an ally beside its target
 */
record Forecast(double hits, double crits, double added, boolean once, boolean opening, List<Action> carried) {
    /** An attack from so many feet, at the square that the scene supposes or else on the straight way to its target. */
    static Forecast of(Scene scene, Option option, Figure target, int feet) {
        Combatant me = scene.me;
        Square real = me.host() == null ? me.square() : null;
        if (real != null) {
            me.suppose(scene.standpoint(target, feet));
        }
        AttackRoll roll = Reckoning.preview(Reckoning.attack(me, option.action, target.creature, feet));
        Hit hit = option.amounts.length > 0 && Reckoning.mayChangeDamage(roll) ? Reckoning.previewHit(roll) : null;
        if (real != null && me.stopSupposing(real)) {
            scene.placeMatters = true;
        }
        return new Forecast(
                roll.chance(),
                roll.criticalChance(),
                hit == null ? 0 : hit.average() - option.damage,
                hit != null && !hit.leftBehind().isEmpty(),
                option.edge > 0
                        && (roll.isWithAdvantage()
                                || (!roll.isWithDisadvantage() && me.hasAllyBeside(target.creature))),
                hit == null ? List.of() : hit.carried());
    }

    /** How many times its written damage an option with no attack roll would deal, as the rules have it. */
    static double damageFactor(Combatant user, Option option, Combatant target) {
        Damage damage = option.action.damage();
        if (damage == null
                || option.action.isArea()
                || !option.action.isCasting()
                || !user.game().hears(DamageRoll.class)) {
            return 1;
        }
        return user.game()
                        .preview(new DamageRoll(user, target, option.action, damage, 0, false))
                        .average()
                / option.damage;
    }

    /** The chance that a target fails the save against an action. */
    static double toFail(Combatant user, CompiledAction action, Combatant target) {
        return 1
                - Reckoning.preview(Reckoning.saveAgainst(user, action, target, null))
                        .chance();
    }

    static double toPass(Combatant creature, Skill skill, int dc) {
        return Reckoning.preview(creature.startCheck(skill, Math.max(1, dc), "check"))
                .chance();
    }

    /** The chance that a grapple or a shove overcomes its target, whose saves would be against a topic. */
    static double toOverpower(Combatant me, String maneuver, Combatant target, String topic) {
        Map<Ability, Integer> saves =
                BasicActions.terms(me, maneuver, target, null).saves();
        if (saves.isEmpty()) {
            return toPass(me, Skill.ATHLETICS, 12 + target.skillBonus(slippery(target)));
        }
        double resists = 0;
        for (Map.Entry<Ability, Integer> save : saves.entrySet()) {
            resists = Math.max(resists, target.chanceToSave(save.getKey(), save.getValue(), topic));
        }
        return 1 - resists;
    }

    /** The skill that a creature would resist or escape a hold with. */
    static Skill slippery(Combatant creature) {
        return creature.skillBonus(Skill.ACROBATICS) > creature.skillBonus(Skill.ATHLETICS)
                ? Skill.ACROBATICS
                : Skill.ATHLETICS;
    }
}
