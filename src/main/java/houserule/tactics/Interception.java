package houserule.tactics;

import houserule.combat.Fight;
import houserule.combat.Goals;
import houserule.combat.Landmark;
import houserule.combat.Route;
import houserule.game.grid.Crossing;
import houserule.game.grid.Grid;
import houserule.game.grid.Square;
import houserule.game.sheet.Ability;
import houserule.game.sheet.Maneuver;
import houserule.game.state.Combatant;
import houserule.game.state.Field;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** How a fighter stops an enemy that runs for a place: it holds a narrow part of the way, or heads the runner off. */
final class Interception {
    /** A way this many squares wide, or less, can be held. */
    private static final int NARROW = 2;

    private final Scene scene;
    private final Combatant me;
    private final Fight fight;
    private final Field field;
    private final Combatant runner;
    private final List<Square> place;

    private Interception(Scene scene, Combatant runner, Landmark place) {
        this.scene = scene;
        this.runner = runner;
        me = scene.me;
        fight = scene.fight;
        field = fight.field();
        this.place = place.on(field.grid());
    }

    /** True if it has taken up its post, or is on its way there, so that it should move no more on this turn. */
    static boolean play(Scene scene, Goals goals) {
        Combatant me = scene.me;
        if (scene.mobility == 0
                || scene.isNovice()
                || !canHoldAWay(scene, scene.self())
                || !scene.orders.focus().isEmpty()) {
            return false;
        }
        Combatant runner = Priorities.least(
                scene,
                other -> other.isEnemyOf(me)
                        && !other.isIncapacitated()
                        && other.host() == null
                        && other.bestSpeed() > 0
                        && other.flySpeed() == 0
                        && goals.destination(other) != null,
                other -> Objects.requireNonNull(goals.destination(other))
                        .stepsFrom(other, scene.fight.field().grid()));
        return runner != null
                && new Interception(scene, runner, Objects.requireNonNull(goals.destination(runner))).intercept();
    }

    private static boolean canHoldAWay(Scene scene, Figure figure) {
        Combatant creature = figure.creature;
        Goals goals = scene.fight.goals();
        return figure.isActive()
                && !figure.kit.singleMinded
                && !figure.kit.fightsAtRange
                && creature.host() == null
                && creature.score(Ability.INT) >= Weights.WITS_TO_BLOCK
                && (goals == null || !goals.hangOn(creature));
    }

    private boolean intercept() {
        Square here = Objects.requireNonNull(me.square());
        field.vacate(me);
        Route way = place.isEmpty() ? null : fight.paths().find(runner, Landmark.goal(place, runner.space()));
        field.settle(me);
        if (way == null || !way.arrives()) {
            return false;
        }
        boolean inTheWay = way.squares().stream().anyMatch(step -> isUnder(step, here));
        if (inTheWay && canBeHeld(here)) {
            return true;
        } else if (scene.pressure() > 0) {
            return false;
        }
        Route route = toAPost(way, true);
        if (route == null && me.distanceTo(runner) > scene.mobility + me.bestSpeed() + Square.FEET) {
            route = toAPost(way, false);
        }
        if (route == null) {
            return false;
        }
        me.tell("moves to cut off " + runner.name() + ".");
        if (route.feet() > scene.mobility) {
            new Evasion(scene).take(Maneuver.DASH, true);
        }
        fight.movement().walk(me, route);
        return true;
    }

    private boolean isUnder(Square step, Square corner) {
        return Grid.gap(step.x(), step.y(), runner.space(), corner.x(), corner.y(), me.space()) == 0;
    }

    /** The way to the first square of the runner's that it can get to in time: a narrow one that nobody is nearer to, or any. */
    private @Nullable Route toAPost(Route way, boolean narrow) {
        Square here = Objects.requireNonNull(me.square());
        for (int i = 0; i < way.squares().size(); i++) {
            Square post = way.squares().get(i);
            int turns = (way.costs().get(i) - 1) / (2 * runner.bestSpeed());
            int feet = scene.mobility + (1 + 2 * turns) * me.bestSpeed();
            if (feetTo(me, post) <= feet
                    && !post.equals(here)
                    && field.isFree(post.x(), post.y(), me)
                    && (!narrow || canBeHeld(post))
                    && !new Footwork(me, fight).isHazard(post.x(), post.y())) {
                Route route = new Evasion(scene).wayTo(List.of(post), 1);
                if (route.arrives() && route.feet() <= feet) {
                    return route;
                }
            }
        }
        return null;
    }

    private static int feetTo(Combatant creature, Square square) {
        Square at = Objects.requireNonNull(creature.square());
        return Square.FEET * Grid.gap(at.x(), at.y(), creature.space(), square.x(), square.y(), 1);
    }

    /** Whether its side has enough fighters to bar the way there, and it is among the nearest of them. */
    private boolean canBeHeld(Square post) {
        int width = width(post);
        if (width > NARROW) {
            return false;
        }
        // One that stands beside the post has narrowed it already.
        int[] feet = Arrays.stream(scene.friends())
                .filter(friend -> !friend.creature.equals(me))
                .filter(friend -> canHoldAWay(scene, friend) && friend.creature.square() != null)
                .mapToInt(friend -> feetTo(friend.creature, post))
                .filter(far -> far > Square.FEET)
                .toArray();
        return feet.length + 1 >= width
                && Arrays.stream(feet).filter(far -> far < feetTo(me, post)).count() < width;
    }

    /** How many of its kind it takes to bar the way at a square, with those that stand there already. */
    private int width(Square at) {
        int squares = Math.min(1 + room(at, 1, 0) + room(at, -1, 0), 1 + room(at, 0, 1) + room(at, 0, -1));
        if (place.contains(at)) {
            squares = (int) Math.min(
                    squares,
                    place.stream().filter(each -> !isHeld(each.x(), each.y())).count());
        }
        return Math.max(1, squares - me.space() + 1);
    }

    /** The squares beside one, in a straight line, that the runner could use. It stops counting once that is too many. */
    private int room(Square at, int dx, int dy) {
        Grid grid = field.grid();
        int count = 0;
        for (int x = at.x(), y = at.y(); count <= NARROW + me.space(); x += dx, y += dy, count++) {
            if (Crossing.door(grid, x, y, dx, dy, 1) == Crossing.WALL
                    || isHeld(x + dx, y + dy)
                    || grid.terrain(x + dx, y + dy).damage() != null
                    || grid.level(x + dx, y + dy, 1) < grid.level(at.x(), at.y(), 1) - 1) {
                break;
            }
        }
        return count;
    }

    private boolean isHeld(int x, int y) {
        Combatant there = field.at(x, y);
        return there != null && !there.equals(me) && there.isEnemyOf(runner) && !there.isDown();
    }
}
