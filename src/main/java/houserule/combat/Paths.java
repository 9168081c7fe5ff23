package houserule.combat;

import houserule.game.grid.Approaches;
import houserule.game.grid.Cover;
import houserule.game.grid.Grid;
import houserule.game.grid.Square;
import houserule.game.sheet.Barred;
import houserule.game.state.Combatant;
import houserule.game.state.Field;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Finds the cheapest ways across the grid. One thread keeps one, so that its arrays are made once. */
public final class Paths {
    /** An open field has no dead ends, so a search that is this long has a goal that is hemmed in. */
    private static final int OPEN_FIELD_EFFORT = 60;

    private static final int INDEX_BITS = 22;

    /** Where a search wants to end. */
    public interface Goal {
        boolean isMet(int x, int y);

        /** At least how many steps are left from a square. */
        int stepsLeft(int x, int y);

        /** Breaks ties between equal ways, lowest first, up to 1023: it keeps them straight. */
        default int detour(int x, int y) {
            return 0;
        }

        /** Feet that the creature would walk to stay out of a square. They are weighed, and never spent. */
        default int dread(int x, int y) {
            return 0;
        }

        /** The same for one step to it, which by default is all one. */
        default int dread(int fromX, int fromY, int x, int y) {
            return dread(x, y);
        }

        /** Whether the creature goes there through any hazard, if there is no way round. */
        default boolean isAtAnyCost() {
            return false;
        }

        /** Whether it would stop there though the terrain hurts. */
        default boolean isWorthAWound() {
            return isAtAnyCost();
        }
    }

    /** Told of each square that a creature can stop on. */
    public interface Visitor {
        void visit(int x, int y, int feet);
    }

    private int[] seenIn = new int[0];
    private int[] weight = seenIn;
    private int[] feet = seenIn;
    private int[] cameFrom = seenIn;
    private long[] heap = new long[64];
    private int queued;
    private int search;

    private static Field field(Combatant mover) {
        return Objects.requireNonNull(mover.game().battle()).field();
    }

    /** A way to one square, through hazards if there is no other. */
    public Route to(Combatant mover, Square square) {
        return find(mover, new Near(square, 1, 1, 0, (x, y) -> true, true));
    }

    /** A way out of the hazard that a creature stands in. */
    public Route out(Combatant mover) {
        Terrain terrain = new Terrain(field(mover), mover);
        return find(
                mover,
                new Near(Objects.requireNonNull(mover.square()), 1, 1, Grid.MOST_SQUARES, terrain::isHarmless, true));
    }

    /** A way to any square within so many feet of a target, with no wall wholly in between. */
    public Route toward(Combatant mover, Combatant target, int withinFeet) {
        return find(mover, within(mover, target, withinFeet));
    }

    /** The goal of such a way. */
    public static Goal within(Combatant mover, Combatant target, int feet) {
        Field field = field(mover);
        Grid grid = field.grid();
        Square at = Objects.requireNonNull(target.square());
        Square from = Objects.requireNonNull(mover.square());
        Near near = new Near(
                at,
                target.space(),
                mover.space(),
                feet / Square.FEET,
                (x, y) -> (grid.isOpen() && field.zones().isEmpty())
                        || field.cover().isInLine(mover, x, y, target, feet),
                false);
        Approaches.Distances distances = mover.size().squares() == 1
                        && !mover.cannot(Barred.BE_BLOCKED)
                        && field.cover().ofWalls(from, 1, target) == Cover.TOTAL
                ? grid.approach(at, target.space(), feet / Square.FEET, from)
                : null;
        return distances == null ? near : new RoundWalls(near, grid, distances);
    }

    private record RoundWalls(Near near, Grid grid, Approaches.Distances distances) implements Goal {
        @Override
        public boolean isMet(int x, int y) {
            return near.isMet(x, y);
        }

        @Override
        public int stepsLeft(int x, int y) {
            return Math.max(near.stepsLeft(x, y), distances.from(grid.index(x, y)));
        }

        @Override
        public int detour(int x, int y) {
            return near.detour(x, y);
        }
    }

    private record Near(Square at, int size, int moverSize, int steps, Grid.SquareTest test, boolean isAtAnyCost)
            implements Goal {
        @Override
        public boolean isMet(int x, int y) {
            return stepsLeft(x, y) == 0 && test.holds(x, y);
        }

        @Override
        public int stepsLeft(int x, int y) {
            return Math.max(0, Grid.gap(x, y, moverSize, at.x(), at.y(), size) - steps);
        }

        @Override
        public int detour(int x, int y) {
            return Math.abs(x - at.x()) + Math.abs(y - at.y());
        }
    }

    /** The cheapest way to a goal or, if there is none, to the free square that is nearest to it. */
    public Route find(Combatant mover, Goal goal) {
        Field field = field(mover);
        Grid grid = field.grid();
        Square from = Objects.requireNonNull(mover.square());
        int start = begin(grid, from);
        Terrain terrain = new Terrain(field, mover);
        int nearest = start;
        int nearestLeft = goal.stepsLeft(from.x(), from.y());
        int effort = grid.isOpen() ? OPEN_FIELD_EFFORT + 8 * nearestLeft : Integer.MAX_VALUE;
        while (queued > 0 && effort > 0) {
            int at = take();
            if (at < 0) {
                continue;
            }
            effort--;
            int x = at % grid.width() + grid.left();
            int y = at / grid.width() + grid.top();
            int left = goal.stepsLeft(x, y);
            if ((left == 0 || left < nearestLeft)
                    && field.isFree(x, y, mover)
                    && (!grid.hasHazards()
                            || goal.isAtAnyCost()
                            || (left == 0 && goal.isWorthAWound())
                            || terrain.wouldStayAt(x, y))) {
                if (goal.isMet(x, y)) {
                    return trace(grid, start, at, true);
                } else if (left < nearestLeft) {
                    nearest = at;
                    nearestLeft = left;
                }
            }
            spread(grid, terrain, at, x, y, goal, Integer.MAX_VALUE);
        }
        return trace(grid, start, nearest, false);
    }

    /** Visits the squares that a creature can reach unhurt and stop on with so many feet, its own first and nearer first. */
    public void around(Combatant mover, int mostFeet, Visitor visitor) {
        Field field = field(mover);
        Grid grid = field.grid();
        begin(grid, Objects.requireNonNull(mover.square()));
        Terrain terrain = new Terrain(field, mover);
        while (queued > 0) {
            int at = take();
            if (at >= 0) {
                int x = at % grid.width() + grid.left();
                int y = at / grid.width() + grid.top();
                if (field.isFree(x, y, mover) && terrain.isHarmless(x, y)) {
                    visitor.visit(x, y, feet[at]);
                }
                spread(grid, terrain, at, x, y, null, mostFeet);
            }
        }
    }

    private int begin(Grid grid, Square from) {
        int squares = grid.width() * grid.height();
        if (seenIn.length < squares || search == Integer.MAX_VALUE) {
            seenIn = new int[squares];
            weight = new int[squares];
            feet = new int[squares];
            cameFrom = new int[squares];
            search = 0;
        }
        search++;
        int start = grid.index(from.x(), from.y());
        seenIn[start] = search;
        weight[start] = 0;
        feet[start] = 0;
        queued = 0;
        put(start);
        return start;
    }

    private void spread(Grid grid, Terrain terrain, int at, int fromX, int fromY, @Nullable Goal goal, int mostFeet) {
        for (int y = fromY - 1; y <= fromY + 1; y++) {
            for (int x = fromX - 1; x <= fromX + 1; x++) {
                int next = grid.index(x, y);
                // A square that is done with is marked by the search's number, negated.
                if (!grid.contains(x, y)
                        || seenIn[next] == -search
                        || (seenIn[next] == search && weight[next] <= weight[at] + Square.FEET)) {
                    continue;
                }
                int cost = terrain.step(fromX, fromY, x, y);
                if (cost == Terrain.BLOCKED || feet[at] + cost > mostFeet) {
                    continue;
                }
                if (grid.hasHazards()
                        && (goal == null
                                ? terrain.worsensAt(fromX, fromY, x, y)
                                : !goal.isAtAnyCost() && terrain.balksAt(fromX, fromY, x, y))) {
                    continue;
                }
                int total =
                        weight[at] + cost + (goal == null ? 0 : goal.dread(fromX, fromY, x, y) + terrain.dread(x, y));
                if (seenIn[next] != search || total < weight[next]) {
                    seenIn[next] = search;
                    weight[next] = total;
                    feet[next] = feet[at] + cost;
                    cameFrom[next] = at;
                    long left = goal == null ? 0 : Math.min(1023, goal.stepsLeft(x, y));
                    long detour = goal == null ? 0 : Math.min(1023, goal.detour(x, y));
                    long estimate = Math.min((1 << 21) - 1, total + left * Square.FEET);
                    put((((estimate << 10 | left) << 10 | detour) << INDEX_BITS) | next);
                }
            }
        }
    }

    private Route trace(Grid grid, int start, int end, boolean arrives) {
        List<Square> squares = new ArrayList<>();
        List<Integer> costs = new ArrayList<>();
        for (int at = end; at != start; at = cameFrom[at]) {
            squares.add(grid.square(at));
            costs.add(feet[at]);
        }
        Collections.reverse(squares);
        Collections.reverse(costs);
        return new Route(squares, costs, arrives);
    }

    // A binary heap of bare longs: a PriorityQueue would box one for every square looked at.
    private void put(long entry) {
        if (queued == heap.length) {
            heap = Arrays.copyOf(heap, 2 * queued);
        }
        int at = queued++;
        for (; at > 0 && heap[(at - 1) / 2] > entry; at = (at - 1) / 2) {
            heap[at] = heap[(at - 1) / 2];
        }
        heap[at] = entry;
    }

    /** The most promising square, or -1 if that one is done with already. */
    private int take() {
        int square = (int) (heap[0] & ((1 << INDEX_BITS) - 1));
        long last = heap[--queued];
        int at = 0;
        for (int child = 1; child < queued; at = child, child = 2 * at + 1) {
            child += child + 1 < queued && heap[child + 1] < heap[child] ? 1 : 0;
            if (heap[child] >= last) {
                break;
            }
            heap[at] = heap[child];
        }
        heap[at] = last;
        if (seenIn[square] == -search) {
            return -1;
        }
        seenIn[square] = -search;
        return square;
    }
}
