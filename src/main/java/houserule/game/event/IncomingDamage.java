package houserule.game.event;

import houserule.game.Event;
import houserule.game.Vocabulary;
import houserule.game.creature.Creature;
import houserule.game.roll.Blow;

@Vocabulary("Damage is about to land. A rule can change the blow, before resistance and vulnerability.")
public record IncomingDamage(
        @Vocabulary("The creature.") Creature creature,
        @Vocabulary("The damage.") Blow blow) implements Event {}
