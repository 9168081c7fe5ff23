package houserule.game.api.event;

import houserule.game.Timing;
import houserule.game.Vocabulary;
import houserule.game.api.Creature;
import houserule.game.api.CreatureEvent;

@Vocabulary("A dying creature has become stable, by its death saves or with help. Its failures are wiped out.")
@Timing.Given(
        value = {"creature.hp == 0", "!creature.dying", "creature.failedDeathSaves == 0"},
        instead = "To count failures, wait for DeathSaveFailed.")
public record Stabilized(@Vocabulary("The creature.") Creature creature) implements CreatureEvent {}
