package houserule.game.grid;

import houserule.game.sheet.Size;

/** What stands in the way of one step across a map: walls, doors and narrow places. */
public final class Crossing {
    public static final int CLEAR = -1;
    public static final int WALL = -2;

    private Crossing() {}

    /** {@link #CLEAR}, {@link #WALL}, or the number of a shut door that a space would meet on a step. */
    public static int door(Grid grid, int x, int y, int dx, int dy, int size) {
        StepCache known = grid.steps();
        return known != null && grid.contains(x, y)
                ? known.door(grid, x, y, dx, dy, size)
                : findDoor(grid, x, y, dx, dy, size);
    }

    static int findDoor(Grid grid, int x, int y, int dx, int dy, int size) {
        if (!grid.fits(x + dx, y + dy, size)) {
            return WALL;
        } else if (dx == 0 || dy == 0) {
            return straight(grid, x, y, dx, dy, size);
        }
        int oneWay = roundCorner(grid, x, y, dx, 0, dy, size);
        int otherWay = roundCorner(grid, x, y, 0, dy, dx, size);
        if (oneWay == WALL
                && otherWay == WALL
                && size == 1
                && grid.hasThinWalls()
                && !grid.isWall(x + dx, y)
                && !grid.isWall(x, y + dy)) {
            // A slanting corridor may be so narrow that its squares meet only at their corners.
            return grid.between(x, y, dx, dy);
        }
        return oneWay == CLEAR && otherWay == CLEAR ? CLEAR : WALL;
    }

    /** One straight step, and then another at right angles to it. */
    private static int roundCorner(Grid grid, int x, int y, int dx, int dy, int turn, int size) {
        if (!grid.fits(x + dx, y + dy, size)) {
            return WALL;
        }
        return worse(
                straight(grid, x, y, dx, dy, size),
                straight(grid, x + dx, y + dy, dx == 0 ? turn : 0, dx == 0 ? 0 : turn, size));
    }

    private static int straight(Grid grid, int x, int y, int dx, int dy, int size) {
        int found = CLEAR;
        for (int i = 0; i < size && !grid.isPlain(); i++) {
            int column = x + (dx == 0 ? i : dx > 0 ? size - 1 : 0);
            int row = y + (dy == 0 ? i : dy > 0 ? size - 1 : 0);
            found = worse(found, grid.between(column, row, dx, dy));
            found = worse(found, grid.isShut(column + dx, row + dy) ? grid.index(column + dx, row + dy) : CLEAR);
        }
        return found;
    }

    private static int worse(int one, int other) {
        return one == WALL || other == WALL ? WALL : Math.max(one, other);
    }

    /** The side in squares that a creature takes up at a square: its own, one less where it must squeeze, or 0 if it can't. */
    public static int space(Grid grid, int x, int y, Size size) {
        StepCache known = grid.steps();
        return known != null && grid.contains(x, y) ? known.space(x, y, size) : findSpace(grid, x, y, size);
    }

    static int findSpace(Grid grid, int x, int y, Size size) {
        int full = size.squares();
        int space =
                grid.fits(x, y, full) ? full : full > 1 && !grid.isOpen() && grid.fits(x, y, full - 1) ? full - 1 : 0;
        return !grid.hasGaps() || oversize(grid, x, y, space, size) < 2 ? space : 0;
    }

    /** Whether a creature that takes up so much space at a square is squeezing there. */
    public static boolean isSqueeze(Grid grid, int x, int y, int space, Size size) {
        return space < size.squares() || (grid.hasGaps() && oversize(grid, x, y, space, size) > 0);
    }

    /** By how many sizes a creature is too large for the narrowest gap in a space. */
    private static int oversize(Grid grid, int x, int y, int space, Size size) {
        int most = 0;
        for (int i = 0; i < space * space; i++) {
            Size gap = grid.terrain(x + i % space, y + i / space).gap();
            most = gap == null ? most : Math.max(most, size.ordinal() - gap.ordinal());
        }
        return most;
    }

    /** The same as {@link #space} for staying there. Nobody stays squeezed against a wall with room on its other side. */
    public static int spaceToStay(Grid grid, int x, int y, Size size) {
        int space = space(grid, x, y, size);
        int full = size.squares();
        return space < full && (grid.fits(x - 1, y, full) || grid.fits(x, y - 1, full) || grid.fits(x - 1, y - 1, full))
                ? 0
                : space;
    }
}
