package houserule.game.api.event;

import houserule.game.Vocabulary;
import houserule.game.api.Creature;
import houserule.game.api.CreatureEvent;

@Vocabulary("Something is about to kill a creature outright, without damage.")
public final class Slaying extends Preventable implements CreatureEvent {
    private final Creature creature;

    public Slaying(Creature creature) {
        this.creature = creature;
    }

    @Override
    @Vocabulary("The creature.")
    public Creature creature() {
        return creature;
    }
}
