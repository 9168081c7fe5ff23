package houserule.game.api.event;

import houserule.game.Timing;
import houserule.game.Timing.Period;
import houserule.game.Vocabulary;
import houserule.game.api.Creature;
import houserule.game.api.CreatureEvent;

@Vocabulary("A creature's tactics have played its turn. If a rule grants it an action now, they play on.")
@Timing.Comes(Period.TURN)
public record TurnPlayed(@Vocabulary("The creature.") Creature creature) implements CreatureEvent {}
