package houserule.game.api.event;

import houserule.game.Timing;
import houserule.game.Timing.Period;
import houserule.game.Vocabulary;
import houserule.game.api.Event;

@Vocabulary("Initiative has been rolled, and the first round is about to start.")
@Timing.Comes(Period.FIGHT_START)
public record FightStarted() implements Event {}
