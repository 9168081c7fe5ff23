package houserule.game.api.event;

import houserule.game.Vocabulary;
import houserule.game.api.Creature;

@Vocabulary("A creature is about to teleport on a map, by a spell or otherwise.")
public final class Teleporting extends Preventable {
    private final Creature creature;

    public Teleporting(Creature creature) {
        this.creature = creature;
    }

    @Vocabulary("The creature.")
    public Creature creature() {
        return creature;
    }

    @Override
    public Creature subject() {
        return creature;
    }
}
