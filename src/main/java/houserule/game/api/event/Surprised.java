package houserule.game.api.event;

import houserule.game.Timing;
import houserule.game.Timing.Period;
import houserule.game.Vocabulary;
import houserule.game.api.Creature;
import houserule.game.api.CreatureEvent;

@Vocabulary("A creature starts a fight surprised. Its initiative has not been rolled yet.")
@Timing.Comes(Period.FIGHT_START)
public record Surprised(@Vocabulary("The creature.") Creature creature) implements CreatureEvent {}
