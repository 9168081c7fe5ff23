package houserule.game.api.event;

import houserule.game.Timing;
import houserule.game.Timing.Period;
import houserule.game.Vocabulary;
import houserule.game.api.Event;

@Vocabulary("Comes once, before any run. It is where a file defines its conditions and passive traits.")
@Timing.Comes(Period.LOADING)
public record Setup() implements Event {}
