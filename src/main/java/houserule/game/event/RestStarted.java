package houserule.game.event;

import houserule.game.Event;
import houserule.game.Spelled;
import houserule.game.Vocabulary;
import houserule.game.sheet.Time;
import org.jspecify.annotations.Nullable;

@Vocabulary("The party starts a rest.")
public final class RestStarted implements Event {
    private final boolean longRest;
    private final String place;
    private final @Nullable Boolean safe;
    private long seconds;

    public RestStarted(boolean longRest, String place, @Nullable Boolean safe, long seconds) {
        this.longRest = longRest;
        this.place = place;
        this.safe = safe;
        this.seconds = seconds;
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

    @Vocabulary("How long it takes.")
    public long seconds() {
        return seconds;
    }

    @Vocabulary("Changes how long it takes.")
    public void setTime(long time) {
        seconds = Math.max(0, Math.min(time, Time.YEAR));
    }
}
