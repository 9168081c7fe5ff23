package houserule.game.api.event;

import houserule.game.Timing;
import houserule.game.Vocabulary;
import houserule.game.api.Creature;
import houserule.game.api.CreatureEvent;

@Vocabulary(
        "A creature has failed a death save, by the d20 or by being hurt at 0 hit points. The third is about to kill it.")
@Timing.Given({"creature.hp == 0", "creature.dying", "count > 0", "failures > 0"})
public record DeathSaveFailed(
        @Vocabulary("The creature.") Creature creature,

        @Vocabulary("How many failures this counts as: 2 for a roll of 1, or for a critical hit.")
        int count,

        @Vocabulary("How many it has now.") @Timing.Range(from = 0, to = 3)
        int failures,

        @Vocabulary("Whether the d20 caused it.") boolean rolled)
        implements CreatureEvent {}
