package houserule.game.grid;

import java.util.concurrent.atomic.AtomicLongArray;
import org.jspecify.annotations.Nullable;

/**
 * The cover between pairs of squares that were asked about lately, shared by all fights on one map. It holds the answer
 * with every door shut, and which doors were in the way: until one of those opens, no fight needs to trace a line.
 */
final class CoverCache {
    /** A set of doors is this many bits, which doors share.  */
    static final int DOOR_BITS = 24;

    private static final int MOST_SLOT_BITS = 20;
    private static final int ANSWER_BITS = DOOR_BITS + 2;
    static final long SCRAMBLE = 0x9E3779B97F4A7C15L;

    private final Grid shut;
    private final Grid open;
    private final int slotBits;

    /** Each is a pair's number, and then what {@link Sightlines#trace} gave. */
    private final AtomicLongArray entries;

    CoverCache(Grid shut, Grid open) {
        this.shut = shut;
        this.open = open;
        long squares = (long) shut.width() * shut.height();
        slotBits = Math.min(MOST_SLOT_BITS, Long.SIZE - Long.numberOfLeadingZeros(squares * squares));
        entries = new AtomicLongArray(1 << slotBits);
    }

    static int bit(int door) {
        return door < 0 ? 0 : 1 << (door % DOOR_BITS);
    }

    /** Null if one of some open doors may matter. */
    @Nullable
    Cover get(int ax, int ay, int bx, int by, int openDoors) {
        // A search looks at one target from many squares, so those pairs lie together.
        long pair = 1 + (long) shut.index(bx, by) * shut.width() * shut.height() + shut.index(ax, ay);
        int slot = (int) (pair >>> slotBits == 0 ? pair : (pair * SCRAMBLE) >>> (Long.SIZE - slotBits));
        long entry = entries.getOpaque(slot);
        if (entry >>> ANSWER_BITS != pair) {
            entry = pair << ANSWER_BITS | trace(ax, ay, bx, by);
            entries.setOpaque(slot, entry);
        }
        return (entry >> 2 & openDoors) == 0 ? Sightlines.coverOf((int) entry) : null;
    }

    /** A door is no matter if there is as much cover with all of them open. */
    private int trace(int ax, int ay, int bx, int by) {
        int trace = Sightlines.trace(shut, ax, ay, bx, by);
        Cover cover = Sightlines.coverOf(trace);
        return trace >> 2 != 0 && cover == Sightlines.coverOf(Sightlines.trace(open, ax, ay, bx, by))
                ? cover.ordinal()
                : trace;
    }
}
