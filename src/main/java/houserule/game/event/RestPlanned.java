package houserule.game.event;

import houserule.game.Event;
import houserule.game.Spelled;
import houserule.game.Vocabulary;
import org.jspecify.annotations.Nullable;

@Vocabulary("Comes for each rest step when a scenario is loaded, so that a rule can ask for more.")
public final class RestPlanned implements Event {
    private final boolean longRest;
    private final String place;
    private final @Nullable Boolean safe;
    private @Nullable String refusal;

    public RestPlanned(boolean longRest, String place, @Nullable Boolean safe) {
        this.longRest = longRest;
        this.place = place;
        this.safe = safe;
    }

    @Vocabulary("Whether it is a long rest.")
    public boolean isLongRest() {
        return longRest;
    }

    @Vocabulary("Where it is taken, in lower case; or an empty text.")
    @Spelled(Spelled.As.KEY)
    public String place() {
        return place;
    }

    @Vocabulary("What the scenario says of its safety: true, false or null.")
    public @Nullable Boolean safe() {
        return safe;
    }

    @Vocabulary("Refuses the scenario, with a message for the line of this rest.")
    public void refuse(String message) {
        refusal = message;
    }

    public @Nullable String refusal() {
        return refusal;
    }
}
