package houserule.game.api.event;

import houserule.game.Vocabulary;
import houserule.game.api.Creature;
import houserule.game.api.CreatureEvent;

@Vocabulary("A creature is about to be pushed or pulled, and has room to go.")
public record Pushed(
        @Vocabulary("The creature.") Creature creature,
        @Vocabulary("Who pushes or pulls it.") Creature source) implements CreatureEvent {}
