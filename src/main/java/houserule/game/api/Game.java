package houserule.game.api;

import houserule.game.Spelled;
import houserule.game.Timing;
import houserule.game.Timing.Period;
import houserule.game.Vocabulary;
import houserule.game.log.Log;
import houserule.game.log.RuleName;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

@Vocabulary("The game itself. Every rule has it as \"game\".")
public interface Game {
    /** The rule that is behind what happens now. */
    @Nullable
    RuleName firing();

    Log log();

    /** Makes a roll that has not been made. */
    void roll(D20Roll roll);

    /** Rolls the d20 of a roll again. */
    void reroll(D20Roll roll);

    /** An offer is taken if this is above 0. */
    double merit(Offer offer);

    /** The level of slot that an offered spell is cast with: its own, unless a dictated turn asks for a higher one. */
    int slotFor(Offer offer);

    void noteTaken(Offer offer);

    @Vocabulary("Leaves this firing out of how often its file fired, since it only prepares something.")
    @Vocabulary.Adjusts
    void dontCount();

    @Vocabulary(
            "On Setup: says what a condition, a trait or a level of exhaustion does. Definitions of one name add up.")
    @Timing.During(value = Period.LOADING, instead = "Move it to a rule on Setup().")
    void define(Effect effect);

    @Vocabulary(
            "On Setup: an ally's space costs this many times what its terrain costs, in place of being difficult terrain.")
    @Timing.During(value = Period.LOADING, instead = "Move it to a rule on Setup().")
    void multiplyCostOfAllySpaces(int times);

    @Vocabulary("Adds a line to the story.")
    void note(String text);

    @Vocabulary("The lowest level that a spell is cast at: 0 for a cantrip, -1 if there is no such spell.")
    int spellLevel(@Spelled(Spelled.As.SPELL) String spell);

    @Vocabulary("Seconds of game time since the run started.")
    @Timing.Range(from = 0)
    long time();

    @Vocabulary("Whether a fight is going on.")
    boolean isInFight();

    @Vocabulary("Whether a fight is going on in which creatures have places: any but one with \"map: none\".")
    boolean hasMap();

    @Vocabulary("Whether a fight is going on whose map has deep water.")
    boolean hasWater();

    @Vocabulary("The round of the fight, from 1; 0 outside a fight.")
    @Timing.Range(from = 0)
    int round();

    @Vocabulary("How many more fights the scenario holds before the next long rest.")
    int laterFights();

    @Vocabulary("In a fight: how many of those come before a rest of either length.")
    int fightsBeforeARest();

    @Vocabulary("The living members of the party.")
    @Timing.During(
            allBut = {Period.LOADING, Period.RUN_START},
            instead = "Wait for CreatureAppeared, which comes for each of them.")
    List<Creature> party();

    @Vocabulary("The living creatures in the fight or, outside one, in the party and among the npcs.")
    @Timing.During(
            allBut = {Period.LOADING, Period.RUN_START},
            instead = "Wait for CreatureAppeared, which comes for each of them.")
    List<Creature> creatures();

    @Vocabulary("The creatures that are dying.")
    default List<Creature> dying() {
        return those(Creature::isDying);
    }

    @Vocabulary("The living creatures for which the scenario wrote a tactics key that a rule declared.")
    default List<Creature> withTactic(@Spelled(Spelled.As.TACTIC) String name) {
        return those(creature -> creature.tactic(name).isGiven());
    }

    private List<Creature> those(Predicate<Creature> test) {
        List<Creature> found = new ArrayList<>(0);
        for (Creature creature : creatures()) {
            if (test.test(creature)) {
                found.add(creature);
            }
        }
        return found;
    }
}
