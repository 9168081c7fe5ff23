package houserule.game.event;

import houserule.game.Event;
import houserule.game.Vocabulary;

@Vocabulary("Comes once, before any run. It is where a file defines its conditions and passive traits.")
public record Setup() implements Event {}
