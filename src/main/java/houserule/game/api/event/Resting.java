package houserule.game.api.event;

import houserule.game.Timing;
import houserule.game.Timing.Period;
import houserule.game.Vocabulary;
import houserule.game.api.Creature;
import houserule.game.api.CreatureEvent;
import org.jspecify.annotations.Nullable;

@Vocabulary("Decides what a rest counts as for one creature, when its time has passed.")
@Timing.Comes(Period.OUTSIDE_FIGHTS)
public final class Resting extends Rest implements CreatureEvent {
    private final Creature creature;
    private boolean wasted;

    public Resting(Creature creature, boolean longRest, String place, @Nullable Boolean safe) {
        super(longRest, place, safe);
        this.creature = creature;
    }

    @Override
    @Vocabulary("The creature.")
    public Creature creature() {
        return creature;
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
