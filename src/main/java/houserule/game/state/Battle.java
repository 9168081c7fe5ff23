package houserule.game.state;

import houserule.game.api.Offer;
import houserule.game.block.CompiledAction;
import houserule.game.grid.Square;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The fight that is going on, as far as the game's actions need it. The turn loop is behind this. */
public interface Battle {
    /** No more are summoned into a fight that has had so many. */
    int MOST_CREATURES = 5000;

    int round();

    Field field();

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

    /** Moves a creature up to so many feet, where its tactics would, and provokes nothing. */
    void relocate(Combatant creature, int feet, boolean teleport);

    /** The same as a walk or a flight, which provokes attacks. */
    void stride(Combatant creature, int feet);

    /** Has a creature spend the movement that it has left on coming next to another. */
    void approach(Combatant creature, Combatant other);

    /** Has a creature spend the movement that it has left on getting to a square. */
    void walkTo(Combatant creature, Square square);

    /** Two creatures teleport to each other's squares, if each has room there. */
    void swap(Combatant one, Combatant other);

    /** A creature teleports to the nearest free and harmless square beside another, if there is one. */
    void teleportBeside(Combatant creature, Combatant other);

    /** The mark, for the rest of the turn, of one that tried to teleport to a square that is not free. */
    String BLOCKED_ARRIVAL = "blocked-arrival";

    void teleportTo(Combatant creature, Square square);

    /** Has a creature spend the movement that it has left on getting away from another. */
    void flee(Combatant creature, Combatant from);

    /** The melee attack that a creature would make on another from where it stands. */
    @Nullable
    CompiledAction bestStrike(Combatant attacker, Combatant target);

    /** Lets goals and triggers look at what has just happened. */
    void review();

    /** What an offer gains a creature, less what it costs, as its tactics see it. */
    double merit(Offer offer);

    /** Has a creature spend the movement that it has left on going one way. */
    void wander(Combatant creature, int dx, int dy);
}
