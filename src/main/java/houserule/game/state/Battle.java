package houserule.game.state;

import houserule.game.api.Offer;
import houserule.game.block.CompiledAction;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The fight that is going on, as far as the game's actions need it. The turn loop is behind this. */
public interface Battle {
    /** No more are summoned into a fight that has had so many. */
    int MOST_CREATURES = 5000;

    int round();

    Field field();

    Moves moves();

    /** The creature whose turn it is, if any. */
    @Nullable
    Combatant current();

    /** Everyone in the fight, the fallen too, in the order in which they joined. */
    List<Combatant> combatants();

    /** Brings a new creature in beside another. */
    void summon(Combatant creature, Combatant beside);

    /** Where a creature's tactics would aim an action from where it stands; null if at nobody. */
    @Nullable
    Aim aim(Combatant user, CompiledAction action);

    /** The melee attack that a creature would make on another from where it stands. */
    @Nullable
    CompiledAction bestStrike(Combatant attacker, Combatant target);

    /** Takes a creature off the field, as one who has escaped. */
    void getAway(Combatant creature);

    /** Lets goals and triggers look at what has just happened. */
    void review();

    /** What an offer gains a creature, less what it costs, as its tactics see it. */
    double merit(Offer offer);
}
