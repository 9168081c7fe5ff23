package houserule.game.api.event;

import houserule.game.Timing;
import houserule.game.Timing.Stage;
import houserule.game.Vocabulary;
import houserule.game.api.Creature;
import houserule.game.api.CreatureEvent;
import houserule.game.api.SavingThrow;
import houserule.game.api.Undecided;

@Vocabulary(
        "The d20 of a save is on the table, or the save has failed without one. A rule can still change the outcome.")
public record SaveRolled(
        @Vocabulary("The creature.") Creature creature,
        @Vocabulary("The save.") @Timing.Is(Stage.OPEN) SavingThrow roll)
        implements CreatureEvent, Undecided {
    @Override
    public int outcome() {
        return roll.standing();
    }
}
