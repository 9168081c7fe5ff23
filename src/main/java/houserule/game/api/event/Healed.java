package houserule.game.api.event;

import houserule.game.Timing;
import houserule.game.Vocabulary;
import houserule.game.api.Action;
import houserule.game.api.Creature;
import houserule.game.api.CreatureEvent;
import org.jspecify.annotations.Nullable;

@Vocabulary("A creature has regained hit points.")
@Timing.Given(
        value = {"creature.hp > 0", "!creature.dying", "amount > 0"},
        instead = "For the moment before, wait for Healing.")
public record Healed(
        @Vocabulary("The creature.") Creature creature,
        @Vocabulary("How many.") int amount,
        @Vocabulary("Who healed it, or null.") @Nullable Creature healer,

        @Vocabulary("The action or spell, or null.") @Nullable
        Action action)
        implements CreatureEvent {
    @Override
    public @Nullable Creature counterpart() {
        return healer;
    }

    @Override
    public @Nullable String topic() {
        return action == null ? null : action.key();
    }
}
