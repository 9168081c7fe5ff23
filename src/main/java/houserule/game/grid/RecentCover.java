package houserule.game.grid;

/** The last few answers about cover on one state of a map, since each choice of a turn asks about the same squares. */
final class RecentCover {
    private static final int SLOT_BITS = 8;

    /** Each is a pair's number, and then the cover in two bits. */
    private final long[] entries = new long[1 << SLOT_BITS];

    Cover get(Grid grid, int ax, int ay, int bx, int by) {
        long pair = 1 + (long) grid.index(ax, ay) * grid.width() * grid.height() + grid.index(bx, by);
        int slot = (int) ((pair * CoverCache.SCRAMBLE) >>> (Long.SIZE - SLOT_BITS));
        long entry = entries[slot];
        if (entry >>> 2 != pair) {
            Cover cover = Sightlines.coverOf(Sightlines.trace(grid, ax, ay, bx, by));
            entry = pair << 2 | cover.ordinal();
            entries[slot] = entry;
        }
        return Sightlines.coverOf((int) entry);
    }
}
