package houserule.game.api.event;

import houserule.game.Timing;
import houserule.game.Timing.Stage;
import houserule.game.Vocabulary;
import houserule.game.api.Blow;
import houserule.game.api.Creature;
import houserule.game.api.CreatureEvent;
import houserule.game.api.Undecided;
import org.jspecify.annotations.Nullable;

@Vocabulary("Damage is about to land. A rule can change the blow, before resistance and vulnerability.")
@Timing.Given(
        value = {"!creature.dead"},
        instead = "For a death, wait for Died.")
public record IncomingDamage(
        @Vocabulary("The creature.") Creature creature,
        @Vocabulary("The damage.") @Timing.Is(Stage.OPEN) Blow blow) implements CreatureEvent, Undecided {
    @Override
    public @Nullable Creature counterpart() {
        return blow.source();
    }

    @Override
    public @Nullable String topic() {
        return blow.actionKey();
    }

    @Override
    public int outcome() {
        return blow.isEmpty() ? -1 : creature.wouldTake(blow);
    }

    @Override
    public boolean isUndone() {
        return blow.isEmpty();
    }
}
