package houserule.game.grid;

import java.util.List;

/**
 * Walls and doors that are lines, and take up no square. A line parts two neighboring squares if it runs between their
 * middles, so that a room of any shape keeps its floor and stays closed.
 */
public final class ThinWalls {
    public static final int NOTHING = 0;
    public static final int WALL = -1;

    /** The four ways to a neighbor; the other four are these from the far end. */
    private static final int[] ACROSS = {1, -1, 0, 1};

    private static final int[] DOWN = {0, 1, 1, 1};

    /** Just off a square's middle, so that a wall through the middle leaves the square on one side of it. */
    private static final double MIDDLE_X = 0.5013;

    private static final double MIDDLE_Y = 0.5031;

    /** Map makers leave hairline cracks where walls and doors meet, so each wall is drawn this much longer. */
    private static final double OVERLAP = 0.05;

    /** A straight piece of wall or a door, in squares from the map's top left corner. */
    public record Line(double x1, double y1, double x2, double y2) {
        /** Its length in steps. */
        public double span() {
            return Math.max(Math.abs(x2 - x1), Math.abs(y2 - y1));
        }

        Line longerBy(double atEachEnd) {
            double share = atEachEnd / span();
            double dx = (x2 - x1) * share;
            double dy = (y2 - y1) * share;
            return new Line(x1 - dx, y1 - dy, x2 + dx, y2 + dy);
        }
    }

    private final int width;
    private final int height;
    private final int doors;

    /** What lies between each square and four of its neighbors: nothing, a wall, or a door's number from 1. */
    private final short[] between;

    /** An open doorway is a door that makes a gap in the wall, and nothing more. */
    public ThinWalls(int width, int height, List<Line> walls, List<Line> shutDoors, List<Line> doorways) {
        this.width = width;
        this.height = height;
        doors = shutDoors.size();
        between = new short[width * height * ACROSS.length];
        walls.stream().filter(wall -> wall.span() > 0).forEach(wall -> draw(wall.longerBy(OVERLAP), WALL));
        doorways.forEach(doorway -> drawDoor(doorway, NOTHING));
        for (int i = 0; i < shutDoors.size(); i++) {
            drawDoor(shutDoors.get(i), i + 1);
        }
    }

    /** A door narrower than a square could lie between all the middles, and let nobody through. */
    private void drawDoor(Line door, int number) {
        if (door.span() > 0) {
            draw(door.longerBy(Math.max(0, 1 - door.span()) / 2), number);
        }
    }

    private void draw(Line line, int what) {
        double x1 = line.x1 - MIDDLE_X;
        double y1 = line.y1 - MIDDLE_Y;
        double dx = line.x2 - line.x1;
        double dy = line.y2 - line.y1;
        for (int way = 0; way < ACROSS.length; way++) {
            // The rows of middles that run this way are numbered, and the line crosses those between its ends' numbers.
            double first = x1 * DOWN[way] - y1 * ACROSS[way];
            double change = dx * DOWN[way] - dy * ACROSS[way];
            int from = (int) Math.max(-height, Math.ceil(Math.min(first, first + change)));
            int to = (int) Math.min(width + height, Math.ceil(Math.max(first, first + change)));
            for (int row = from; row < to; row++) {
                double along = (row - first) / change;
                int y = DOWN[way] == 0 ? -row : (int) Math.floor(y1 + dy * along);
                int x = DOWN[way] == 0 ? (int) Math.floor(x1 + dx * along) : row + y * ACROSS[way];
                if (contains(x, y) && contains(x + ACROSS[way], y + DOWN[way])) {
                    between[(y * width + x) * ACROSS.length + way] = (short) what;
                }
            }
        }
    }

    int doors() {
        return doors;
    }

    private boolean contains(int x, int y) {
        return x >= 0 && y >= 0 && x < width && y < height;
    }

    /** What parts a square from the one a step away: {@link #NOTHING}, a {@link #WALL}, or a door's number. */
    public int at(int x, int y, int dx, int dy) {
        if (dy < 0 || (dy == 0 && dx < 0)) {
            return at(x + dx, y + dy, -dx, -dy);
        }
        return contains(x, y) ? between[(y * width + x) * ACROSS.length + (dy == 0 ? 0 : dx + 2)] : NOTHING;
    }

    /** Whether anything parts a square from a neighbor after it. */
    boolean touch(int square) {
        int at = square * ACROSS.length;
        return (between[at] | between[at + 1] | between[at + 2] | between[at + 3]) != 0;
    }

    private ThinWalls(ThinWalls other) {
        width = other.width;
        height = other.height;
        doors = other.doors;
        between = other.between.clone();
    }

    /** The same with nothing between each of some squares, which share sides, and the next. */
    ThinWalls openAlong(List<Square> way) {
        ThinWalls opened = new ThinWalls(this);
        for (int i = 1; i < way.size(); i++) {
            Square one = way.get(i - 1);
            Square other = way.get(i);
            int x = Math.min(one.x(), other.x());
            int y = Math.min(one.y(), other.y());
            if (contains(x, y)) {
                opened.between[(y * width + x) * ACROSS.length + (one.y() == other.y() ? 0 : 2)] = NOTHING;
            }
        }
        return opened;
    }
}
