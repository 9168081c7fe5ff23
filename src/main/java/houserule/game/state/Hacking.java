package houserule.game.state;

import houserule.game.block.CompiledAction;
import houserule.game.sheet.Damage;
import houserule.game.sheet.DamageType;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** An attack on a thing that has no place on the field, such as a strand of web. */
final class Hacking {
    private Hacking() {}

    /** Gives the damage. Whoever is restrained has disadvantage, and nothing else sways the roll. */
    static int strike(Combatant attacker, int armorClass, List<DamageType> harmless) {
        CompiledAction blade = attacker.block().repertoire().attacks().stream()
                .filter(attack -> attack.isWeapon() && !attack.isRanged() && Costs.canPay(attacker, attack))
                .filter(attack -> harmful(attack, harmless).findAny().isPresent())
                .max(Comparator.comparingDouble(CompiledAction::averageDamage))
                .orElse(null);
        if (blade == null) {
            return 0;
        }
        int face = attacker.has("restrained")
                ? attacker.rollKeepingLowest(2, 20, 1, "attack")
                : attacker.roll("1d20", "attack");
        boolean hits = face == 20 || (face > 1 && face + attacker.body().toHit(blade) >= armorClass);
        return hits
                ? harmful(blade, harmless)
                        .mapToInt(part -> attacker.roll(part.dice(), "damage"))
                        .sum()
                : 0;
    }

    private static Stream<Damage.Part> harmful(CompiledAction attack, List<DamageType> harmless) {
        return Stream.ofNullable(attack.damage())
                .flatMap(damage -> damage.parts().stream())
                .filter(part -> !harmless.contains(part.type()));
    }
}
