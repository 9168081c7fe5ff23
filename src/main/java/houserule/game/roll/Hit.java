package houserule.game.roll;

import houserule.game.Vocabulary;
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
            addFrom(onWeapon.get(i));
        }
        List<Totals.Extra> marks = target().totals().markDamage;
        for (int i = 0; i < marks.size(); i++) {
            ActiveEffect mark = marks.get(i).origin().active();
            if (mark != null && attacker().equals(mark.source())) {
                addFrom(marks.get(i));
            }
        }
        return this;
    }

    private void addFrom(Totals.Extra extra) {
        addExtra(extra.damage(), extra.origin().name(), extra.origin().rule());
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
