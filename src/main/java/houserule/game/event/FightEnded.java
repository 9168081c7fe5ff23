package houserule.game.event;

import houserule.game.Event;
import houserule.game.Vocabulary;

@Vocabulary("A fight is over. Its creatures are still on the field.")
public record FightEnded(
        @Vocabulary("Whether the party won.") boolean won) implements Event {}
