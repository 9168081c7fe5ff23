package houserule.tactics;

import houserule.game.action.Use;
import houserule.game.grid.Cover;
import houserule.game.grid.Square;
import houserule.game.sheet.Barred;
import houserule.game.state.Aim;
import houserule.game.state.BasicActions;
import houserule.game.state.Combatant;
import houserule.game.state.Costs;
import houserule.game.state.Field;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds a place to hide, for a creature that can do that with a bonus action and so shoot with advantage. */
final class Hiding {
    /** The rules are asked about only so many squares. */
    private static final int MOST_ASKED = 6;

    private Hiding() {}

    /** The cover that walls and the ground would give it from an enemy, at a square. */
    static Cover coverAt(Scene scene, Square square, Figure foe) {
        Combatant me = scene.me;
        Square real = me.square();
        Square from = foe.creature.square();
        if (from == null || me.host() != null) {
            return Cover.NONE;
        }
        me.suppose(square);
        Cover cover = scene.fight.field().cover().ofWalls(from, foe.creature.space(), me);
        me.stopSupposing(real);
        return cover;
    }

    /** Ducks out of view and hides, if that is worth more than another use of its bonus action. True if it tried. */
    static boolean duck(Scene scene, Footwork footwork, double toBeat) {
        Combatant me = scene.me;
        Option hide = scene.kit.hide;
        if (hide == null
                || scene.isNovice()
                || scene.kit.singleMinded
                || !scene.keepsBack()
                || scene.mobility == 0
                || me.host() != null
                || toBeat >= Weights.HIDING * scene.kit.threat
                || scene.activeFoes() == 0
                || scene.partingBlows() > 0
                || me.cannot(Barred.BE_SEEN)
                || me.cannot(Barred.BE_NOTICED)
                || Costs.obstacle(me, hide.action) != null) {
            return false;
        }
        Square spot = spot(scene, footwork);
        if (spot == null) {
            return false;
        }
        footwork.slipAway(scene, spot);
        return spot.equals(me.square()) && Use.take(me, hide.action, Aim.at(me));
    }

    private static @Nullable Square spot(Scene scene, Footwork footwork) {
        Combatant me = scene.me;
        boolean open = scene.fight.field().grid().isOpen();
        List<Combatant> screens = new ArrayList<>(0);
        for (Figure friend : scene.friends()) {
            if (friend.creature.isConscious() && friend.creature.size().compareTo(me.size()) > 0) {
                screens.add(friend.creature);
            }
        }
        if (open && screens.isEmpty()) {
            return null;
        }
        List<Square> likely = new ArrayList<>();
        scene.fight.paths().around(me, scene.mobility, (x, y, feet) -> {
            Square square = new Square(x, y);
            if (likely.size() < MOST_ASKED
                    && !footwork.isHazard(x, y)
                    && (isBehindAFriend(scene, square, screens) || (!open && isBehindAWall(scene, square)))) {
                likely.add(square);
            }
        });
        Square real = me.square();
        for (Square square : likely) {
            me.suppose(square);
            boolean allowed = BasicActions.refusal(me, BasicActions.HIDE, null) == null;
            me.stopSupposing(real);
            if (allowed) {
                return square;
            }
        }
        return null;
    }

    private static boolean isBehindAWall(Scene scene, Square square) {
        for (Figure foe : scene.foes()) {
            if (foe.isActive() && coverAt(scene, square, foe).compareTo(Cover.THREE_QUARTERS) < 0) {
                return false;
            }
        }
        return true;
    }

    private static boolean isBehindAFriend(Scene scene, Square square, List<Combatant> screens) {
        Combatant foe = scene.foes()[0].creature;
        for (Combatant friend : screens) {
            if (Field.feetBetween(scene.me, square, friend) <= Square.FEET
                    && Field.feetBetween(scene.me, square, foe) > friend.distanceTo(foe)) {
                return true;
            }
        }
        return false;
    }
}
