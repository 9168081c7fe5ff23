package houserule.game.api.event;

import houserule.game.Timing;
import houserule.game.Timing.Period;
import houserule.game.Vocabulary;
import houserule.game.api.Creature;
import houserule.game.api.CreatureEvent;

@Vocabulary(
        "A creature's tactics are about to play its turn. A rule may have it do something first. A dictated turn has none.")
@Timing.Comes(Period.TURN)
public record ChoosingTurn(@Vocabulary("The creature.") Creature creature) implements CreatureEvent {}
