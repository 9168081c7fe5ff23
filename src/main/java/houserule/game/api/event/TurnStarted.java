package houserule.game.api.event;

import houserule.game.Timing;
import houserule.game.Timing.Period;
import houserule.game.Vocabulary;
import houserule.game.api.Creature;
import houserule.game.api.CreatureEvent;

@Vocabulary("A living creature's turn starts, whether or not it can act.")
@Timing.Comes(Period.TURN)
@Timing.Given(
        value = {"!creature.dead"},
        instead = "For a death, wait for Died.")
public record TurnStarted(@Vocabulary("The creature.") Creature creature) implements CreatureEvent {}
