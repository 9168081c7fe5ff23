package houserule.game.api.event;

import houserule.game.Timing;
import houserule.game.Vocabulary;
import houserule.game.api.Blow;
import houserule.game.api.Creature;
import houserule.game.api.CreatureEvent;
import org.jspecify.annotations.Nullable;

@Vocabulary("A blow has taken a creature to 0 hit points. It may be dead. Damage taken while at 0 is no drop.")
@Timing.Given(
        value = {"creature.hp == 0", "damage > 0", "hpBefore > 0"},
        instead = "For the moment before, wait for Dropping.")
public record DroppedToZero(
        @Vocabulary("The creature.") Creature creature,

        @Vocabulary("The damage after defenses, with what temporary hit points absorbed and what went past 0.")
        int damage,

        @Vocabulary("Its hit points before the blow.") int hpBefore,

        @Vocabulary("The damage that was left over past 0 hit points.") @Timing.Range(from = 0)
        int leftOver,

        @Vocabulary("What dealt it.") Blow blow)
        implements CreatureEvent {
    @Override
    public @Nullable Creature counterpart() {
        return blow.source();
    }

    @Override
    public @Nullable String topic() {
        return blow.actionKey();
    }
}
