package houserule.tactics;

import houserule.combat.Goals;
import houserule.combat.Morale;
import houserule.game.grid.Square;
import houserule.game.state.Combatant;
import java.util.Comparator;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/** Whom the goals of a fight make a creature go for, guard or leave alone. */
final class Priorities {
    private static final Figure[] NOBODY = {};

    private Priorities() {}

    /** What a creature's stake is multiplied by, for one who is deciding. */
    static double weight(Scene scene, Goals goals, Combatant other) {
        Combatant me = scene.me;
        if (!other.isEnemyOf(me)) {
            return isWard(goals, me, other) ? Weights.A_WARD : 1;
        } else if (goals.hangOn(other)) {
            return Weights.A_GOAL;
        } else if (other.block().isObject() || other.has(Morale.ROUTED) || goals.isLeftAlone(other)) {
            return Weights.NO_DANGER;
        }
        Combatant ward = ward(scene, goals);
        return ward != null && canGetAt(other, ward) ? Weights.A_MENACE : 1;
    }

    /** Whether it would attack an enemy, as far as goals have a say; null where they have none. */
    static @Nullable Boolean allowsAttack(Scene scene, Goals goals, Combatant foe) {
        if (goals.isLeftAlone(foe)) {
            return foe.isPresent()
                    && scene.orders.focus().stream()
                            .anyMatch(name -> foe.identity().answersTo(name.key()));
        }
        return (foe.isPresent() && goals.isSought(foe) && goals.conditionSought(foe) == null) ? Boolean.TRUE : null;
    }

    /** Whether an option could kill an enemy that is wanted alive. A blow at close quarters can be pulled. */
    static boolean risksKilling(Scene scene, Option option, Figure foe, int feet) {
        Goals goals = scene.fight.goals();
        return goals != null
                && foe.hostile
                && Weights.LUCKY_BLOW
                                * foe.suffers(option)
                                * option.action.payload().repeats()
                        >= foe.hp
                && !(option.action.isAttack() && option.action.isMeleeAt(feet))
                && goals.isWantedAlive(foe.creature);
    }

    /** The enemies that are wanted alive, whom an area must be kept off if it could kill them. */
    static Figure[] wantedAlive(Scene scene) {
        Goals goals = scene.fight.goals();
        return goals == null
                ? NOBODY
                : scene.fight.combatants().stream()
                        .filter(other -> other.isPresent() && other.isEnemyOf(scene.me) && goals.isWantedAlive(other))
                        .map(other -> new Figure(other, scene))
                        .toArray(Figure[]::new);
    }

    /** Those on whom a goal hangs equally, as when all must escape, don't guard each other. */
    static boolean isWard(Goals goals, Combatant me, Combatant friend) {
        return goals.hangOn(friend) && (friend.equals(me) || !goals.hangOn(me) || !friend.isInParty());
    }

    /** The nearest other creature of its side that it must keep safe. */
    static @Nullable Combatant ward(Scene scene, Goals goals) {
        Combatant me = scene.me;
        return least(
                scene,
                other -> other.isPresent() && !other.equals(me) && !other.isEnemyOf(me) && isWard(goals, me, other),
                me::distanceTo);
    }

    private static boolean canGetAt(Combatant foe, Combatant ward) {
        return !foe.isIncapacitated()
                && foe.distanceTo(ward)
                        <= foe.bestSpeed() + foe.block().repertoire().reach();
    }

    /**
     * The enemy that its goals send it after: the weakest within so many feet or else the nearest, of those on whom a goal
     * hangs. With none, it is the one that is nearest to its ward, if that is in danger.
     */
    static @Nullable Combatant quarry(Scene scene, Goals goals, int withinFeet) {
        Combatant me = scene.me;
        Combatant prey = least(
                scene,
                other -> Quarry.isOpenTo(scene, other) && goals.hangOn(other) && !isStalled(goals, other),
                other -> {
                    int feet = me.distanceTo(other);
                    return feet > withinFeet
                            ? Weights.OUT_OF_REACH + feet
                            : feet <= Square.FEET && !scene.keepsBack() ? 0 : other.hp();
                });
        Combatant ward = prey == null && me.square() != null ? ward(scene, goals) : null;
        return ward == null
                ? prey
                : least(
                        scene,
                        other -> Quarry.isOpenTo(scene, other)
                                && !other.isIncapacitated()
                                && other.distanceTo(ward) <= Footwork.TOO_CLOSE
                                && me.distanceTo(other) <= withinFeet
                                && (me.distanceTo(other) <= Square.FEET
                                        || scene.partingBlows() <= Weights.BLOWS_FOR_A_WARD * me.hp()),
                        other -> other.distanceTo(ward) + other.hp());
    }

    /** A runner who lies senseless is stopped already. */
    private static boolean isStalled(Goals goals, Combatant creature) {
        return !creature.isConscious() && !goals.isSought(creature);
    }

    static @Nullable Combatant least(Scene scene, Predicate<Combatant> test, ToIntFunction<Combatant> rank) {
        return scene.fight.combatants().stream()
                .filter(test)
                .min(Comparator.comparingInt(rank))
                .orElse(null);
    }
}
