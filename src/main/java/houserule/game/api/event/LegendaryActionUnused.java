package houserule.game.api.event;

import houserule.game.Timing;
import houserule.game.Timing.Period;
import houserule.game.Vocabulary;
import houserule.game.api.Creature;
import houserule.game.api.CreatureEvent;

@Vocabulary(
        "Another's turn is over, and a creature's tactics have found no legendary action worth using. A rule may have it use one.")
@Timing.Comes(Period.TURN_END)
public record LegendaryActionUnused(
        @Vocabulary("The creature.") Creature creature) implements CreatureEvent {}
