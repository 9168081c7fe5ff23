package houserule.game.api.event;

import houserule.game.Timing;
import houserule.game.Timing.Period;
import houserule.game.Vocabulary;
import houserule.game.api.Event;

@Vocabulary("A fight is over. Its creatures are still on the field.")
@Timing.Comes(Period.FIGHT_END)
public record FightEnded(
        @Vocabulary("Whether the party won.") boolean won) implements Event {}
