package houserule.game.api.event;

import houserule.game.Timing;
import houserule.game.Timing.Period;
import houserule.game.Vocabulary;
import houserule.game.api.Creature;
import houserule.game.api.CreatureEvent;

@Vocabulary("A creature has entered the run: the party and npcs at the start, others with their fight.")
@Timing.Comes({Period.OUTSIDE_FIGHTS, Period.FIGHT_START, Period.TURN})
public record CreatureAppeared(@Vocabulary("The creature.") Creature creature) implements CreatureEvent {}
