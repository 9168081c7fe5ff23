package houserule.game.grid;

import java.util.BitSet;

/** Traces lines across a map, for the cover that its walls, ledges and low obstacles give. */
public final class Sightlines {
    /** Sight is traced from just inside a square's corners, so that it never runs along a wall's edge. */
    private static final double[] CORNERS = {0.05, 0.95};

    private static final Cover[] COVERS = Cover.values();
    private static final int UNSTOPPED = -1;

    private Sightlines() {}

    /**
     * From the best corner of one square, how many corners of the other are hidden.
     *
     * @return the bits of the doors that stopped a line, and then the cover in two bits
     */
    static int trace(Grid grid, int ax, int ay, int bx, int by) {
        int fewest = 4;
        int doors = 0;
        for (int from = 0; from < 4 && fewest > 0; from++) {
            int hidden = 0;
            for (int to = 0; to < 4; to++) {
                int stop = stop(
                        grid,
                        ax + CORNERS[from & 1],
                        ay + CORNERS[from >> 1],
                        bx + CORNERS[to & 1],
                        by + CORNERS[to >> 1]);
                hidden += stop == UNSTOPPED ? 0 : 1;
                doors |= stop == UNSTOPPED ? 0 : stop;
            }
            fewest = Math.min(fewest, hidden);
        }
        Cover cover = switch (fewest) {
            case 0 -> Cover.NONE;
            case 1, 2 -> Cover.HALF;
            case 3 -> Cover.THREE_QUARTERS;
            default -> Cover.TOTAL;
        };
        return doors << 2 | cover.ordinal();
    }

    /**
     * Adds the squares within so many steps that a square has less than total cover from. A line never turns back, so it is
     * traced only from squares that have a way to it which doesn't.
     */
    static void addViewers(Grid grid, int x, int y, int range, BitSet viewers) {
        BitSet hasAWay = new BitSet();
        for (int quarter = 0; quarter < 4 && grid.contains(x, y); quarter++) {
            int outX = (quarter & 1) * 2 - 1;
            int outY = (quarter >> 1) * 2 - 1;
            for (int ay = y; Math.abs(ay - y) <= range && grid.contains(x, ay); ay += outY) {
                for (int ax = x; Math.abs(ax - x) <= range && grid.contains(ax, ay); ax += outX) {
                    int dx = Integer.signum(x - ax);
                    int dy = Integer.signum(y - ay);
                    int square = grid.index(ax, ay);
                    if ((dx == 0 && dy == 0)
                            || (dx != 0 && hasAWay.get(grid.index(ax + dx, ay)) && !grid.isParted(ax, ay, dx, 0))
                            || (dy != 0 && hasAWay.get(grid.index(ax, ay + dy)) && !grid.isParted(ax, ay, 0, dy))
                            || (dx * dy != 0
                                    && hasAWay.get(grid.index(ax + dx, ay + dy))
                                    && !isCornerShut(grid, ax, ay, dx, dy))) {
                        hasAWay.set(square, !grid.isWall(ax, ay));
                        if (hasAWay.get(square) && !viewers.get(square) && anyLine(grid, ax, ay, x, y)) {
                            viewers.set(square);
                        }
                    }
                }
            }
        }
    }

    private static boolean anyLine(Grid grid, int ax, int ay, int bx, int by) {
        for (int line = 0; line < 16; line++) {
            if (stop(
                            grid,
                            ax + CORNERS[line & 1],
                            ay + CORNERS[line >> 1 & 1],
                            bx + CORNERS[line >> 2 & 1],
                            by + CORNERS[line >> 3])
                    == UNSTOPPED) {
                return true;
            }
        }
        return false;
    }

    static Cover coverOf(int trace) {
        return COVERS[trace & 3];
    }

    /** The bits of the shut doors that a step of a line touches. */
    private static int doorsAt(Grid grid, int x, int y, int dx, int dy) {
        int doors = 0;
        for (int i = 1; i < 4 && !grid.isPlain(); i++) {
            int across = (i & 1) * dx;
            int down = (i >> 1) * dy;
            if ((across != 0 || down != 0) && grid.contains(x + across, y + down)) {
                doors |= grid.isShut(x + across, y + down) ? CoverCache.bit(grid.index(x + across, y + down)) : 0;
                doors |= CoverCache.bit(grid.between(x, y, across, down));
                doors |= across == dx && down == dy
                        ? 0
                        : CoverCache.bit(grid.between(x + across, y + down, dx - across, dy - down));
            }
        }
        return doors;
    }

    /** Walks a line, and gives the doors where it is stopped. Through a corner, it is stopped only by walls on both sides. */
    private static int stop(Grid grid, double ax, double ay, double bx, double by) {
        int x = (int) ax;
        int y = (int) ay;
        int stepX = bx > ax ? 1 : -1;
        int stepY = by > ay ? 1 : -1;
        StepCache steps = grid.contains(x, y) ? grid.steps() : null;
        while (x != (int) bx || y != (int) by) {
            double acrossAt = x == (int) bx ? 2 : (x + Math.max(0, stepX) - ax) / (bx - ax);
            double downAt = y == (int) by ? 2 : (y + Math.max(0, stepY) - ay) / (by - ay);
            boolean corner = Math.abs(acrossAt - downAt) < 1e-9;
            int dx = corner || acrossAt < downAt ? stepX : 0;
            int dy = corner || downAt < acrossAt ? stepY : 0;
            // A shut door can itself be seen.
            boolean last = x + dx == (int) bx && y + dy == (int) by;
            if ((corner || steps == null || !steps.isClear(x, y, dx, dy))
                    && ((corner ? isCornerShut(grid, x, y, dx, dy) : grid.isParted(x, y, dx, dy))
                            || (last ? grid.isWall(x + dx, y + dy) : grid.isOpaque(x + dx, y + dy)))) {
                return grid.isWideOpen() ? 0 : doorsAt(grid, x, y, dx, dy);
            }
            x += dx;
            y += dy;
        }
        return UNSTOPPED;
    }

    private static boolean isCornerShut(Grid grid, int x, int y, int dx, int dy) {
        return (grid.isOpaque(x + dx, y) && grid.isOpaque(x, y + dy))
                || (grid.isParted(x, y, dx, dy)
                        && (grid.isParted(x, y, dx, 0) || grid.isParted(x + dx, y, 0, dy))
                        && (grid.isParted(x, y, 0, dy) || grid.isParted(x, y + dy, dx, 0)));
    }

    /**
     * The cover that the ground gives one square from another, each at a height in squares. Ground that rises above the
     * line hides it wholly. An obstacle counts if the line passes low over it, unless it is the viewer's own parapet.
     */
    public static Cover ofGround(Grid grid, int ax, int ay, int aHeight, int bx, int by, int bHeight) {
        int steps = Math.max(Math.abs(bx - ax), Math.abs(by - ay));
        Cover most = Cover.NONE;
        for (int i = 1; i <= steps; i++) {
            int x = (int) Math.floor(ax + 0.5 + (bx - ax) * i / (double) steps);
            int y = (int) Math.floor(ay + 0.5 + (by - ay) * i / (double) steps);
            TerrainSheet ground = grid.terrain(x, y);
            // Whoever stands at an edge leans over it, so the line is taken at the square's higher side.
            double along = Math.min(steps, i + (bHeight > aHeight ? 0.5 : -0.5)) / steps;
            double clearance = aHeight + (bHeight - aHeight) * along + 1 - ground.level();
            boolean atAnEdge = (i == 1 && ground.level() <= aHeight) || (i == steps - 1 && ground.level() <= bHeight);
            if (i < steps && clearance < 0) {
                if (!atAnEdge) {
                    return Cover.TOTAL;
                }
                most = most == Cover.NONE && bHeight > aHeight ? Cover.HALF : most;
            }
            if (ground.isLowCover() && i > 1 && clearance < 2 && ground.cover().compareTo(most) > 0) {
                most = ground.cover();
            }
        }
        return steps == 2 && most == Cover.NONE ? across(grid, ax, ay, bx, by, Math.max(aHeight, bHeight)) : most;
    }

    /** Two who face each other over one obstacle both have its cover. */
    private static Cover across(Grid grid, int ax, int ay, int bx, int by, int height) {
        TerrainSheet ground = grid.terrain((ax + bx + 1) / 2, (ay + by + 1) / 2);
        return ground.isLowCover() && height <= ground.level() ? ground.cover() : Cover.NONE;
    }
}
