package houserule.tactics;

import houserule.combat.Fight;
import houserule.game.api.AttackRoll;
import houserule.game.api.question.BasicActionAllowed;
import houserule.game.grid.Square;
import houserule.game.sheet.Ability;
import houserule.game.sheet.Property;
import houserule.game.sheet.Takes;
import houserule.game.state.BasicActions;
import houserule.game.state.Combatant;
import houserule.game.state.Reckoning;
import org.jspecify.annotations.Nullable;

/** When a basic action does more for a creature's side than its own attack would. */
final class Teamwork {
    private Teamwork() {}

    /** The enemy that it should distract for an ally in place of its plan; null if there is none. */
    static @Nullable Combatant toDistract(Scene scene, @Nullable Plan plan) {
        Combatant me = scene.me;
        double own = plan == null ? 0 : plan.worth();
        if (own >= Weights.FEEBLE_ACTION
                || scene.kit.singleMinded
                || scene.isNovice()
                || (!me.isFriendly() && me.score(Ability.INT) < Weights.WITS_TO_HELP)) {
            return null;
        }
        for (Figure foe : scene.foes()) {
            boolean goesThere = !me.turn().provokes()
                    || (plan instanceof Plan.Attack attack
                            && attack.within() <= Square.FEET
                            && attack.target().equals(foe.creature));
            if (foe.isActive()
                    && (goesThere ? scene.closest(foe) : foe.feet) <= Square.FEET
                    && !foe.creature.has("distracted")
                    && gainOfAdvantage(scene, foe) > Math.max(2 * own, 1)) {
                return foe.creature;
            }
        }
        return null;
    }

    private static double gainOfAdvantage(Scene scene, Figure foe) {
        double most = 0;
        for (Figure friend : scene.friends()) {
            if (isBeside(scene, friend, foe)) {
                most = Math.max(most, friend.kit.strikeDamage + friend.kit.traitDamage);
            }
        }
        return Weights.ADVANTAGE_ON_A_BLOW * most;
    }

    private static boolean isBeside(Scene scene, Figure friend, Figure foe) {
        return !friend.creature.equals(scene.me)
                && friend.isActive()
                && !friend.kit.fightsAtRange
                && friend.creature.distanceTo(foe.creature) <= Square.FEET;
    }

    /** Whether a hero does better to stay by its friends than to go and meet enemies who must all come to it. */
    static boolean letsThemCome(Scene scene) {
        Combatant me = scene.me;
        if (!me.isPc()
                || !scene.isCanny()
                || scene.activeFoes() == 0
                || scene.fight.goals() != null
                || !scene.orders.focus().isEmpty()
                || !scene.fight.field().grid().isOpen()) {
            return false;
        }
        for (Figure foe : scene.foes()) {
            Combatant enemy = foe.creature;
            if (!foe.isActive()
                    || foe.kit.fightsAtRange
                    || foe.kit.casts
                    || foe.kit.blasts.length > 0
                    || foe.kit.strikeDamage == 0
                    || enemy.isPc()
                    || enemy.block().sheet().cr() == null
                    || enemy.bestSpeed() == 0
                    || enemy.has("surprised")
                    || enemy.body().own().tactics().holdPosition()
                    || scene.fight.flight().hasRouted(enemy)
                    || scene.fight.field().anyBeside(enemy, other -> other.isEnemyOf(enemy))) {
                return false;
            }
        }
        return true;
    }

    /** Whether a hero who ran ahead to an enemy would be among more brawlers than it can bear, with no friend near. */
    static boolean wouldStandAlone(Scene scene, Figure target) {
        if (!scene.me.isPc() || !scene.isCanny() || scene.fight.goals() != null) {
            return false;
        }
        for (Figure friend : scene.friends()) {
            if (!friend.creature.equals(scene.me)
                    && friend.creature.isPresent()
                    && friend.creature.distanceTo(target.creature) <= friend.creature.bestSpeed() + Square.FEET) {
                return false;
            }
        }
        double blows = 0;
        for (Figure foe : scene.foes()) {
            blows += foe.isActive()
                            && !foe.kit.fightsAtRange
                            && foe.creature.distanceTo(target.creature) <= foe.creature.bestSpeed()
                    ? foe.threat
                    : 0;
        }
        return scene.friends().length > 1 && blows > Weights.BEARABLE_BLOWS * scene.me.hp();
    }

    /** Whether a flier that it can't get at will have to come within its reach to fight. */
    static boolean awaitsAnEnemy(Scene scene) {
        if (scene.kit.strikes.length == 0
                || scene.pressure() > 0
                || scene.foes().length == 0
                || !scene.me.canTake(Takes.REACTION)) {
            return false;
        }
        Figure foe = scene.foes()[0];
        return foe.isActive() && !foe.kit.shoots && foe.feet <= 2 * foe.creature.bestSpeed() && foe.creature.isFlying();
    }

    /** Whether so many attacks, and those of its allies, gain more from a prone target than the first of them is worth. */
    static boolean shovesFirst(Combatant me, Fight fight, Kits kits, Option weapon, int attacks, Combatant target) {
        if (attacks < 2
                || !me.isPc()
                || !weapon.action.isAttack()
                || weapon.action.isRanged()
                || weapon.action.has(Property.TOPPLE)
                || target.ac() - me.body().toHit(weapon.action) < Weights.HARD_TO_HIT
                || me.distanceTo(target) > Square.FEET
                || target.has("prone")
                || target.isImmuneTo("prone")
                || !me.hasAllyBeside(target)) {
            return false;
        }
        Scene scene = new Scene(me, fight, kits, false);
        BasicActionAllowed terms = BasicActions.terms(me, BasicActions.SHOVE, target, null);
        AttackRoll blow = Reckoning.preview(Reckoning.attack(me, weapon.action, target, Square.FEET));
        if (scene.kit.singleMinded
                || scene.isNovice()
                || scene.orders.forbids(BasicActions.SHOVE)
                || terms.refusal() != null
                || !terms.isOneAttack()
                || blow.isWithAdvantage()) {
            return false;
        }
        Figure foe = new Figure(target, scene);
        double blows = attacks - 1;
        for (Figure friend : scene.friends()) {
            if (actsBetween(me, friend.creature, target) && friend.isActive()) {
                blows += isBeside(scene, friend, foe) ? friend.kit.attacksEachTurn : friend.kit.fightsAtRange ? -1 : 0;
            }
        }
        double topples = Forecast.toOverpower(me, BasicActions.SHOVE, target, "prone");
        return topples * (1 - blow.chance()) * blows > 1;
    }

    /** Whether a creature's turn comes after one's and before another's. */
    static boolean actsBetween(Combatant first, Combatant creature, Combatant last) {
        boolean after = creature.initiative() < first.initiative();
        boolean before = creature.initiative() > last.initiative();
        return first.initiative() > last.initiative() ? after && before : after || before;
    }
}
