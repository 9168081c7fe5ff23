package houserule.game.api.event;

import houserule.game.Timing;
import houserule.game.Timing.Period;
import houserule.game.Vocabulary;
import houserule.game.api.Event;

@Vocabulary("A round starts. Its order is settled after this event.")
@Timing.Comes(Period.ROUND_START)
@Timing.Given({"round > 0"})
public record RoundStarted(@Vocabulary("The round, from 1.") int round) implements Event {}
