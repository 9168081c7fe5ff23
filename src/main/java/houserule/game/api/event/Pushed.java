package houserule.game.api.event;

import houserule.game.Vocabulary;
import houserule.game.api.Creature;
import houserule.game.api.CreatureEvent;

@Vocabulary("A creature is about to be pushed or pulled, and has room to go.")
public final class Pushed implements CreatureEvent {
    private final Creature creature;
    private final Creature source;
    private int feet;

    public Pushed(Creature creature, Creature source, int feet) {
        this.source = source;
        this.creature = creature;
        this.feet = feet;
    }

    @Override
    @Vocabulary("The creature.")
    public Creature creature() {
        return creature;
    }

    @Vocabulary("Who pushes or pulls it.")
    public Creature source() {
        return source;
    }

    @Vocabulary("How far it would go, at most.")
    public int feet() {
        return feet;
    }

    @Vocabulary("It goes so many feet less.")
    @Vocabulary.Adjusts
    public void shorten(int by) {
        feet = Math.max(0, feet - Math.max(0, by));
    }
}
