package houserule.game.api.event;

import houserule.game.Timing;
import houserule.game.Timing.Period;
import houserule.game.Vocabulary;
import houserule.game.api.Creature;
import houserule.game.api.CreatureEvent;

@Vocabulary("A creature has moved of its own accord.")
@Timing.Comes(Period.TURN)
public record Moved(
        @Vocabulary("The creature.") Creature creature,
        @Vocabulary("The movement that it spent.") int feet) implements CreatureEvent {}
