package houserule.rules.sandbox;

import houserule.game.api.Blow;
import houserule.game.api.Creature;
import houserule.game.block.CompiledAction;
import houserule.game.log.RuleName;
import houserule.game.sheet.Takes;
import houserule.game.state.ActiveEffect;
import houserule.game.state.Combatant;
import houserule.game.state.GameState;
import houserule.input.Names;

/**
 * Tells whether a house rule's calls do anything. A method that is named like one of the game's, and takes what that is
 * called on and given, is asked just before it.
 */
public final class WatchedCalls {
    private WatchedCalls() {}

    /** The site is the call's name if it should be reported when it never works, and else empty. */
    public static void record(int worked, int line, String site) {
        Scope.record(worked != 0, line, site);
    }

    public static boolean grant(Creature creature, Takes part) {
        return part == Takes.REACTION || creature.isOnItsTurn();
    }

    public static boolean addMovement(Creature creature, int feet) {
        return creature.isOnItsTurn();
    }

    public static boolean giveUp(Creature creature, Takes part) {
        return !creature.isOnItsTurn();
    }

    public static boolean prefer(Creature creature, String action) {
        return !Combatant.of(creature)
                .block()
                .repertoire()
                .named(Names.key(action))
                .isEmpty();
    }

    public static boolean regain(Creature creature, String resource) {
        return creature.maxOf(resource) > 0;
    }

    public static boolean lose(Creature creature, String condition) {
        Combatant bearer = Combatant.of(creature);
        ActiveEffect effect = bearer.effects().find(Names.key(condition));
        if (effect != null && bearer.health().follows(effect)) {
            notice("could not end " + effect.name()
                    + ", which follows from hit points. Heal the creature or, on Dropping, write stayAwake().");
            return false;
        }
        return effect != null;
    }

    private static void notice(String what) {
        GameState game = Scope.game();
        RuleName rule = game.firing();
        if (rule != null && Scope.isWatched(rule)) {
            game.notice("The rule " + Names.quote(rule.name()) + " of " + rule.file() + " " + what);
        }
    }

    public static boolean failDeathSaves(Creature creature, int count) {
        return count > 0 && Combatant.of(creature).health().deathSaves() != null;
    }

    public static boolean stabilize(Creature creature) {
        return creature.isDying();
    }

    public static boolean cancel(Blow blow) {
        if (blow.isAttack() && bringsMore(blow)) {
            notice("cancelled a hit's damage, but not what comes with it. For both, write cancelWithRiders().");
        }
        return !blow.isEmpty();
    }

    private static boolean bringsMore(Blow blow) {
        CompiledAction action = blow.action() == null ? null : CompiledAction.of(blow.action());
        return action != null
                && (!action.parts().onTarget().isEmpty()
                        || action.riders().stream()
                                .anyMatch(rider -> !rider.parts().onTarget().isEmpty()));
    }
}
