package houserule.game.roll;

import houserule.game.Vocabulary;
import houserule.game.creature.Creature;
import houserule.game.effect.ActiveEffect;
import houserule.game.effect.Totals;
import houserule.game.sheet.Damage;
import java.util.List;

@Vocabulary("An attack has hit, and its damage is about to be rolled. It is a DamageRoll too.")
public final class Hit extends DamageRoll {
    private final AttackRoll roll;

    public Hit(AttackRoll roll, Damage base) {
        super(roll.attacker(), roll.target(), roll.action(), base, roll.isCritical());
        this.roll = roll;
    }

    /** Adds the damage of lasting effects: the attacker's on its weapon, and its marks on the target. */
    public Hit withEffects() {
        List<Totals.Extra> onWeapon = attacker().totals().weaponDamage;
        for (int i = 0; i < onWeapon.size() && action().isWeapon(); i++) {
            addFrom(onWeapon.get(i), attacker());
        }
        List<Totals.Extra> marks = target().totals().markDamage;
        for (int i = 0; i < marks.size(); i++) {
            ActiveEffect mark = marks.get(i).origin().on(target());
            if (mark != null && attacker().equals(mark.source())) {
                addFrom(marks.get(i), target());
            }
        }
        return this;
    }

    private void addFrom(Totals.Extra extra, Creature bearer) {
        addExtra(extra.damage(), extra.origin().name(), extra.origin().rule(bearer));
    }

    @Vocabulary("The attack roll.")
    public AttackRoll roll() {
        return roll;
    }

    @Vocabulary("Whether it is a melee attack.")
    public boolean isMelee() {
        return roll.isMelee();
    }
}
