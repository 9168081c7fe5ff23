package houserule.rules.sandbox;

import houserule.game.api.Blow;
import houserule.game.api.Creature;
import houserule.game.block.CompiledAction;
import houserule.game.log.RuleName;
import houserule.game.sheet.Takes;
import houserule.game.state.Combatant;
import houserule.game.state.GameState;
import houserule.input.Names;

/**
 * Tells whether a house rule's calls do anything. A method that is named like one of the game's, and takes what that is
 * called on and given, is asked just before it.
 */
public final class WatchedCalls {
    private WatchedCalls() {}

    /** @param site the call's name, if it should be reported when it never works; else empty */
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
        return creature.has(condition);
    }

    public static boolean failDeathSaves(Creature creature, int count) {
        return count > 0 && Combatant.of(creature).health().deathSaves() != null;
    }

    public static boolean stabilize(Creature creature) {
        return creature.isDying();
    }

    public static boolean cancel(Blow blow) {
        GameState game = Scope.game();
        RuleName rule = game.firing();
        if (rule != null && Scope.isWatched(rule) && blow.isAttack() && bringsMore(blow)) {
            game.notice("The rule " + Names.quote(rule.name()) + " of " + rule.file()
                    + " cancelled a hit's damage, but not what comes with it. For both, write cancelWithRiders().");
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
