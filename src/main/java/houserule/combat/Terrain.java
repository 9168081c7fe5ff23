package houserule.combat;

import houserule.game.api.question.StepCost;
import houserule.game.block.Definitions;
import houserule.game.grid.Crossing;
import houserule.game.grid.Grid;
import houserule.game.grid.Square;
import houserule.game.grid.TerrainSheet;
import houserule.game.log.RuleName;
import houserule.game.sheet.Barred;
import houserule.game.sheet.Gait;
import houserule.game.sheet.Size;
import houserule.game.state.Combatant;
import houserule.game.state.Field;
import houserule.game.state.ForcedMoves;
import houserule.game.state.Ground;
import houserule.input.Names;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What each step costs one creature, as things stand. */
final class Terrain {
    static final int BLOCKED = -1;

    /** A creature walks this many feet out of its way for a square of a hazard, and ten times that for one that would kill it. */
    private static final int DREAD = 30;

    /** It won't set foot in what is likely to take this share of its hit points, nor stop in what takes the second. */
    private static final double TOO_DEADLY_TO_CROSS = 0.4;

    private static final double TOO_DEADLY_TO_STAY = 0.1;

    private final Field field;
    private final Grid grid;
    private final Combatant mover;
    private final Size size;
    private final boolean hindered;
    private final boolean hinderedAloft;
    private final boolean flying;
    private final boolean pulls;
    private final int posture;

    /** The rules' answers so far, by kind of square. */
    private final @Nullable StepCost[] costs;

    private final List<Combatant> feared;
    private final Definitions.@Nullable AllyCrossing allyCrossing;
    private @Nullable RuleName lastRule;
    private int lastDoor = Crossing.CLEAR;
    private int lastClimb;

    Terrain(Field field, Combatant mover) {
        this.field = field;
        this.mover = mover;
        grid = field.grid();
        size = mover.size();
        boolean prone = mover.has("prone");
        int flySpeed = mover.flySpeed();
        hindered = !mover.cannot(Barred.BE_HINDERED) && !Ground.keepsClear(mover);
        hinderedAloft = !field.zones().isEmpty() && !hindered && !mover.cannot(Barred.BE_HINDERED);
        pulls = mover.totals().can(Gait.PULL_ALONG);
        flying = flySpeed > 0 && !prone;
        posture = (prone ? StepCost.CRAWLING : 0) | (isLaden(mover) ? StepCost.DRAGGING : 0);
        costs = new StepCost[grid.isOpen() && !pulls ? StepCost.SWIMMING : StepCost.CRAWLING];
        feared = mover.sourcesBarring(Barred.APPROACH_SOURCE);
        allyCrossing = mover.game().definitions().allyCrossing();
    }

    private static boolean isLaden(Combatant mover) {
        List<Combatant> held = ForcedMoves.inTow(mover);
        return !held.isEmpty()
                && held.stream()
                        .anyMatch(other ->
                                other.size().ordinal() + 2 > mover.size().ordinal());
    }

    /** The feet to step from a square to the next, with any climb on the way, or {@link #BLOCKED}. */
    int step(int fromX, int fromY, int x, int y) {
        int feet = plainStep(fromX, fromY, x, y);
        if (feet != BLOCKED && pulls) {
            int climb = vertical();
            feet = climb != BLOCKED && hasAHandhold(fromX, fromY) ? Math.max(feet, climb) : BLOCKED;
        }
        if (feet == BLOCKED || field.zones().isEmpty()) {
            return feet;
        }
        int times = field.costOfZones(mover, fromX, fromY, x, y);
        return times == 0 ? BLOCKED : Math.max(feet, times * Square.FEET);
    }

    private boolean hasAHandhold(int left, int top) {
        int side = size.squares() + 2;
        for (int i = 0; i < side * side; i++) {
            int x = left - 1 + i % side;
            int y = top - 1 + i / side;
            if (grid.contains(x, y) && grid.isWall(x, y)) {
                return true;
            }
        }
        return grid.ceiling() != Grid.SKY && mover.altitude() >= field.ground().top(mover);
    }

    private int plainStep(int fromX, int fromY, int x, int y) {
        int space = size.squares();
        if (!grid.isOpen()) {
            return stepOnMap(fromX, fromY, x, y);
        }
        return grid.fits(x, y, space) ? enter(fromX, fromY, x, y, space, mover.altitude(), 0) : BLOCKED;
    }

    private int stepOnMap(int fromX, int fromY, int x, int y) {
        boolean seeps = mover.totals().can(Gait.SEEP);
        int room = Crossing.space(grid, x, y, size);
        int space = room == 0 && seeps ? Crossing.space(grid, x, y, Size.TINY) : room;
        int narrower = space <= 1 ? space : Math.max(1, Math.min(space, Crossing.space(grid, fromX, fromY, size)));
        lastDoor = space == 0 ? Crossing.WALL : Crossing.door(grid, fromX, fromY, x - fromX, y - fromY, narrower);
        if (lastDoor != Crossing.CLEAR && mover.cannot(Barred.BE_BLOCKED)) {
            lastDoor = Crossing.CLEAR;
            lastClimb = 0;
            int last = size.squares() - 1;
            return grid.contains(x, y) && grid.contains(x + last, y + last)
                    ? enter(fromX, fromY, x, y, size.squares(), mover.altitude(), StepCost.DIFFICULT)
                    : BLOCKED;
        } else if (lastDoor == Crossing.WALL) {
            return BLOCKED;
        }
        int kind = !seeps && Crossing.isSqueeze(grid, x, y, space, size) ? StepCost.SQUEEZING : 0;
        if (grid.isPlain()) {
            return enter(fromX, fromY, x, y, space, mover.altitude(), kind);
        }
        int altitude = altitudeAt(x, y);
        boolean swimming = field.ground().isSubmerged(mover, x, y, altitude);
        if (grid.hasWater() && !swimming && !flying && mover.block().sheet().speed() == 0) {
            return BLOCKED;
        }
        Square here = mover.square();
        int before =
                here != null && here.x() == fromX && here.y() == fromY ? mover.altitude() : altitudeAt(fromX, fromY);
        // A flier gains its first 5 feet of height on the slant, and a walker hops down as many.
        int squares =
                flying || before - altitude == 1 ? Math.max(0, altitude - before - 1) : Math.abs(altitude - before);
        int each = squares == 0 ? 0 : vertical();
        int feet = enter(fromX, fromY, x, y, space, altitude, kind | (swimming ? StepCost.SWIMMING : 0));
        lastClimb = squares * each;
        return feet == BLOCKED || each == BLOCKED ? BLOCKED : feet + lastClimb;
    }

    private int enter(int fromX, int fromY, int x, int y, int space, int altitude, int ofSquare) {
        for (int i = 0; i < feared.size(); i++) {
            Combatant source = feared.get(i);
            Square at = source.isPresent() ? source.square() : null;
            if (at != null
                    && Grid.gap(x, y, space, at.x(), at.y(), source.space())
                            < Grid.gap(fromX, fromY, space, at.x(), at.y(), source.space())) {
                return BLOCKED;
            }
        }
        if (mover.cannot(Barred.ENTER_A_RESIDENCE) && isResidence(x, y) && !isResidence(fromX, fromY)) {
            return BLOCKED;
        }
        int kind = ofSquare;
        for (int row = y; row < y + space; row++) {
            for (int column = x; column < x + space; column++) {
                boolean difficult = hindered
                        ? field.isDifficult(column, row, mover)
                        : hinderedAloft && field.isDifficultAloft(column, row, altitude, mover);
                kind |= difficult ? StepCost.DIFFICULT : 0;
                Combatant other = field.at(column, row);
                if (other == null
                        || other.equals(mover)
                        || other.altitude() != altitude
                        || other.cannot(Barred.BE_IN_THE_WAY)) {
                    continue;
                }
                boolean hostile = other.isEnemyOf(mover);
                if (hostile && !other.isDown() && !getsPast(other)) {
                    return BLOCKED;
                }
                kind |= hostile ? StepCost.THROUGH_ENEMY : StepCost.THROUGH_ALLY;
            }
        }
        if (allyCrossing != null && (kind & StepCost.THROUGH_ALLY) != 0) {
            int feet = price(kind & ~StepCost.THROUGH_ALLY);
            int crawl = (posture & StepCost.CRAWLING) == 0 ? 0 : Square.FEET;
            lastRule = allyCrossing.rule();
            return feet == BLOCKED ? BLOCKED : (feet - crawl) * allyCrossing.times() + crawl;
        }
        return price(kind);
    }

    private boolean isResidence(int x, int y) {
        return !grid.isOpen() && Names.key(grid.terrain(x, y).name()).contains("residence");
    }

    private boolean getsPast(Combatant enemy) {
        int larger = enemy.size().ordinal() - size.ordinal();
        return Math.abs(larger) >= 2
                || mover.cannot(Barred.BE_BLOCKED)
                || enemy.cannot(Barred.BLOCK)
                || mover.totals().can(Gait.MINGLE)
                || (larger > 0 && mover.cannot(Barred.BE_BLOCKED_BY_LARGER));
    }

    private int price(int kind) {
        StepCost cost = costs[kind];
        if (cost == null) {
            cost = mover.game().ask(new StepCost(mover, kind | posture));
            costs[kind] = cost;
        }
        lastRule = cost.answeredBy();
        return cost.isForbidden() ? BLOCKED : cost.feet();
    }

    /** The feet to go one square straight up or down, or {@link #BLOCKED}. */
    int vertical() {
        return flying ? Square.FEET : price(StepCost.CLIMBING);
    }

    /** The feet to move across one square of plain floor, or {@link #BLOCKED}. */
    int level() {
        return price(0);
    }

    boolean isFlying() {
        return flying;
    }

    /** The height that it would have at a square. */
    int altitudeAt(int x, int y) {
        return grid.isPlain() ? mover.altitude() : field.ground().altitudeAt(mover, x, y, flying || pulls);
    }

    /** Of the last step's feet, those that go on rising or descending. */
    int climbOfLastStep() {
        return lastClimb;
    }

    /** The shut door that the last step goes through, or {@link Crossing#CLEAR}. */
    int doorOfLastStep() {
        return lastDoor;
    }

    /** The share of its hit points that a square is likely to take. */
    private double peril(int x, int y) {
        return grid.hasHazards()
                ? field.ground().harm(mover, x, y, altitudeAt(x, y)) / Math.max(1, mover.hp() + mover.tempHp())
                : 0;
    }

    /** The feet that it would walk to be spared the last step, which leads to a square. They are weighed, and never spent. */
    int dread(int x, int y) {
        if (grid.isPlain()) {
            return 0;
        }
        double peril = peril(x, y);
        TerrainSheet door = lastDoor < 0 ? null : grid.door(lastDoor);
        return (peril == 0 ? 0 : (int) (DREAD * (1 + 9 * Math.min(1, peril))))
                + (!flying && grid.isBrink(x, y) ? 1 : 0)
                + (door != null && door.door() == TerrainSheet.Door.LOCKED ? 2 * DREAD : 0);
    }

    /** Whether it would refuse to step into a square from a safer one. */
    boolean balksAt(int fromX, int fromY, int x, int y) {
        return peril(x, y) >= TOO_DEADLY_TO_CROSS && worsensAt(fromX, fromY, x, y);
    }

    /** Whether a square is more dangerous to it than another. */
    boolean worsensAt(int fromX, int fromY, int x, int y) {
        return peril(x, y) > peril(fromX, fromY);
    }

    boolean wouldStayAt(int x, int y) {
        return peril(x, y) < TOO_DEADLY_TO_STAY;
    }

    boolean isHarmless(int x, int y) {
        return peril(x, y) == 0;
    }

    /** The house rule that priced the last step, if one did. */
    @Nullable
    RuleName ruleBehindLastStep() {
        return lastRule == null || lastRule.house() < 0 ? null : lastRule;
    }
}
