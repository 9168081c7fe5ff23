package houserule.game.grid;

import houserule.game.sheet.Size;

/**
 * What {@link Crossing} has worked out about one map, shared by all fights on it. Threads may work out the same entry, and
 * write the same byte. A step that is the same with every door shut and every door open is the same in any fight.
 */
final class StepCache {
    private static final byte UNKNOWN = 0;
    private static final byte CLEAR = 1;
    private static final byte WALL = 2;
    private static final byte BY_A_DOOR = 3;
    private static final int WAYS = 9;
    private static final int SIZES = Size.values().length;

    private final Grid shut;
    private final Grid open;

    /** For each side of a space, then each square and way. */
    private final byte[][] steps = new byte[SIZES][];

    /** For each size, then each square: one more than the space. */
    private final byte[][] spaces = new byte[SIZES][];

    StepCache(Grid shut, Grid open) {
        this.shut = shut;
        this.open = open;
    }

    private byte[] table(byte[][] tables, int which, int perSquare) {
        byte[] table = tables[which];
        if (table == null) {
            table = new byte[shut.width() * shut.height() * perSquare];
            tables[which] = table;
        }
        return table;
    }

    int door(Grid now, int x, int y, int dx, int dy, int size) {
        byte known = step(x, y, dx, dy, size);
        return known == CLEAR
                ? Crossing.CLEAR
                : known == WALL ? Crossing.WALL : Crossing.findDoor(now, x, y, dx, dy, size);
    }

    /** Whether nothing ever stands between a square and the next. */
    boolean isClear(int x, int y, int dx, int dy) {
        return step(x, y, dx, dy, 1) == CLEAR;
    }

    private byte step(int x, int y, int dx, int dy, int size) {
        byte[] table = table(steps, size, WAYS);
        int at = shut.index(x, y) * WAYS + (dy + 1) * 3 + dx + 1;
        byte known = table[at];
        if (known == UNKNOWN) {
            known = Crossing.findDoor(shut, x, y, dx, dy, size) == Crossing.CLEAR
                    ? CLEAR
                    : Crossing.findDoor(open, x, y, dx, dy, size) == Crossing.WALL ? WALL : BY_A_DOOR;
            table[at] = known;
        }
        return known;
    }

    int space(int x, int y, Size size) {
        byte[] table = table(spaces, size.ordinal(), 1);
        int at = shut.index(x, y);
        byte known = table[at];
        if (known == UNKNOWN) {
            known = (byte) (1 + Crossing.findSpace(shut, x, y, size));
            table[at] = known;
        }
        return known - 1;
    }
}
