package houserule.game.state;

import houserule.game.api.Action;
import houserule.game.api.event.BasicAction;
import houserule.game.api.question.BasicActionAllowed;
import houserule.game.grid.Cover;
import houserule.game.grid.Square;
import houserule.game.log.LogEntry;
import houserule.game.sheet.Barred;
import houserule.game.sheet.EndsOn;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The things that anyone can do with an action. Rules say what each is, so these are only the names that tactics know. */
public final class BasicActions {
    public static final String DASH = "dash";
    public static final String DISENGAGE = "disengage";
    public static final String DODGE = "dodge";
    public static final String HIDE = "hide";
    public static final String GRAPPLE = "grapple";
    public static final String SHOVE = "shove";
    public static final String PUSH = "push";
    public static final String ESCAPE = "escape";
    public static final String FIRST_AID = "first-aid";
    public static final String HELP = "help";
    public static final String READY = "ready";
    public static final String MOUNT = "mount";
    public static final String CARRY = "carry";

    /** These two are moves, which tactics must steer. */
    public static final Set<String> MOVES = Set.of("move", "teleport");

    /** What a limited action can be, besides one weapon attack. */
    public static final Set<String> LIMITED = Set.of(DASH, DISENGAGE, HIDE);

    private static final Set<String> AIMED = Set.of(GRAPPLE, SHOVE, PUSH, FIRST_AID, HELP, MOUNT, CARRY);

    private BasicActions() {}

    public static boolean needsATarget(String name) {
        return AIMED.contains(name);
    }

    /** Whether it can only be done to a creature within 5 feet. */
    public static boolean needsATouch(String name) {
        return name.equals(GRAPPLE) || name.equals(SHOVE) || name.equals(PUSH);
    }

    /** The same as the other {@code take}, or else a move of so many feet. */
    public static void take(Combatant creature, String name, @Nullable Combatant target, int feet) {
        Battle battle = creature.game().battle();
        if (!MOVES.contains(name)) {
            take(creature, name, target);
        } else if (battle != null) {
            battle.moves().relocate(creature, feet, name.equals("teleport"));
        }
    }

    /** Why a creature may not take one; null if it may. */
    public static @Nullable String refusal(Combatant creature, String name, @Nullable Combatant target) {
        return terms(creature, name, target, null).refusal();
    }

    /** Whether a creature may take one, and what that takes. */
    public static BasicActionAllowed terms(
            Combatant creature, String name, @Nullable Combatant target, @Nullable Action using) {
        return creature.game().ask(new BasicActionAllowed(creature, name, target, using));
    }

    /** Has the rules carry one out, or tells why they won't. Whatever it costs has been paid. */
    public static void take(Combatant creature, String name, @Nullable Combatant target) {
        takeWith(creature, name, target, null);
    }

    /** What stands between a creature and the target of a basic action, whatever the rules say; null if nothing does. */
    public static @Nullable String obstacle(Combatant creature, String name, Combatant target) {
        if (needsATarget(name) && isWalledOff(creature, target)) {
            return "a wall is in the way";
        } else if (needsATouch(name) && Targeting.areApart(creature, target)) {
            return "nothing reaches " + target.name() + " from where it is";
        }
        return needsATouch(name) && creature.sourcesBarring(Barred.HARM_SOURCE).contains(target)
                ? "it can't bring itself to harm " + target.name()
                : null;
    }

    private static boolean isWalledOff(Combatant creature, Combatant target) {
        Battle battle = creature.game().battle();
        Square at = creature.square();
        return battle != null
                && at != null
                && creature.isOnItsTurn()
                && battle.field().cover().ofWalls(at, creature.space(), target) == Cover.TOTAL;
    }

    /** The same, with an attack or a spell. */
    public static void takeWith(Combatant creature, String name, @Nullable Combatant target, @Nullable Action using) {
        GameState game = creature.game();
        String obstacle = target == null ? null : obstacle(creature, name, target);
        String refusal = obstacle != null
                ? obstacle
                : terms(creature, name, target, using).refusal();
        if (refusal == null) {
            game.tell(new BasicAction(creature, name, target, using));
            if (needsATouch(name)) {
                creature.turn().recordAttack(null);
                creature.effects().endOn(EndsOn.ATTACKING);
            }
        } else if (game.log().on()) {
            game.log()
                    .add(
                            LogEntry.Type.ACTION,
                            creature,
                            creature.name() + " can't " + name.replace('-', ' ') + ": " + refusal + ".");
        }
    }
}
