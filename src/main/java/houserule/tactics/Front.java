package houserule.tactics;

import houserule.combat.Route;
import houserule.game.api.AttackRoll;
import houserule.game.grid.Cover;
import houserule.game.grid.Grid;
import houserule.game.grid.Square;
import houserule.game.sheet.TacticsSheet;
import houserule.game.state.Combatant;
import houserule.game.state.Reckoning;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The enemies that stand before a monster which doesn't pick its targets, and its place in the line against them. */
final class Front {
    private Front() {}

    /** The one that it goes for; null if it can get at none on this turn. */
    static @Nullable Combatant opponent(Scene scene) {
        Kit kit = scene.kit;
        int far = Math.max(kit.longestRange, kit.casts ? kit.standoff : 0);
        Combatant near = scene.keepsBack() ? null : opponent(scene, kit.usualRange);
        return near != null ? near : opponent(scene, far);
    }

    private static @Nullable Combatant opponent(Scene scene, int range) {
        Figure[] front = new Figure[scene.foes().length];
        int count = 0;
        int nearest = Integer.MAX_VALUE;
        for (Figure foe : scene.foes()) {
            if (isBefore(scene, foe, range)) {
                front[count++] = foe;
                nearest = Math.min(nearest, foe.feet);
            }
        }
        int reach = Math.max(Square.FEET, scene.me.block().repertoire().reach());
        int depth = nearest <= reach
                ? Math.max(nearest, Math.min(reach, scene.kit.usualRange > reach ? Square.FEET : scene.kit.usualRange))
                : nearest + (scene.keepsBack() ? Weights.DEPTH_OF_A_VOLLEY : Square.FEET);
        int kept = 0;
        for (int i = 0; i < count; i++) {
            if (front[i].feet <= depth) {
                front[kept++] = front[i];
            }
        }
        Figure best = null;
        double most = Double.NEGATIVE_INFINITY;
        for (int i = 0; i < kept; i++) {
            int detour = scene.wits == Wits.BEAST && front[i].feet > nearest ? 1 : 0;
            double appeal = kept == 1 ? 0 : appeal(scene, front[i]) - detour + scene.lot(front[i].creature);
            if (appeal > most) {
                best = front[i];
                most = appeal;
            }
        }
        return best == null ? null : best.creature;
    }

    private static boolean isBefore(Scene scene, Figure foe, int range) {
        Square here = scene.me.square();
        return foe.creature.isConscious()
                && !foe.subdued
                && scene.closest(foe) <= range
                && Quarry.isOpenTo(scene, foe.creature)
                && (here == null
                        || scene.fight.field().cover().ofWalls(here, scene.me.space(), foe.creature) != Cover.TOTAL);
    }

    /** It can't tell armor class or hit points, but it keeps at what it holds, and it sees an opening. The kind look for the sturdy. */
    private static double appeal(Scene scene, Figure foe) {
        Combatant me = scene.me;
        if (foe.creature.escapeDc() > 0 && foe.creature.hasFrom("grappled", me)) {
            return Integer.MAX_VALUE;
        } else if (scene.play == TacticsSheet.Play.KIND) {
            return foe.hp;
        }
        Option blow = scene.kit.routines.length == 0 ? null : scene.kit.routines[0].main;
        if (blow == null || !blow.action.isAttack()) {
            return 0;
        }
        AttackRoll roll = Reckoning.preview(
                Reckoning.attack(me, blow.action, foe.creature, Math.min(foe.feet, scene.kit.usualRange)));
        return roll.isWithAdvantage() ? 2 : roll.isWithDisadvantage() ? -2 : 0;
    }

    /** A way to a square by its target and beside a comrade, if the plain way ends with none at its side. */
    static Route inLine(Scene scene, Footwork footwork, Combatant target, Route plain) {
        Combatant me = scene.me;
        Square here = Objects.requireNonNull(me.square());
        Square at = Objects.requireNonNull(target.square());
        List<Square> way = plain.squares();
        if (!plain.arrives() || way.isEmpty() || hasComradeBeside(scene, way.get(way.size() - 1))) {
            return plain;
        }
        Square best = null;
        int least = plain.feet() / Square.FEET + 2;
        for (int y = at.y() - me.space(); y <= at.y() + target.space(); y++) {
            for (int x = at.x() - me.space(); x <= at.x() + target.space(); x++) {
                int steps = Grid.gap(here.x(), here.y(), 1, x, y, 1);
                if (steps < least
                        && scene.fight.field().isFree(x, y, me)
                        && hasComradeBeside(scene, new Square(x, y))
                        && scene.fight.field().cover().isInLine(me, x, y, target, Square.FEET)) {
                    best = new Square(x, y);
                    least = steps;
                }
            }
        }
        Route dressed = best == null ? null : footwork.round(target, best, scene.mobility);
        return dressed == null || footwork.runsAGauntlet(dressed, target) ? plain : dressed;
    }

    private static boolean hasComradeBeside(Scene scene, Square square) {
        Combatant me = scene.me;
        for (int y = square.y() - 1; y <= square.y() + me.space(); y++) {
            for (int x = square.x() - 1; x <= square.x() + me.space(); x++) {
                Combatant other = scene.fight.field().at(x, y);
                if (other != null && !other.equals(me) && !other.isEnemyOf(me) && !other.isIncapacitated()) {
                    return true;
                }
            }
        }
        return false;
    }
}
