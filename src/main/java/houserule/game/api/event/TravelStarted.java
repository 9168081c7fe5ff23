package houserule.game.api.event;

import houserule.game.Timing;
import houserule.game.Timing.Period;
import houserule.game.Vocabulary;
import houserule.game.api.Creature;
import houserule.game.api.CreatureEvent;

@Vocabulary("A member of the party sets out on a travel step.")
@Timing.Comes(Period.OUTSIDE_FIGHTS)
public record TravelStarted(
        @Vocabulary("The creature.") Creature creature,
        @Vocabulary("How long the journey takes.") long seconds) implements CreatureEvent {}
