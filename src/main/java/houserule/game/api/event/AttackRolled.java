package houserule.game.api.event;

import houserule.game.Timing;
import houserule.game.Timing.Stage;
import houserule.game.Vocabulary;
import houserule.game.api.AttackRoll;
import houserule.game.api.Creature;
import houserule.game.api.Undecided;

@Vocabulary("The d20 of an attack is on the table. A rule can still turn a hit into a miss, or the reverse.")
public record AttackRolled(
        @Vocabulary("The attacker.") Creature attacker,
        @Vocabulary("The target.") Creature target,
        @Vocabulary("The roll.") @Timing.Is(Stage.OPEN) AttackRoll roll)
        implements Undecided {
    @Override
    public Creature subject() {
        return attacker;
    }

    @Override
    public Creature counterpart() {
        return target;
    }

    @Override
    public int outcome() {
        return roll.standing() * 2 + (roll.isCritical() ? 1 : 0);
    }
}
