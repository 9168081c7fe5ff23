package houserule.game.api.event;

import houserule.game.Spelled;
import houserule.game.Vocabulary;
import houserule.game.api.Creature;
import houserule.game.api.CreatureEvent;
import org.jspecify.annotations.Nullable;

@Vocabulary("A condition has just ended by lasting for all of its time.")
public record ConditionRanOut(
        @Vocabulary("The creature.") Creature creature,

        @Vocabulary("The condition.") @Spelled(Spelled.As.CONDITION)
        String name,

        @Vocabulary("Who caused it, or null.") @Nullable Creature source)
        implements CreatureEvent {
    @Override
    public String topic() {
        return name;
    }
}
