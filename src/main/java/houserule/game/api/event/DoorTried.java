package houserule.game.api.event;

import houserule.game.Timing;
import houserule.game.Timing.Period;
import houserule.game.Vocabulary;
import houserule.game.api.Creature;
import houserule.game.api.CreatureEvent;

@Vocabulary("A creature on the move has come to a shut door. Unless a rule opens it, the move ends there.")
@Timing.Comes(Period.TURN)
public final class DoorTried implements CreatureEvent {
    private final Creature creature;
    private final boolean locked;
    private final int dc;
    private boolean opened;

    public DoorTried(Creature creature, boolean locked, int dc) {
        this.creature = creature;
        this.locked = locked;
        this.dc = dc;
    }

    @Override
    @Vocabulary("The creature.")
    public Creature creature() {
        return creature;
    }

    @Vocabulary("Whether the door is locked.")
    public boolean isLocked() {
        return locked;
    }

    @Vocabulary("The DC that the terrain gives for forcing it; 0 if it gives none.")
    public int dc() {
        return dc;
    }

    @Vocabulary("Opens the door, for the rest of the fight.")
    @Vocabulary.Adjusts
    public void open() {
        opened = true;
    }

    @Vocabulary("Whether a rule has opened it.")
    public boolean isOpened() {
        return opened;
    }
}
