package houserule.game.event;

import houserule.game.Event;
import houserule.game.Vocabulary;

@Vocabulary("A round starts. Its order is settled after this event.")
public record RoundStarted(@Vocabulary("The round, from 1.") int round) implements Event {}
