package houserule.game.api.event;

import houserule.game.Timing;
import houserule.game.Timing.Period;
import houserule.game.Vocabulary;
import houserule.game.api.Creature;
import houserule.game.api.CreatureEvent;

@Vocabulary("A travel step is over for a member of the party.")
@Timing.Comes(Period.OUTSIDE_FIGHTS)
public record TravelEnded(
        @Vocabulary("The creature.") Creature creature,
        @Vocabulary("How long the journey took.") long seconds) implements CreatureEvent {}
