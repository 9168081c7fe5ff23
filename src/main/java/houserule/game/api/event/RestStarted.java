package houserule.game.api.event;

import houserule.game.Timing;
import houserule.game.Timing.Period;
import houserule.game.Vocabulary;
import houserule.game.api.Event;
import houserule.game.sheet.Time;
import org.jspecify.annotations.Nullable;

@Vocabulary("The party starts a rest.")
@Timing.Comes(Period.OUTSIDE_FIGHTS)
public final class RestStarted extends Rest implements Event {
    private long seconds;

    public RestStarted(boolean longRest, String place, @Nullable Boolean safe, long seconds) {
        super(longRest, place, safe);
        this.seconds = seconds;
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
