package houserule.game.api.event;

import houserule.game.Timing;
import houserule.game.Timing.Period;
import houserule.game.Vocabulary;
import houserule.game.api.Event;

@Vocabulary("The first event of every run. Nobody has appeared yet.")
@Timing.Comes(Period.RUN_START)
public record RunStarted() implements Event {}
