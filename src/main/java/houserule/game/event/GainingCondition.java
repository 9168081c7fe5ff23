package houserule.game.event;

import houserule.game.Spelled;
import houserule.game.Vocabulary;
import houserule.game.creature.Creature;
import org.jspecify.annotations.Nullable;

@Vocabulary("A creature is about to gain a condition.")
public final class GainingCondition extends Preventable {
    private final Creature creature;
    private final String name;
    private final @Nullable Creature source;

    public GainingCondition(Creature creature, String name, @Nullable Creature source) {
        this.creature = creature;
        this.name = name;
        this.source = source;
    }

    @Vocabulary("The creature.")
    public Creature creature() {
        return creature;
    }

    @Vocabulary("The condition.")
    @Spelled(Spelled.As.CONDITION)
    public String name() {
        return name;
    }

    @Vocabulary("Who causes it, or null.")
    public @Nullable Creature source() {
        return source;
    }
}
