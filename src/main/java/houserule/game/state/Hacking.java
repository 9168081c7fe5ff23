package houserule.game.state;

import houserule.dice.Dice;
import houserule.game.api.AttackRoll;
import houserule.game.block.CompiledAction;
import houserule.game.sheet.Damage;
import houserule.game.sheet.DamageType;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** An attack on a thing that has no place on the field, such as a strand of web. */
final class Hacking {
    private Hacking() {}

    /** Gives the damage.  */
    static int strike(Combatant attacker, int armorClass, List<DamageType> harmless) {
        CompiledAction blade = attacker.block().repertoire().attacks().stream()
                .filter(attack -> attack.isWeapon() && !attack.isRanged() && Costs.canPay(attacker, attack))
                .filter(attack -> harmful(attack, harmless).findAny().isPresent())
                .max(Comparator.comparingDouble(CompiledAction::averageDamage))
                .orElse(null);
        if (blade == null) {
            return 0;
        }
        AttackRoll roll = Reckoning.attackOnAThing(attacker, blade);
        return hits(roll, armorClass)
                ? harmful(blade, harmless)
                        .mapToInt(part -> attacker.roll(dice(part, roll.isCritical()), "damage"))
                        .sum()
                : 0;
    }

    private static Stream<Damage.Part> harmful(CompiledAction attack, List<DamageType> harmless) {
        return Stream.ofNullable(attack.damage())
                .flatMap(damage -> damage.parts().stream())
                .filter(part -> !harmless.contains(part.type()));
    }

    static boolean hits(AttackRoll roll, int armorClass) {
        return roll.isCritical() || (roll.natural() > 1 && roll.total() >= armorClass);
    }

    static Dice dice(Damage.Part part, boolean critical) {
        return critical ? part.dice().timesDice(2) : part.dice();
    }
}
