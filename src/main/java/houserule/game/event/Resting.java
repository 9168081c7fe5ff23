package houserule.game.event;

import houserule.game.Event;
import houserule.game.Spelled;
import houserule.game.Vocabulary;
import houserule.game.creature.Creature;
import org.jspecify.annotations.Nullable;

@Vocabulary("Decides what a rest counts as for one creature, when its time has passed.")
public final class Resting implements Event {
    private final Creature creature;
    private boolean longRest;
    private final String place;
    private final @Nullable Boolean safe;
    private boolean wasted;

    public Resting(Creature creature, boolean longRest, String place, @Nullable Boolean safe) {
        this.creature = creature;
        this.longRest = longRest;
        this.place = place;
        this.safe = safe;
    }

    @Vocabulary("The creature.")
    public Creature creature() {
        return creature;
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

    @Vocabulary("It counts only as a short rest, for the reason that the story gives.")
    public void countAsShort(String reason) {
        longRest = false;
        creature.game().note(creature.name() + " gets only a short rest: " + reason + ".");
    }

    @Vocabulary("It does no good at all, for the reason that the story gives.")
    public void waste(String reason) {
        wasted = true;
        creature.game().note(creature.name() + " gets no rest: " + reason + ".");
    }

    public boolean isWasted() {
        return wasted;
    }
}
