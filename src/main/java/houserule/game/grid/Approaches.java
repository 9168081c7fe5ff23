package houserule.game.grid;

import java.util.Arrays;
import java.util.BitSet;
import java.util.concurrent.atomic.AtomicReferenceArray;
import org.jspecify.annotations.Nullable;

/**
 * How far it is round the walls of one map to the places that were made for lately, shared by all fights on it. Doors count
 * as open and creatures as gone, so no real way is shorter, and a search that goes by this tries few dead ends.
 */
public final class Approaches {
    /** On a larger map, measuring all of it takes longer than the searches that it would spare. */
    private static final int MOST_SQUARES = 5000;

    private static final int MOST_ENTRIES = 4_000_000;
    private static final short CUT_OFF = Short.MAX_VALUE;

    /** The steps that one square's worth of creature needs, from each square, to have a space in range and in sight. */
    public static final class Distances {
        private final long key;
        private final short[] steps;

        private Distances(long key, short[] steps) {
            this.key = key;
            this.steps = steps;
        }

        public int from(int square) {
            return steps[square];
        }
    }

    private final Grid open;
    private final AtomicReferenceArray<@Nullable Distances> known;

    Approaches(Grid open) {
        this.open = open;
        int squares = open.width() * open.height();
        known = new AtomicReferenceArray<>(squares > MOST_SQUARES ? 0 : Math.min(8 * squares, MOST_ENTRIES / squares));
    }

    /** Null on a map too large for it, or if walls cut the start off. */
    @Nullable
    Distances to(Square target, int size, int range, Square start) {
        if (known.length() == 0) {
            return null;
        }
        // One answer serves all longer ranges, as the least that they could need.
        int steps = range <= 1 ? 1 : Math.max(open.width(), open.height());
        long key = ((long) steps * Grid.MOST_SQUARES + size) * MOST_SQUARES + open.index(target.x(), target.y());
        int slot = (int) (((key * CoverCache.SCRAMBLE) >>> Integer.SIZE) % known.length());
        Distances distances = known.getAcquire(slot);
        if (distances == null || distances.key != key) {
            distances = new Distances(key, measure(target, size, steps));
            known.setRelease(slot, distances);
        }
        return distances.from(open.index(start.x(), start.y())) == CUT_OFF ? null : distances;
    }

    private short[] measure(Square target, int size, int range) {
        int width = open.width();
        short[] steps = new short[width * open.height()];
        Arrays.fill(steps, CUT_OFF);
        int[] queue = new int[steps.length];
        int count = 0;
        BitSet inSight = new BitSet();
        for (int i = 0; i < size * size; i++) {
            Sightlines.addViewers(open, target.x() + i % size, target.y() + i / size, range + size - 1, inSight);
        }
        for (int square = 0; square < steps.length; square++) {
            int x = square % width;
            int y = square / width;
            if (Grid.gap(x, y, 1, target.x(), target.y(), size) <= range && inSight.get(square)) {
                steps[square] = 0;
                queue[count++] = square;
            }
        }
        for (int next = 0; next < count; next++) {
            int to = queue[next];
            for (int way = 0; way < 9; way++) {
                int dx = way % 3 - 1;
                int dy = way / 3 - 1;
                int x = to % width - dx;
                int y = to / width - dy;
                if (!open.isWall(x, y)
                        && steps[open.index(x, y)] == CUT_OFF
                        && Crossing.door(open, x, y, dx, dy, 1) != Crossing.WALL) {
                    steps[open.index(x, y)] = (short) (steps[to] + 1);
                    queue[count++] = open.index(x, y);
                }
            }
        }
        return steps;
    }
}
