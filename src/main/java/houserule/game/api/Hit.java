package houserule.game.api;

import houserule.game.Timing;
import houserule.game.Vocabulary;
import houserule.game.sheet.Damage;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

@Vocabulary("An attack has hit, and its damage is about to be rolled. It is a DamageRoll too.")
@Timing.Given(
        value = {"roll.success", "!roll.failure"},
        instead = "For a miss, wait for AttackRolled or AttackEnded.")
public final class Hit extends DamageRoll {
    private final AttackRoll roll;
    private List<Action> carried = List.of();

    public Hit(AttackRoll roll, Damage base, int bonus) {
        super(roll.attacker(), roll.target(), roll.action(), base, bonus, roll.isCritical());
        this.roll = roll;
    }

    @Vocabulary("The attack roll.")
    public AttackRoll roll() {
        return roll;
    }

    @Vocabulary("Whether it is a melee attack.")
    public boolean isMelee() {
        return roll.isMelee();
    }

    @Vocabulary(
            "The triggered riders of a spell or action come with this hit. Their damage joins it, unless they have a save or an area. Given null, nothing does.")
    @Vocabulary.Adjusts
    public void carry(@Nullable Action spell) {
        if (spell != null) {
            carried = new ArrayList<>(carried);
            carried.add(spell);
        }
    }

    public List<Action> carried() {
        return carried;
    }
}
