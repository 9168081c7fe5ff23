package houserule.tactics;

import houserule.combat.Fight;
import houserule.combat.Paths;
import houserule.combat.Route;
import houserule.game.grid.Cover;
import houserule.game.grid.Crossing;
import houserule.game.grid.Grid;
import houserule.game.grid.Square;
import houserule.game.sheet.Barred;
import houserule.game.sheet.Light;
import houserule.game.sheet.Takes;
import houserule.game.sheet.ZoneSheet;
import houserule.game.state.BasicActions;
import houserule.game.state.Combatant;
import houserule.game.state.Field;
import houserule.game.state.Ground;
import houserule.game.state.Zone;
import java.util.List;
import java.util.Objects;
import java.util.function.IntBinaryOperator;
import org.jspecify.annotations.Nullable;

/** Where a creature goes on a grid: up to a target, out of harm's way, or into the air. */
final class Footwork {
    /** A creature walks this many feet out of its way for each square of a harmful zone. */
    static final int DREAD = 30;

    /** One that fights at range gives ground to enemies this near, and no further than twice this. */
    static final int TOO_CLOSE = 15;

    /** Ruling: a teleport of up to so many feet needs a square that it can see, and a longer one is made from memory. */
    static final int FURTHEST_BLINK = 120;

    private static final int SAFE_HEIGHT = 4;

    /** The mark by which any rule can tell tactics that a teleport must end in dim light or darkness. */
    private static final String KEEPS_TO_GLOOM = "keeps-to-gloom";

    private final Combatant me;
    private final Fight fight;
    private final Field field;

    Footwork(Combatant me, Fight fight) {
        this.me = me;
        this.fight = fight;
        field = fight.field();
    }

    /** A way to within so many feet of a target, around harmful zones and other enemies where there is one. */
    Route toward(Combatant target, int withinFeet) {
        if (field.zones().isEmpty()) {
            Route direct = fight.paths().toward(me, target, withinFeet);
            if (!me.block().sheet().improvises() || !runsAGauntlet(direct, target)) {
                return direct;
            }
        }
        Paths.Goal near = Paths.within(me, target, withinFeet);
        return fight.paths().find(me, new Paths.Goal() {
            @Override
            public boolean isMet(int x, int y) {
                return near.isMet(x, y);
            }

            @Override
            public int stepsLeft(int x, int y) {
                return near.stepsLeft(x, y);
            }

            @Override
            public int dread(int x, int y) {
                return isHazard(x, y) ? DREAD : guardOf(x, y, target) == null ? 0 : 1;
            }
        });
    }

    boolean isWalledOff(Combatant other) {
        Square here = me.square();
        return here != null && field.cover().ofWalls(here, me.space(), other) == Cover.TOTAL;
    }

    /** No way round the walls to a creature's side is shorter. Off a map it is 0. */
    int leastFeetTo(Combatant other) {
        Square here = me.square();
        return here == null || other.square() == null || field.grid().isOpen()
                ? 0
                : Square.FEET * Paths.within(me, other, Square.FEET).stepsLeft(here.x(), here.y());
    }

    /** A way of at most so many feet to a square, which neither leaves a target's reach nor meets other harm; or null. */
    @Nullable
    Route round(Combatant target, Square to, int mostFeet) {
        int reach = target.block().repertoire().reach();
        boolean provokes = reach > 0 && me.turn().provokes() && target.canTake(Takes.REACTION);
        boolean engaged = provokes && me.distanceTo(target) <= reach;
        Route way = fight.paths().find(me, new Paths.Goal() {
            @Override
            public boolean isMet(int x, int y) {
                return stepsLeft(x, y) == 0;
            }

            @Override
            public int stepsLeft(int x, int y) {
                return Grid.gap(x, y, 1, to.x(), to.y(), 1);
            }

            @Override
            public int dread(int x, int y) {
                boolean outside = provokes && Field.feetBetween(me, new Square(x, y), target) > reach;
                return isHazard(x, y) || (engaged && outside) ? DREAD : outside ? 1 : 0;
            }
        });
        boolean inside = engaged;
        for (Square step : way.squares()) {
            boolean near = provokes && Field.feetBetween(me, step, target) <= reach;
            if ((inside && !near) || isHazard(step.x(), step.y())) {
                return null;
            }
            inside = near;
        }
        return way.arrives() && way.feet() <= mostFeet ? way : null;
    }

    /** Whether a route passes an enemy that it then leaves behind. */
    boolean runsAGauntlet(Route route, Combatant target) {
        List<Square> way = route.squares();
        for (int i = 0; i < way.size() - 1 && i < me.bestSpeed() / Square.FEET && route.arrives(); i++) {
            Combatant guard = guardOf(way.get(i).x(), way.get(i).y(), target);
            if (guard != null && Field.feetBetween(me, way.get(way.size() - 1), guard) > Square.FEET) {
                return true;
            }
        }
        return false;
    }

    /** An enemy beside a square, other than the one that it is heading for. */
    private @Nullable Combatant guardOf(int x, int y, Combatant target) {
        int size = me.space();
        for (int row = y - 1; row <= y + size; row++) {
            for (int column = x - 1; column <= x + size; column++) {
                Combatant other = field.at(column, row);
                if (other != null && !other.equals(target) && other.isEnemyOf(me) && !other.isDown()) {
                    return other;
                }
            }
        }
        return null;
    }

    /** Follows a route and then, if it flies, rises or sinks until the target is within so many feet. */
    void close(Route route, Combatant target, int withinFeet) {
        fight.movement().walk(me, route);
        if (!route.arrives() && !me.isIncapacitated()) {
            fight.movement().openOnAnEnemy(me);
        }
        if (me.altitude() == target.altitude() || me.distanceTo(target) <= withinFeet) {
            return;
        }
        Square here = me.square();
        if (!Ground.flies(me)) {
            // Where there is no room beside its target, it fights from the wall.
            if (here != null && Field.feetBetween(me, here, target.altitude(), target) <= withinFeet) {
                int off = withinFeet / Square.FEET - 1;
                fight.movement()
                        .climbTo(
                                me,
                                target.altitude() > me.altitude()
                                        ? target.altitude() - me.space() - off
                                        : target.altitude() + target.space() + off);
            }
        } else if (route.arrives()) {
            int squares = (me.distanceTo(target) - withinFeet) / Square.FEET;
            int climb = target.altitude() - me.altitude();
            boolean lands = !target.isFlying() && withinFeet <= 2 * Square.FEET;
            int height = lands && !Strafing.suits(me, fight)
                    ? target.altitude()
                    : me.altitude() + Math.max(-squares, Math.min(squares, climb));
            fight.movement().flyTo(me, height);
        }
    }

    boolean isHazard(int x, int y) {
        if (field.grid().hasHazards()
                && field.ground().harm(me, x, y, field.ground().altitudeAt(me, x, y, Ground.flies(me))) > 0) {
            return true;
        }
        List<Zone> zones = field.zones();
        int last = me.space() - 1;
        for (int i = 0; i < zones.size(); i++) {
            Zone zone = zones.get(i);
            if (isHazard(zone)
                    && (zone.covers(x, y)
                            || (last > 0
                                    && (zone.covers(x + last, y)
                                            || zone.covers(x, y + last)
                                            || zone.covers(x + last, y + last))))) {
                return true;
            }
        }
        return false;
    }

    private boolean isHazard(Zone zone) {
        List<ZoneSheet.Trigger> on = zone.sheet().on();
        boolean strikes = on.size() > (on.contains(ZoneSheet.Trigger.CAST) ? 1 : 0);
        return (strikes || zone.sheet().silent())
                && zone.action().isHarmful()
                && zone.concerns(me)
                && !zone.isHiddenFrom(me);
    }

    boolean standsInHazard() {
        Square here = me.square();
        return here != null && !field.zones().isEmpty() && isHazard(here.x(), here.y());
    }

    /** Whether the terrain will hurt it where it is. */
    private boolean isScorched() {
        return groundHarm() > 0;
    }

    private double groundHarm() {
        Square here = me.square();
        return here == null || !field.grid().hasHazards()
                ? 0
                : field.ground().harm(me, here.x(), here.y(), me.altitude());
    }

    /** Gets out of dangerous terrain, unless leaving would cost more than staying. Even a beast does. True if it moved. */
    boolean leaveHazard(Scene scene) {
        Square here = me.square();
        if (here == null || scene.mobility == 0 || !isScorched()) {
            return false;
        } else if (Ground.flies(me)) {
            fight.movement().flyTo(me, me.altitude());
            if (!isScorched()) {
                return true;
            }
        }
        Square[] best = {null};
        double[] least = {groundHarm()};
        fight.paths().around(me, scene.mobility, (x, y, feet) -> {
            double cost = scene.partingBlowsAt(new Square(x, y)) + Weights.A_FOOT * feet;
            if (cost < least[0]) {
                least[0] = cost;
                best[0] = new Square(x, y);
            }
        });
        if (best[0] != null) {
            walk(best[0]);
        } else if (groundHarm() > scene.partingBlows()) {
            // The edge is more than a move away.
            Route out = fight.paths().out(me);
            if (out.arrives() && out.feet() > scene.mobility && me.take(Takes.ACTION)) {
                BasicActions.take(me, BasicActions.DASH, null);
            }
            fight.movement().walk(me, out);
        }
        return !here.equals(me.square());
    }

    /** Before it acts, an archer steps out of a melee if that is free, and one that strafes takes off. True if it moved. */
    boolean makeRoom(Scene scene) {
        if (scene.mobility == 0 || scene.kit.singleMinded || scene.isNovice()) {
            return false;
        } else if (Strafing.suits(me, fight) && !scene.keepsBack()) {
            return Strafing.takeOff(scene);
        }
        boolean free =
                scene.keepsBack() && !scene.kit.casts && scene.hasFoeWithin(Square.FEET) && scene.partingBlows() == 0;
        if (free) {
            giveGround(scene);
        }
        return free;
    }

    /** Uses the movement that is left when it has acted. */
    void settle(Scene scene) {
        if (scene.mobility == 0 || scene.foes().length == 0) {
            return;
        }
        Figure nearest = scene.foes()[0];
        boolean wary = !scene.isNovice() && scene.partingBlows() == 0;
        boolean afoot = me.host() == null
                && (me.flySpeed() == 0 || (!scene.keepsBack() && !me.cannot(Barred.PROVOKE) && !me.isFlying()));
        Stance stance = afoot
                        && (scene.keepsBack()
                                || scene.pressure() > 0
                                || fight.field().grid().isOpen())
                ? Stance.of(scene)
                : null;
        if (wary && standsInHazard() && (scene.keepsBack() || scene.pressure() == 0)) {
            slipAway(scene, refuge(scene, scene.mobility, 0, false));
        } else if (scene.kit.singleMinded
                || (scene.kit.hide != null && me.cannot(Barred.BE_NOTICED) && scene.keepsBack())) {
            return;
        } else if (Strafing.suits(me, fight) && !scene.keepsBack()) {
            Strafing.pullUp(scene);
        } else if (stance != null) {
            slipAway(scene, stance.best(this));
        } else if (scene.keepsBack() || (me.cannot(Barred.PROVOKE) && me.flySpeed() > 0)) {
            if (wary) {
                giveGround(scene);
            }
        } else if (scene.pressure() == 0
                && nearest.feet > Math.max(Square.FEET, me.block().repertoire().reach())
                && !nearest.subdued
                && scene.closest(nearest) < nearest.feet
                && !nearest.creature.isFlying()
                && field.zones().isEmpty()
                && !Teamwork.letsThemCome(scene)) {
            fight.movement().walk(me, toward(nearest.creature, Square.FEET));
        }
    }

    /** Flies out of reach, or steps back from enemies that are about to close. */
    void giveGround(Scene scene) {
        int level = field.ground().level(me);
        if (me.flySpeed() > 0 && field.ground().top(me) >= level + 2) {
            fight.movement().flyTo(me, Math.max(me.altitude(), level + (scene.keepsBack() ? SAFE_HEIGHT : 2)));
            return;
        }
        for (Figure foe : scene.foes()) {
            if (foe.feet <= TOO_CLOSE && isMenace(foe)) {
                slipAway(scene, refuge(scene, scene.mobility, 2 * TOO_CLOSE, false));
                return;
            }
        }
    }

    private static boolean isMenace(Figure foe) {
        // Even an archer spoils the aim of whoever stands beside it.
        return foe.isActive() && (foe.feet <= Square.FEET || (!foe.kit.fightsAtRange && foe.kit.strikeDamage > 0));
    }

    /** Runs from a creature as far as it can. False if it can get no further away. */
    boolean flee(Combatant source) {
        Square feared = source.square();
        if (feared == null || me.square() == null) {
            return false;
        }
        Square to = best(
                me.turn().feetLeft(),
                false,
                (x, y) -> Square.FEET * Grid.gap(x, y, me.space(), feared.x(), feared.y(), source.space()));
        walk(to);
        return to != null;
    }

    /** The best square for keeping so many feet from the enemy, and out of zones; null if that is its own. */
    @Nullable
    Square refuge(Scene scene, int feet, int wanted, boolean teleport) {
        int size = me.space();
        Figure[] foes = scene.foes();
        return best(feet, teleport, (x, y) -> {
            int clear = wanted;
            for (int i = 0; i < foes.length && foes[i].feet <= feet + wanted; i++) {
                Square at = foes[i].creature.square();
                if (at != null && !foes[i].creature.isIncapacitated()) {
                    clear = Math.min(
                            clear, Square.FEET * Grid.gap(x, y, size, at.x(), at.y(), foes[i].creature.space()));
                }
            }
            return clear - (!field.zones().isEmpty() && isHazard(x, y) ? DREAD : 0);
        });
    }

    /** The best square for setting upon a creature. */
    @Nullable
    Square beside(Combatant target, int feet, boolean teleport) {
        Square at = Objects.requireNonNull(target.square());
        if (teleport) {
            return best(
                    feet, true, (x, y) -> -Square.FEET * Grid.gap(x, y, me.space(), at.x(), at.y(), target.space()));
        }
        List<Square> way = toward(target, Square.FEET).squares();
        return way.isEmpty() ? null : way.get(way.size() - 1);
    }

    private boolean isBright(Square square) {
        Square here = me.square();
        me.suppose(square);
        boolean bright = me.light().compareTo(Light.BRIGHT) >= 0;
        me.stopSupposing(here);
        return bright;
    }

    /** Looks along the eight straight lines from its square, and no further, since that is quick and nearly as good. */
    private @Nullable Square best(int feet, boolean teleport, IntBinaryOperator merit) {
        Square here = Objects.requireNonNull(me.square());
        Square best = null;
        int most = 10 * merit.applyAsInt(here.x(), here.y());
        for (int way = 0; way < 9; way++) {
            int dx = way % 3 - 1;
            int dy = way / 3 - 1;
            for (int steps = 1; way != 4 && steps <= feet / Square.FEET; steps++) {
                int x = here.x() + dx * steps;
                int y = here.y() + dy * steps;
                if (!field.grid().fits(x, y, me.space()) || (!teleport && isRough(x - dx, y - dy, dx, dy))) {
                    break;
                }
                if (field.isFree(x, y, me)
                        && (!teleport || feet > FURTHEST_BLINK || me.canSeeSquare(new Square(x, y)))
                        && (field.grid().isPlain()
                                || Ground.isSafe(field.grid(), x, y, me.block().sheet(), me.size())
                                || (!teleport && !isHazard(x, y)))) {
                    int worth = 10 * merit.applyAsInt(x, y) - 2 * steps - (dx != 0 && dy != 0 ? 1 : 0);
                    if (worth > most && !(teleport && me.has(KEEPS_TO_GLOOM) && isBright(new Square(x, y)))) {
                        most = worth;
                        best = new Square(x, y);
                    }
                } else if (!teleport && isEnemyAt(x, y)) {
                    break;
                }
            }
        }
        return best;
    }

    /** Whether a step is no way to back off: through a wall or a door, into a hazard or water, or up or down a climb. */
    private boolean isRough(int x, int y, int dx, int dy) {
        Grid grid = field.grid();
        if (grid.isPlain()) {
            return false;
        }
        Ground ground = field.ground();
        int level = ground.level(me, x + dx, y + dy);
        boolean onFoot = level != ground.level(me, x, y)
                || isHazard(x + dx, y + dy)
                || (me.swimSpeed() == 0 && !ground.isSubmerged(me) && ground.isSubmerged(me, x + dx, y + dy, level));
        return Crossing.door(grid, x, y, dx, dy, me.space()) != Crossing.CLEAR || (onFoot && !Ground.flies(me));
    }

    private boolean isEnemyAt(int x, int y) {
        Combatant other = field.at(x, y);
        return other != null && other.isEnemyOf(me);
    }

    /** Walks to a square, unless it can only get there through an enemy's reach. */
    void slipAway(Scene scene, @Nullable Square to) {
        if (to == null) {
            return;
        }
        Route way = fight.paths().to(me, to);
        if (provokes(scene, way)) {
            way = new Evasion(scene).wayTo(List.of(to), 1);
        }
        if (!provokes(scene, way)) {
            fight.movement().walk(me, way);
        }
    }

    private boolean provokes(Scene scene, Route way) {
        Square at = Objects.requireNonNull(me.square());
        for (Square next : way.squares()) {
            if (scene.reachesLeft(at.x(), at.y(), next.x(), next.y()) > 0) {
                return true;
            }
            at = next;
        }
        return false;
    }

    private void walk(@Nullable Square to) {
        if (to != null) {
            fight.movement().walk(me, fight.paths().to(me, to));
        }
    }
}
