package houserule.game.api.event;

import houserule.game.Timing;
import houserule.game.Timing.Stage;
import houserule.game.Vocabulary;
import houserule.game.api.AbilityCheck;
import houserule.game.api.Creature;
import houserule.game.api.CreatureEvent;
import houserule.game.api.Undecided;

@Vocabulary("The d20 of a check is on the table. A rule can still change the outcome.")
public record CheckRolled(
        @Vocabulary("The creature.") Creature creature,
        @Vocabulary("The check.") @Timing.Is(Stage.OPEN) AbilityCheck roll)
        implements CreatureEvent, Undecided {
    @Override
    public int outcome() {
        return roll.standing();
    }
}
