package houserule.game.api.event;

import houserule.game.Timing;
import houserule.game.Timing.Period;
import houserule.game.Vocabulary;
import houserule.game.api.Creature;
import houserule.game.api.CreatureEvent;

@Vocabulary("A creature has had a rest's benefits.")
@Timing.Comes(Period.OUTSIDE_FIGHTS)
public record Rested(
        @Vocabulary("The creature.") Creature creature,
        @Vocabulary("Whether it counted as a long rest.") boolean longRest)
        implements CreatureEvent {}
