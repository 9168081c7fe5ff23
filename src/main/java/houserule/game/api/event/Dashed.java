package houserule.game.api.event;

import houserule.game.Timing;
import houserule.game.Timing.Period;
import houserule.game.Vocabulary;
import houserule.game.api.Creature;
import houserule.game.api.CreatureEvent;

@Vocabulary("A creature that took a Dash has finished moving for the turn.")
@Timing.Comes(Period.TURN)
public record Dashed(@Vocabulary("The creature.") Creature creature) implements CreatureEvent {}
