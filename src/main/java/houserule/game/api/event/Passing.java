package houserule.game.api.event;

import houserule.game.Timing;
import houserule.game.Timing.Period;
import houserule.game.Vocabulary;
import houserule.game.api.Creature;
import houserule.game.api.CreatureEvent;

@Vocabulary("A creature on the move has entered a square, and means to go on. After its last step comes Moved instead.")
@Timing.Comes(Period.TURN)
public final class Passing implements CreatureEvent {
    private final Creature creature;
    private final Runnable telling;

    public Passing(Creature creature, Runnable telling) {
        this.creature = creature;
        this.telling = telling;
    }

    @Override
    @Vocabulary("The creature.")
    public Creature creature() {
        return creature;
    }

    @Vocabulary("Has the story tell the move so far, ahead of what the rule does.")
    public void interrupt() {
        telling.run();
    }
}
