package houserule.game.api;

import houserule.game.Timing;
import houserule.game.Vocabulary;
import houserule.game.sheet.Rolls;

@Vocabulary("A death save. As an event, it is about to be rolled.")
@Timing.Given({"creature.hp == 0", "creature.dying", "creature.pc"})
public final class DeathSave extends SavingThrow {
    public DeathSave(Creature creature, int dc) {
        super(creature, dc, "death-save", Rolls.Feature.DEATH);
    }
}
