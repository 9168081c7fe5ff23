package houserule.tactics;

import houserule.combat.Fight;
import houserule.combat.Goals;
import houserule.combat.Landmark;
import houserule.combat.Route;
import houserule.game.grid.Square;
import houserule.game.sheet.Maneuver;
import houserule.game.sheet.Takes;
import houserule.game.state.BasicActions;
import houserule.game.state.Combatant;
import houserule.game.state.ForcedMoves;
import org.jspecify.annotations.Nullable;

/** How a creature fetches a friend who must reach a place, and can't walk there. */
final class Rescue {
    private final Scene scene;
    private final Combatant me;
    private final Fight fight;
    private final Goals goals;

    Rescue(Scene scene, Goals goals) {
        this.scene = scene;
        this.goals = goals;
        me = scene.me;
        fight = scene.fight;
    }

    /** The friend that it carries toward a place, or null. */
    @Nullable
    Combatant burden() {
        return ForcedMoves.inTow(me).stream()
                .filter(held -> !held.isEnemyOf(me) && goals.destination(held) != null)
                .findFirst()
                .orElse(null);
    }

    /** Goes to such a friend and picks it up, if nobody is better placed to. True if it set out. */
    boolean fetch() {
        Combatant friend = scene.mobility == 0 || burden() != null
                ? null
                : Priorities.least(scene, other -> isStranded(other) && me.equals(bearerOf(other)), me::distanceTo);
        if (friend == null) {
            return false;
        }
        Footwork footwork = new Footwork(me, fight);
        Route way = footwork.toward(friend, Square.FEET);
        if (!way.arrives()) {
            return false;
        } else if (way.feet() > me.turn().feetLeft()) {
            new Evasion(scene).take(Maneuver.DASH, true);
        }
        footwork.close(way, friend, Square.FEET);
        if (me.distanceTo(friend) <= Square.FEET && me.take(Takes.ACTION)) {
            BasicActions.take(me, BasicActions.CARRY, friend);
        }
        return true;
    }

    /** Whoever is carried has arrived once its bearer has. */
    void deliver() {
        Combatant burden = burden();
        Landmark place = burden == null ? null : goals.destination(burden);
        if (burden != null && place != null && place.stepsFrom(me, fight.field().grid()) == 0) {
            goals.passThrough(burden, place);
        }
    }

    private boolean isStranded(Combatant friend) {
        return friend.isPresent()
                && !friend.isEnemyOf(me)
                && friend.host() == null
                && friend.escapeDc() == 0
                && (!friend.isConscious() || friend.block().sheet().speed() + friend.bestSpeed() == 0)
                && goals.destination(friend) != null;
    }

    /** The nearest who could carry it; null while a healer is near enough to get it back on its own feet. */
    private @Nullable Combatant bearerOf(Combatant friend) {
        Combatant healer = friend.isDown()
                ? Priorities.least(scene, other -> isAble(other) && other.canHealOthers(), friend::distanceTo)
                : null;
        return healer != null && friend.distanceTo(healer) <= healer.bestSpeed() + Square.FEET
                ? null
                : Priorities.least(
                        scene,
                        other -> isAble(other)
                                && ForcedMoves.inTow(other).isEmpty()
                                && BasicActions.refusal(other, BasicActions.CARRY, friend) == null,
                        friend::distanceTo);
    }

    private boolean isAble(Combatant friend) {
        return !friend.isEnemyOf(me)
                && !friend.isIncapacitated()
                && friend.bestSpeed() > 0
                && !friend.block().sheet().familiar()
                && !friend.body().own().tactics().holdPosition();
    }
}
