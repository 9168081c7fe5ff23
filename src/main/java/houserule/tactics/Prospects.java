package houserule.tactics;

import houserule.game.grid.Square;
import houserule.game.state.Combatant;
import houserule.game.state.Costs;
import java.util.Arrays;
import java.util.List;

/** Whether a side has any real hope left, by what each side has to lose and can still do to the other. */
final class Prospects {
    private Prospects() {}

    /** Nobody gives up before the fight has gone against them, or has shown that they can do no harm. */
    static boolean areHopeless(Scene scene) {
        int hp = 0;
        int full = 0;
        boolean fallen = false;
        boolean baffled = false;
        List<Combatant> all = scene.fight.combatants();
        for (int i = 0; i < all.size(); i++) {
            Combatant other = all.get(i);
            if (other.isInParty()) {
                hp += other.hp();
                full += other.maxHp();
                fallen |= !other.isContending();
            } else if (other.isEnemy() && other.isConscious()) {
                baffled |= other.isFlying() || !other.totals().immunities.isEmpty();
            }
        }
        boolean tried = scene.fight.round() > 1;
        if (hp == full || !(fallen || (tried && 2 * hp < full) || (tried && baffled)) || scene.activeFoes() == 0) {
            return false;
        }
        return strength(scene) < (fallen || 2 * hp < full ? Weights.HOPELESS : Weights.FUTILE);
    }

    /** How many times over its side would outlast the other. */
    static double strength(Scene scene) {
        boolean healer =
                Arrays.stream(scene.friends()).anyMatch(friend -> friend.isActive() && friend.creature.canHealOthers());
        // Sleepers can be woken only while one can be spared for it.
        boolean wakers = Arrays.stream(scene.friends())
                        .filter(friend -> friend.creature.isContending())
                        .count()
                > 1;
        List<Figure> ours = Arrays.stream(scene.friends())
                .filter(friend -> friend.creature.isContending()
                        || (friend.creature.isPresent()
                                && friend.creature.isPc()
                                && (friend.creature.isDown() ? healer : wakers)))
                .toList();
        List<Figure> theirs = Arrays.stream(scene.foes())
                .filter(foe ->
                        foe.creature.isConscious() && !scene.fight.flight().hasRouted(foe.creature))
                .toList();
        double dealt = blows(ours, theirs)
                - theirs.stream()
                        .mapToDouble(foe -> Weights.MENDING_STOPPED * foe.kit.mending)
                        .max()
                        .orElse(0);
        return hitPoints(ours)
                * Math.max(0, dealt)
                / Math.max(
                        1,
                        hitPoints(theirs)
                                * (blows(theirs, ours)
                                        + ours.stream()
                                                .mapToDouble(Figure::damageEachTurn)
                                                .sum()));
    }

    private static double hitPoints(List<Figure> side) {
        return side.stream()
                .mapToDouble(each -> each.hp
                        + (each.creature.isTransformed()
                                ? each.creature.health().own()
                                : 0))
                .sum();
    }

    /** One side's damage in a round, shared among the other by their hit points. It dwindles as its members fall. */
    private static double blows(List<Figure> side, List<Figure> victims) {
        double hp = Math.max(1, victims.stream().mapToInt(victim -> victim.hp).sum());
        double sum = 0;
        for (Figure attacker : side) {
            for (Figure victim : victims) {
                sum += attacker.threat * edge(attacker, victim) * victim.hp / hp;
            }
        }
        return sum * (side.size() + 1) / (2 * Math.max(1, side.size()));
    }

    /** The share of its usual harm that one can do to another, through armor, known defenses and height. */
    private static double edge(Figure attacker, Figure victim) {
        double usual = 0;
        double real = 0;
        for (Routine routine : attacker.kit.routines) {
            usual = Math.max(usual, routine.usualDamage);
            real = Math.max(real, routine.usualDamage * edge(attacker, routine.main, victim));
        }
        for (Option[] row : attacker.kit.actions) {
            double damage = row[0].harmful ? row[0].usualDamage * (row[0].isFree() ? 1 : Weights.BURST) : 0;
            usual = Math.max(usual, damage);
            if (damage > 0
                    && Arrays.stream(row)
                            .anyMatch(option -> option.sheet.recharge() != null
                                    || Costs.canPay(attacker.creature, option.action))) {
                real = Math.max(real, damage * edge(attacker, row[0], victim));
            }
        }
        return usual == 0 ? 1 : real / usual;
    }

    private static double edge(Figure attacker, Option option, Figure victim) {
        Combatant creature = attacker.creature;
        double share = option.damage == 0 ? 1 : victim.suffers(option) / option.damage;
        if (option.action.isAttack()) {
            double hits = (21 - victim.ac + creature.body().toHit(option.action)) / 20.0;
            share *= Math.max(0.05, Math.min(0.95, hits)) / Weights.USUAL_HIT;
        }
        boolean overhead = victim.creature.isFlying()
                && creature.flySpeed() == 0
                && option.range < Square.FEET * (victim.creature.altitude() - creature.altitude());
        return overhead ? Weights.READIED_BLOWS * share : share;
    }
}
