package houserule.game.api.event;

import houserule.game.Timing;
import houserule.game.Vocabulary;
import houserule.game.api.Blow;
import houserule.game.api.Creature;
import houserule.game.api.CreatureEvent;
import org.jspecify.annotations.Nullable;

@Vocabulary("A creature has taken damage, and may have died of it.")
@Timing.Given(
        value = {"damage > 0"},
        instead = "Damage that comes to nothing is seen only at IncomingDamage.")
public record DamageTaken(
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
