package houserule.game.api.event;

import houserule.game.Timing;
import houserule.game.Vocabulary;
import houserule.game.api.Creature;
import houserule.game.api.CreatureEvent;
import org.jspecify.annotations.Nullable;

@Vocabulary("A creature has died.")
@Timing.Given(
        value = {"creature.dead", "creature.hp == 0", "!creature.dying", "!creature.conscious"},
        instead = "To keep it alive, wait for Dropping.")
public record Died(
        @Vocabulary("The creature.") Creature creature,
        @Vocabulary("Who last hurt it, or null.") @Nullable Creature killer)
        implements CreatureEvent {}
