package houserule.game.api.event;

import houserule.game.Timing;
import houserule.game.Timing.Period;
import houserule.game.Vocabulary;
import houserule.game.api.Creature;
import houserule.game.api.CreatureEvent;

@Vocabulary("A living creature's turn ends.")
@Timing.Comes(Period.TURN_END)
@Timing.Given(
        value = {"!creature.dead"},
        instead = "For a death, wait for Died.")
public record TurnEnded(@Vocabulary("The creature.") Creature creature) implements CreatureEvent {}
