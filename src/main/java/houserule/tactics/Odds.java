package houserule.tactics;

import houserule.game.action.Action;
import houserule.game.creature.Creature;
import houserule.game.effect.Totals;
import houserule.game.grid.Square;
import houserule.game.roll.AttackRoll;
import houserule.game.sheet.Ability;
import houserule.game.sheet.Barred;
import houserule.game.sheet.Rolls;
import java.util.List;

/** The chances of rolls, as far as lasting effects show them. What rules add on the spot is not foreseen. */
final class Odds {
    private static final int FOR = 1;
    private static final int AGAINST = 2;

    private int sways;
    private double bonus;
    private boolean fails;

    private Odds() {}

    /** The chance to hit from so many feet. */
    static double toHit(Scene scene, Action action, Figure target, int feet) {
        return ofAttack(scene, action, target, feet).toReach(target.ac - action.toHit(scene.me), 0.05);
    }

    /** Whether an attack would have advantage or, without disadvantage, an ally beside its target. */
    static boolean hasOpening(Scene scene, Action action, Figure target, int feet) {
        int sways = ofAttack(scene, action, target, feet).sways;
        return sways == FOR || (sways != AGAINST && scene.me.hasAllyBeside(target.creature));
    }

    private static Odds ofAttack(Scene scene, Action action, Figure target, int feet) {
        Creature attacker = scene.me;
        boolean crowded = attacker.square() != null
                && !action.isMeleeAt(feet)
                && (feet <= Square.FEET || scene.hasFoeWithin(Square.FEET));
        Odds odds = new Odds();
        Creature victim = target.creature;
        long features = AttackRoll.features(action, feet);
        odds.weigh(attacker.totals(), features, List.of());
        odds.weigh(victim.totals(), AttackRoll.asSuffered(features), List.of());
        if (attacker.cannot(Barred.SEE)
                || victim.cannot(Barred.BE_SEEN)
                || (!action.isMeleeAt(feet) && (crowded || feet > action.normalRange()))) {
            odds.sways |= AGAINST;
        }
        if (victim.cannot(Barred.SEE) || attacker.cannot(Barred.BE_SEEN)) {
            odds.sways |= FOR;
        }
        return odds;
    }

    /** The chance that a target fails the save against an action. */
    static double toFail(Creature user, Action action, Ability ability, Creature target) {
        Odds odds = new Odds();
        odds.weigh(target.totals(), Rolls.Feature.SAVES.bit() | Rolls.bit(ability), action.topics());
        return odds.fails ? 1 : 1 - odds.toReach(action.dc(user) - target.saveBonus(ability), 0);
    }

    /** The chance that a plain d20 shows this much. */
    static double toRoll(int needed) {
        return new Odds().toReach(needed, 0);
    }

    private void weigh(Totals totals, long features, List<String> topics) {
        for (int i = 0; i < totals.rolls.size(); i++) {
            Totals.RollChange change = totals.rolls.get(i);
            if (change.rolls().include(features, topics)) {
                switch (change.sway()) {
                    case ADVANTAGE -> sways |= FOR;
                    case DISADVANTAGE -> sways |= AGAINST;
                    case BONUS -> bonus += change.bonus().average();
                    case FAILURE -> fails = true;
                    case CRITICAL -> {}
                }
            }
        }
    }

    private double toReach(int needed, double margin) {
        double chance = (21 - needed + bonus) / 20;
        chance = chance < margin ? margin : chance > 1 - margin ? 1 - margin : chance;
        return sways == FOR ? chance * (2 - chance) : sways == AGAINST ? chance * chance : chance;
    }
}
