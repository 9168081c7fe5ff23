package houserule.game.event;

import houserule.game.Event;
import houserule.game.Vocabulary;

@Vocabulary("The first event of every run. Nobody has appeared yet.")
public record RunStarted() implements Event {}
