package houserule.game.event;

import houserule.game.Event;
import houserule.game.Vocabulary;

@Vocabulary("Initiative has been rolled, and the first round is about to start.")
public record FightStarted() implements Event {}
