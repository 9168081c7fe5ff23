package houserule.game.grid;

import houserule.game.sheet.Area;
import houserule.input.Names;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An area, placed on the grid. Walls stop it. */
public final class Blast {
    private final Grid grid;
    private final Area area;
    private final Square from;
    private final int userSize;
    private final boolean remote;
    private final Square origin;
    private final double originX;
    private final double originY;
    private final double reach;
    private final double alongX;
    private final double alongY;

    /** For an area that is pinned to the map, its squares by their indexes. */
    private @Nullable BitSet pinned;

    private @Nullable String site;

    private @Nullable WallPath path;

    private boolean roundsCorners;

    /** The squares that it gets to by going round walls, once that has been asked. */
    private @Nullable BitSet flooded;

    /**
     * Places an area for a user who stands at {@code from}.
     *
     * @param remote whether it is centered on the aimed square; if not, it spreads from the user toward that square
     */
    public Blast(Grid grid, Area area, Square from, int userSize, Square aim, boolean remote) {
        this.grid = grid;
        this.area = area;
        this.from = from;
        this.userSize = userSize;
        this.remote = remote && area.shape() != Area.Shape.AURA && area.shape() != Area.Shape.CONE;
        reach = area.feet() / (double) Square.FEET;
        double userX = from.x() + userSize / 2.0;
        double userY = from.y() + userSize / 2.0;
        double dx = aim.x() + 0.5 - userX;
        double dy = aim.y() + 0.5 - userY;
        double length = Math.sqrt(dx * dx + dy * dy);
        alongX = length == 0 ? 1 : dx / length;
        alongY = length == 0 ? 0 : dy / length;
        origin = this.remote ? aim : from;
        if (this.remote) {
            // A sphere or an even cube sits on a corner of the grid, an odd cube or a line on a square.
            double offset =
                    area.shape() == Area.Shape.SPHERE || (area.shape() == Area.Shape.CUBE && (int) reach % 2 == 0)
                            ? 0
                            : 0.5;
            originX = aim.x() + offset;
            originY = aim.y() + offset;
        } else {
            double edge = (userSize + (area.shape() == Area.Shape.CUBE ? reach : 0))
                    / 2
                    / Math.max(Math.abs(alongX), Math.abs(alongY));
            originX = userX + alongX * edge;
            originY = userY + alongY * edge;
        }
    }

    /** The squares of a site that has some, or with {@code spreads} an area around each of them. */
    public static Blast pinned(Grid grid, Area area, Site site, boolean spreads) {
        List<Square> squares = site.on(grid);
        BitSet covered = new BitSet();
        int reach = spreads ? area.feet() / Square.FEET : 0;
        for (Square at : squares) {
            Blast around = new Blast(grid, area, at, 1, at, true);
            for (int y = Math.max(grid.top(), at.y() - reach); y <= at.y() + reach && grid.contains(at.x(), y); y++) {
                for (int x = Math.max(grid.left(), at.x() - reach); x <= at.x() + reach && grid.contains(x, y); x++) {
                    if (!covered.get(grid.index(x, y)) && (!spreads || around.covers(x, y))) {
                        covered.set(grid.index(x, y));
                    }
                }
            }
        }
        Blast blast = new Blast(grid, area, squares.get(0), 1, squares.get(0), true);
        blast.pinned = covered;
        blast.site = (spreads ? blast.shape() + " is centered on " : "It strikes ") + site.describe(grid);
        return blast;
    }

    /** A wall that a user who stands at {@code from} lays along a path. */
    public static Blast laid(Grid grid, Area area, Square from, WallPath path) {
        BitSet covered = new BitSet();
        path.squares().stream()
                .filter(at -> grid.contains(at.x(), at.y()) && !grid.isWall(at.x(), at.y()))
                .forEach(at -> covered.set(grid.index(at.x(), at.y())));
        Blast blast = new Blast(grid, area, from, 1, path.corners().get(0), true);
        blast.pinned = covered;
        blast.path = path;
        blast.site = "The wall runs from " + path;
        return blast;
    }

    /** Cubes of 10 feet, by their top left squares. */
    public static Blast ofCubes(Grid grid, Area area, Square from, List<Square> corners) {
        BitSet covered = new BitSet();
        for (Square corner : corners) {
            for (int i = 0; i < 4; i++) {
                if (!grid.isWall(corner.x() + i % 2, corner.y() + i / 2)) {
                    covered.set(grid.index(corner.x() + i % 2, corner.y() + i / 2));
                }
            }
        }
        Blast blast = new Blast(grid, area, from, 1, corners.get(0), true);
        blast.pinned = covered;
        blast.site =
                "It fills " + corners.size() + (corners.size() == 1 ? " cube" : " cubes") + " from " + corners.get(0);
        return blast;
    }

    /** All that any of several areas of one size covers. */
    public static Blast ofBursts(List<Blast> bursts) {
        Blast first = bursts.get(0);
        Grid grid = first.grid;
        int steps = (int) first.reach;
        BitSet covered = new BitSet();
        for (Blast burst : bursts) {
            for (int y = burst.origin.y() - steps; y <= burst.origin.y() + steps; y++) {
                for (int x = burst.origin.x() - steps; x <= burst.origin.x() + steps; x++) {
                    if (grid.contains(x, y) && burst.covers(x, y)) {
                        covered.set(grid.index(x, y));
                    }
                }
            }
        }
        Blast blast = new Blast(grid, first.area, first.from, 1, first.origin, true);
        blast.pinned = covered;
        blast.site = "It bursts at "
                + String.join(
                        " and ",
                        bursts.stream().map(burst -> burst.origin.toString()).toList());
        return blast;
    }

    public boolean isPinned() {
        return pinned != null;
    }

    /** Where it lies, as the start of a sentence. */
    public String describe(Square aim) {
        if (site != null || remote) {
            return site != null ? site : shape() + " is centered on " + origin;
        }
        boolean round = area.shape() == Area.Shape.AURA || area.shape() == Area.Shape.SPHERE;
        return shape() + " spreads from " + origin + (round ? "" : " toward " + aim);
    }

    private String shape() {
        return "The " + area.feet() + " ft " + Names.key(area.shape());
    }

    /** The square that it spreads from, for cover. */
    public Square origin() {
        return origin;
    }

    public boolean covers(int x, int y) {
        if (pinned != null) {
            return grid.contains(x, y) && pinned.get(grid.index(x, y));
        }
        return within(x, y)
                && (grid.isOpen()
                        || (!grid.isWall(x, y)
                                && (grid.cover(origin.x(), origin.y(), x, y) != Cover.TOTAL
                                        || (roundsCorners && grid.contains(x, y) && flood().get(grid.index(x, y))))));
    }

    /** Has it spread around corners, as far as its size in steps. */
    public Blast aroundCorners() {
        roundsCorners = true;
        return this;
    }

    private BitSet flood() {
        if (flooded != null) {
            return flooded;
        }
        BitSet reached = new BitSet();
        List<Square> edge = List.of(origin);
        for (int step = 0; step < reach; step++) {
            List<Square> next = new ArrayList<>();
            for (Square at : edge) {
                for (int way = 0; way < 9; way++) {
                    int x = at.x() + way % 3 - 1;
                    int y = at.y() + way / 3 - 1;
                    if (grid.contains(x, y)
                            && !reached.get(grid.index(x, y))
                            && !grid.isWall(x, y)
                            && grid.cover(at.x(), at.y(), x, y) != Cover.TOTAL) {
                        reached.set(grid.index(x, y));
                        next.add(new Square(x, y));
                    }
                }
            }
            edge = next;
        }
        flooded = reached;
        return reached;
    }

    private boolean within(int x, int y) {
        double dx = x + 0.5 - originX;
        double dy = y + 0.5 - originY;
        if (remote && area.shape() == Area.Shape.SPHERE) {
            return dx * dx + dy * dy <= reach * reach;
        }
        double along = dx * alongX + dy * alongY;
        double aside = Math.abs(dx * alongY - dy * alongX);
        double halfWidth = area.width() / (2.0 * Square.FEET) + 0.1;
        return switch (area.shape()) {
            case SPHERE, AURA -> Grid.gap(from.x(), from.y(), userSize, x, y, 1) <= reach;
            case RING -> squaresOutsideRing(x, y) == 0;
            case CUBE -> dx >= -reach / 2 && dx < reach / 2 && dy >= -reach / 2 && dy < reach / 2;
            case CONE -> along > 0 && along <= reach && aside <= along / 2 + 0.3;
            // A line that is placed at a distance is a wall: it runs across the user's line of sight.
            case LINE ->
                remote
                        ? aside <= reach / 2 && Math.abs(along) <= halfWidth
                        : along > 0 && along <= reach && aside <= halfWidth;
        };
    }

    /** A ring is all the squares that touch the circle inside it, so that nobody slips through on a diagonal. */
    private int squaresOutsideRing(int x, int y) {
        int dx = Math.abs(x - origin.x());
        int dy = Math.abs(y - origin.y());
        double room = Math.floor(reach / 2) - 0.5;
        double distance = Math.hypot(dx, dy);
        if (distance < room) {
            return -(int) Math.ceil(room - distance);
        }
        double beyond = Math.hypot(Math.max(0, dx - 1), Math.max(0, dy - 1)) - room;
        return beyond < 0 ? 0 : 1 + (int) (beyond / Math.hypot(dx, dy) * Math.max(dx, dy));
    }

    /**
     * Whether some of a space is within so many feet of a wall's far side, which for a ring is the inside. Negative feet
     * ask about the other side.
     */
    public boolean hasBehind(Square corner, int size, int feet) {
        for (int i = 0; i < size * size && remote; i++) {
            double past = squaresPast(corner.x() + i % size, corner.y() + i / size, Integer.signum(feet));
            if (past > 0 && past * Square.FEET <= Math.abs(feet)) {
                return true;
            }
        }
        return false;
    }

    /** How far a square is from a wall's far face or, with a side of -1, its near one; 0 or less if it isn't before it. */
    private double squaresPast(int x, int y, int side) {
        double halfWidth = area.width() / (2.0 * Square.FEET) + 0.1;
        if (area.shape() == Area.Shape.RING) {
            return -side * squaresOutsideRing(x, y);
        } else if (path != null) {
            return covers(x, y) ? 0 : side * path.squaresBeyond(from, x, y) - halfWidth;
        }
        double dx = x + 0.5 - originX;
        double dy = y + 0.5 - originY;
        return area.shape() == Area.Shape.LINE && Math.abs(dx * alongY - dy * alongX) <= reach / 2
                ? side * (dx * alongX + dy * alongY) - halfWidth
                : 0;
    }

    public boolean catches(int left, int top, int size) {
        for (int y = top; y < top + size; y++) {
            for (int x = left; x < left + size; x++) {
                if (covers(x, y)) {
                    return true;
                }
            }
        }
        return false;
    }

    /** The squares that it runs through, walls or not: along its path, or else from its origin straight away from its user. */
    public List<Square> way() {
        int steps = Math.max(0, (int) reach - 1);
        boolean sideways = Math.abs(alongX) >= Math.abs(alongY);
        Square end = new Square(
                origin.x() + (sideways ? (int) Math.signum(alongX) * steps : 0),
                origin.y() + (sideways ? 0 : (int) Math.signum(alongY) * steps));
        return (path != null ? path : new WallPath(List.of(origin, end))).squares();
    }

    /** The same, in the same direction, from a user who has moved. */
    public Blast blowingFrom(Square at) {
        int far = Grid.MOST_SQUARES;
        Square aim = new Square(at.x() + (int) Math.round(alongX * far), at.y() + (int) Math.round(alongY * far));
        return new Blast(grid, area, at, userSize, aim, false);
    }
}
