package houserule.game.api.event;

import houserule.game.Timing;
import houserule.game.Timing.Period;
import houserule.game.Vocabulary;
import houserule.game.api.Event;
import org.jspecify.annotations.Nullable;

@Vocabulary("Comes for each rest step when a scenario is loaded, so that a rule can ask for more.")
@Timing.Comes(Period.LOADING)
public final class RestPlanned extends Rest implements Event {
    private @Nullable String refusal;

    public RestPlanned(boolean longRest, String place, @Nullable Boolean safe) {
        super(longRest, place, safe);
    }

    @Vocabulary("Refuses the scenario, with a message for the line of this rest.")
    public void refuse(String message) {
        refusal = message;
    }

    public @Nullable String refusal() {
        return refusal;
    }
}
