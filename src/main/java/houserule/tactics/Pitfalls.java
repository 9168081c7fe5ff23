package houserule.tactics;

import houserule.combat.Fight;
import houserule.combat.Route;
import houserule.game.grid.Square;
import houserule.game.sheet.Ability;
import houserule.game.sheet.Barred;
import houserule.game.state.BasicActions;
import houserule.game.state.Combatant;
import houserule.game.state.Field;
import houserule.game.state.ForcedMoves;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Turns the terrain on an enemy: what it is worth to force one somewhere, and the shove or the drag that does it. */
final class Pitfalls {
    /** Only so many of the nearest enemies are sized up for a shove. */
    private static final int MOST_TRIED = 3;

    /** The Intelligence that it takes to think of it. */
    private static final int LEAST_WITS = 5;

    private Pitfalls() {}

    /** A square to shove an enemy from, with the way there. */
    record Shove(Combatant target, @Nullable Route way, double worth) {}

    static boolean areAbout(Fight fight) {
        Field field = fight.field();
        return field.hasGrid() && (field.grid().hasHazards() || field.grid().hasRelief());
    }

    /** What it is worth to push a figure so many feet, from where the decider would stand at a distance. */
    static double ofPush(Scene scene, Figure target, int distance, int feet) {
        Square from = areAbout(scene.fight) && !scene.isNovice() ? scene.standpoint(target, distance) : null;
        if (from == null) {
            return 0;
        }
        scene.placeMatters = true;
        return worth(scene, target, scene.fight.field().forced().line(scene.me, from, target.creature, feet));
    }

    /** The harm that lies along some squares, and the turns that it would take to climb back. */
    private static double worth(Scene scene, Figure target, List<Square> line) {
        if (line.isEmpty()) {
            return 0;
        }
        ForcedMoves forced = scene.fight.field().forced();
        Combatant other = target.creature;
        Square here = Objects.requireNonNull(other.square());
        Square end = line.get(line.size() - 1);
        double already = scene.fight.field().ground().harm(other, here.x(), here.y(), other.altitude());
        double harm = Math.max(0, forced.harm(other, line) - already);
        int climb = forced.drop(other, end) * (other.climbSpeed() > 0 ? 1 : 2);
        // With nobody else to fight, an enemy in a pit is only further away.
        double rounds = target.kit.fightsAtRange || scene.activeFoes() < 2
                ? 0
                : Math.min(scene.horizon(), climb / (double) Math.max(Square.FEET, other.bestSpeed()));
        double delay = forced.chanceToGoOver(other, end) * rounds * target.threat;
        return Math.min(target.stake, Math.min(harm, target.hp) * target.stake / Math.max(1, target.hp) + delay);
    }

    private static boolean isCunning(Scene scene) {
        return !scene.kit.singleMinded
                && !scene.isNovice()
                && scene.me.score(Ability.INT) >= LEAST_WITS
                && !scene.orders.forbids(BasicActions.PUSH);
    }

    /** The best shove that is worth more than something else; null if there is none. */
    static @Nullable Shove shove(Scene scene, Footwork footwork, double toBeat) {
        Combatant me = scene.me;
        if (me.square() == null || !isCunning(scene)) {
            return null;
        }
        Shove best = null;
        Figure[] foes = scene.foes();
        for (int i = 0; i < Math.min(MOST_TRIED, foes.length) && foes[i].feet <= scene.mobility + Square.FEET; i++) {
            if (!foes[i].creature.isDown()
                    && !me.sourcesBarring(Barred.HARM_SOURCE).contains(foes[i].creature)
                    && BasicActions.refusal(me, BasicActions.PUSH, foes[i].creature) == null) {
                Shove shove = shove(scene, footwork, foes[i], best == null ? toBeat : best.worth);
                best = shove == null ? best : shove;
            }
        }
        return best;
    }

    private static @Nullable Shove shove(Scene scene, Footwork footwork, Figure foe, double toBeat) {
        Combatant me = scene.me;
        Combatant other = foe.creature;
        Field field = scene.fight.field();
        Square at = Objects.requireNonNull(other.square());
        double wins = other.isIncapacitated() ? 1 : Forecast.toOverpower(me, BasicActions.PUSH, other, "pushed");
        Shove best = null;
        for (int y = at.y() - me.space(); y <= at.y() + other.space(); y++) {
            for (int x = at.x() - me.space(); x <= at.x() + other.space(); x++) {
                Square from = new Square(x, y);
                boolean stays = from.equals(me.square());
                if (!field.isFree(x, y, me)
                        || (stays ? foe.feet > Square.FEET : scene.mobility == 0)
                        || !field.cover().isInLine(me, x, y, other, Square.FEET)
                        || other.isFlying()) {
                    continue;
                }
                double worth = wins * worth(scene, foe, field.forced().line(me, from, other, Square.FEET))
                        - (stays ? 0 : Weights.A_FOOT + scene.partingBlowsAt(from));
                if (worth > (best == null ? toBeat : best.worth)) {
                    Route way = stays ? null : footwork.round(other, from, scene.mobility);
                    best = stays || way != null ? new Shove(other, way, worth) : best;
                }
            }
        }
        return best;
    }

    /** Swings each enemy that it holds to the worst square for that enemy, if any is worse than where it is. */
    static void drag(Scene scene) {
        Combatant me = scene.me;
        Square here = me.square();
        if (here == null || !isCunning(scene) || scene.mobility == 0) {
            return;
        }
        for (Combatant held : ForcedMoves.inTow(me)) {
            Figure foe = new Figure(held, scene);
            List<Square> best = List.of();
            double most = 1;
            for (int y = here.y() - held.space(); y <= here.y() + me.space() && scene.isFairGame(held); y++) {
                for (int x = here.x() - held.space(); x <= here.x() + me.space(); x++) {
                    Square to = new Square(x, y);
                    double worth = scene.fight.field().isFree(x, y, held) ? worth(scene, foe, List.of(to)) : 0;
                    List<Square> way = worth > most ? scene.fight.movement().swing(me, held, to) : List.of();
                    if (!way.isEmpty()) {
                        best = way;
                        most = worth;
                    }
                }
            }
            if (!best.isEmpty()) {
                scene.fight.movement().drag(me, held, best);
            }
        }
    }
}
