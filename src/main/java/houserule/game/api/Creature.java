package houserule.game.api;

import houserule.dice.Roller;
import houserule.game.Spelled;
import houserule.game.Timing;
import houserule.game.Vocabulary;
import houserule.game.log.Named;
import houserule.game.sheet.Barred;

@Vocabulary("A character or a monster.")
public interface Creature
        extends Named, Statistics, Vitals, Conditions, Rolling, Acting, Standing, Senses, Spellwork, Fieldwork {
    Game game();

    Roller roller();

    @Vocabulary("Whether an effect stops it from doing something.")
    boolean cannot(Barred what);

    @Vocabulary("Whether it can take no actions or reactions, or is dead or gone.")
    boolean isIncapacitated();

    @Vocabulary("Whether it is alive, there, and aware of what goes on.")
    boolean isConscious();

    @Vocabulary("Its name, such as \"Raider 2\".")
    @Override
    @Spelled(Spelled.As.CREATURE)
    String name();

    @Vocabulary("Tells in the story what it does, after its name: tell(\"dashes.\").")
    void tell(String deed);

    @Vocabulary("Its levels of exhaustion.")
    @Timing.Range(from = 0, to = 6)
    int exhaustion();

    @Vocabulary("Adds levels of exhaustion, or removes them if negative.")
    void changeExhaustion(int levels);

    @Vocabulary("Takes it out of the fight, alive. It no longer counts for its side.")
    void leaveFight();
}
