package houserule.game.grid;

import houserule.input.BadInput;
import houserule.input.Node;
import houserule.input.Place;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The terrain of a fight. All that lies outside it is wall. It never changes: where a door opens or a bridge falls, that
 * fight goes on with another grid.
 */
public final class Grid {
    public static final int MOST_SQUARES = 500;

    /** Stands for no ceiling. */
    public static final int SKY = 1000;

    private static final BitSet NO_DOORS = new BitSet();

    private final int left;
    private final int top;
    private final int width;
    private final int height;
    private final boolean open;
    private final Legend legend;

    /** Each square's number in the legend. */
    private final byte[] kinds;

    private final Fixtures fixtures;
    private final Survey survey;

    /** The doors that have been opened: by its square's index, or after all of those, by its number in the thin walls. */
    private final BitSet opened;

    /** The same as {@link CoverCache} tells them apart. */
    private final int openedBits;

    /** Only a grid that a fight has changed needs this, and so one thread has it to itself. */
    private @Nullable RecentCover recent;

    /** What a map has besides its squares. The ceiling is in squares. */
    private record Fixtures(@Nullable ThinWalls thinWalls, List<Lamp> lamps, int ceiling) {
        static final Fixtures NONE = new Fixtures(null, List.of(), SKY);
    }

    private Grid(Square corner, int width, byte[] kinds, Legend legend, Fixtures fixtures, boolean open) {
        left = corner.x();
        top = corner.y();
        this.width = width;
        height = kinds.length / width;
        this.kinds = kinds;
        this.legend = legend;
        this.fixtures = fixtures;
        this.open = open;
        survey = new Survey(width, open ? new byte[0] : kinds, legend, fixtures.thinWalls);
        opened = NO_DOORS;
        openedBits = 0;
    }

    private Grid(Grid before, byte[] kinds, Fixtures fixtures, BitSet opened) {
        left = before.left;
        top = before.top;
        width = before.width;
        height = before.height;
        legend = before.legend;
        open = before.open;
        this.kinds = kinds;
        this.fixtures = fixtures;
        this.opened = opened;
        openedBits = opened.stream().map(CoverCache::bit).reduce(0, (one, other) -> one | other);
        survey = kinds == before.kinds ? before.survey : new Survey(width, kinds, legend, fixtures.thinWalls);
    }

    /** A flat, empty field between two corners. */
    public static Grid open(Square first, Square last) {
        int width = last.x() - first.x() + 1;
        return new Grid(first, width, new byte[width * (last.y() - first.y() + 1)], Legend.PLAIN, Fixtures.NONE, true);
    }

    static Grid typed(int width, byte[] kinds, Legend legend) {
        return new Grid(new Square(0, 0), width, kinds, legend, Fixtures.NONE, false).painted();
    }

    /** A map that is all floor, with walls and doors between its squares. */
    public static Grid drawn(int width, int height, ThinWalls walls, List<Lamp> lamps, Legend legend) {
        Fixtures fixtures = new Fixtures(walls, List.copyOf(lamps), SKY);
        return new Grid(new Square(0, 0), width, new byte[width * height], legend, fixtures, false).painted();
    }

    public static void requireSize(long width, long height, Place place) {
        if (Math.min(width, height) < 1 || Math.max(width, height) > MOST_SQUARES) {
            throw new BadInput(
                    place,
                    "the map is " + width + " by " + height + " squares, but each side must be from 1 to "
                            + MOST_SQUARES + ".");
        }
    }

    /** With the terrain that lists its own squares. */
    private Grid painted() {
        byte[] painted = kinds.clone();
        for (int kind = 0; kind < legend.size(); kind++) {
            Squares squares = legend.get(kind).squares();
            for (Square square : squares == null ? List.<Square>of() : squares.on(this)) {
                painted[index(square.x(), square.y())] = (byte) kind;
            }
        }
        Grid shut = new Grid(this, painted, fixtures, opened);
        BitSet every = new BitSet();
        every.set(0, kinds.length + (fixtures.thinWalls == null ? 0 : fixtures.thinWalls.doors() + 1));
        Grid wideOpen = new Grid(shut, painted, fixtures, every);
        shut.survey.covers = new CoverCache(shut, wideOpen);
        shut.survey.steps = new StepCache(shut, wideOpen);
        shut.survey.approaches = new Approaches(wideOpen);
        return shut;
    }

    /** The same under a ceiling, so many squares above the floor. */
    public Grid under(int ceiling) {
        return new Grid(this, kinds, new Fixtures(fixtures.thinWalls, fixtures.lamps, ceiling), opened);
    }

    public Grid after(TerrainChange change) {
        byte[] changed = kinds.clone();
        BitSet stillOpen = (BitSet) opened.clone();
        for (int square = 0; square < kinds.length; square++) {
            if (change.from().contains((int) kinds[square])) {
                changed[square] = (byte) change.into();
                stillOpen.clear(square);
            }
        }
        return new Grid(this, changed, fixtures, stillOpen);
    }

    /** The same with a door open, as {@link Crossing#door} numbers it. */
    public Grid withOpen(int door) {
        BitSet more = (BitSet) opened.clone();
        more.set(door);
        return new Grid(this, kinds, fixtures, more);
    }

    /** The number of the door that a square is, or that a thin wall has at its edge; {@link Crossing#CLEAR} if none. */
    public int doorAt(int x, int y) {
        if (terrain(x, y).door() != null) {
            return index(x, y);
        }
        for (int i = 1; fixtures.thinWalls != null && i < 9; i += 2) {
            int dx = i % 3 - 1;
            int dy = i / 3 - 1;
            int what = contains(x + dx, y + dy) ? fixtures.thinWalls.at(x, y, dx, dy) : ThinWalls.NOTHING;
            if (what != ThinWalls.NOTHING && what != ThinWalls.WALL) {
                return kinds.length + what;
            }
        }
        return Crossing.CLEAR;
    }

    public boolean standsOpen(int door) {
        TerrainSheet kind = door(door);
        return opened.get(door) || (kind != null && !kind.isShut());
    }

    /** The same with a door shut. One that was drawn open turns into a closed door of the legend, if that has one. */
    public Grid withShut(int door) {
        BitSet fewer = (BitSet) opened.clone();
        fewer.clear(door);
        TerrainSheet drawn = door(door);
        for (int kind = 0; drawn != null && !drawn.isShut() && kind < legend.size(); kind++) {
            if (legend.get(kind).door() == TerrainSheet.Door.CLOSED) {
                byte[] changed = kinds.clone();
                changed[door] = (byte) kind;
                return new Grid(this, changed, fixtures, fewer);
            }
        }
        return new Grid(this, kinds, fixtures, fewer);
    }

    /** The terrain that a door is, by its number; null for one in a thin wall. */
    public @Nullable TerrainSheet door(int door) {
        return door < kinds.length ? legend.get(kinds[door]) : null;
    }

    /** The square nearest to one, and at most so many steps from it, that passes a test. */
    public static @Nullable Square nearest(Square from, int mostSteps, Grid.SquareTest test) {
        for (int ring = 0; ring <= mostSteps; ring++) {
            for (int dy = -ring; dy <= ring; dy++) {
                for (int dx = -ring; dx <= ring; dx += Math.abs(dy) == ring ? 1 : 2 * ring) {
                    if (test.holds(from.x() + dx, from.y() + dy)) {
                        return new Square(from.x() + dx, from.y() + dy);
                    }
                }
            }
        }
        return null;
    }

    /** Whether it is an open field: no map, no wall and no terrain. */
    public boolean isOpen() {
        return open;
    }

    /** Whether it has nothing but floor, difficult terrain and walls that fill their squares. */
    public boolean isPlain() {
        return !(survey.hazards || survey.relief || survey.lowCover || survey.water || survey.doorsOrGaps);
    }

    public boolean hasHazards() {
        return survey.hazards;
    }

    /** Whether it has pits or ledges. */
    public boolean hasRelief() {
        return survey.relief;
    }

    public boolean hasLowCover() {
        return survey.lowCover;
    }

    /** Whether it is the map with every door open that the caches compare with. */
    boolean isWideOpen() {
        return opened.get(kinds.length);
    }

    boolean hasGaps() {
        return survey.gaps;
    }

    @Nullable
    StepCache steps() {
        return survey.steps;
    }

    /** How far it is round the walls to within so many steps of a space; null if that is not known from a start. */
    public Approaches.@Nullable Distances approach(Square target, int size, int range, Square start) {
        return survey.approaches == null ? null : survey.approaches.to(target, size, range, start);
    }

    public boolean hasWater() {
        return survey.water;
    }

    public int left() {
        return left;
    }

    public int top() {
        return top;
    }

    public int width() {
        return width;
    }

    public int height() {
        return height;
    }

    /** Squares from the floor to the ceiling, or {@link #SKY}. */
    public int ceiling() {
        return fixtures.ceiling;
    }

    public Legend legend() {
        return legend;
    }

    public List<Lamp> lamps() {
        return fixtures.lamps;
    }

    /** Its letters, row by row. */
    public List<String> rows() {
        char[] letters = new char[kinds.length];
        for (int square = 0; square < kinds.length; square++) {
            letters[square] = legend.letter(kinds[square]);
        }
        return IntStream.range(0, height)
                .mapToObj(y -> new String(letters, y * width, width))
                .toList();
    }

    /** The squares of a place, by its terrain's name or letter. A name that has none is refused. */
    public List<Square> squaresOf(Node.Word place) {
        List<Integer> wanted = legend.kindsCalled(place);
        List<Square> squares = squaresOf(wanted);
        if (squares.isEmpty()) {
            throw new BadInput(
                    place.place(),
                    place.describe() + " is nowhere on the map. Put its letter, " + legend.letter(wanted.get(0))
                            + ", on a square.");
        }
        return squares;
    }

    /** The squares with some kinds of terrain. */
    public List<Square> squaresOf(List<Integer> wanted) {
        return IntStream.range(0, kinds.length)
                .filter(square -> wanted.contains((int) kinds[square]))
                .mapToObj(this::square)
                .toList();
    }

    public boolean contains(int x, int y) {
        return x >= left && y >= top && x < left + width && y < top + height;
    }

    /** A square's place in an array of all of them. */
    public int index(int x, int y) {
        return (y - top) * width + x - left;
    }

    public Square square(int index) {
        return new Square(index % width + left, index / width + top);
    }

    /** The number in the legend of a square on the map. */
    public int kind(int x, int y) {
        return kinds[index(x, y)];
    }

    public TerrainSheet terrain(int x, int y) {
        return legend.get(kind(x, y));
    }

    public boolean isWall(int x, int y) {
        return !contains(x, y) || (!open && terrain(x, y).isWall());
    }

    public boolean isDifficult(int x, int y) {
        return !open && terrain(x, y).isDifficult();
    }

    /** Whether one shove could send a creature from a square into a hazard or over an edge. */
    public boolean isBrink(int x, int y) {
        return survey.brinks.get(index(x, y));
    }

    /** Whether a square of the map is a door that nobody has opened. */
    public boolean isShut(int x, int y) {
        return terrain(x, y).isShut() && !opened.get(index(x, y));
    }

    boolean isOpaque(int x, int y) {
        return isWall(x, y) || (survey.doorsOrGaps && isShut(x, y));
    }

    public boolean hasThinWalls() {
        return fixtures.thinWalls != null;
    }

    /** What parts a square from the one a step away: {@link Crossing#CLEAR}, {@link Crossing#WALL} or a shut door's number. */
    public int between(int x, int y, int dx, int dy) {
        int what = fixtures.thinWalls == null ? ThinWalls.NOTHING : fixtures.thinWalls.at(x, y, dx, dy);
        if (what == ThinWalls.WALL) {
            return Crossing.WALL;
        }
        return what == ThinWalls.NOTHING || opened.get(kinds.length + what) ? Crossing.CLEAR : kinds.length + what;
    }

    boolean isParted(int x, int y, int dx, int dy) {
        return between(x, y, dx, dy) != Crossing.CLEAR;
    }

    /** The height in squares of the ground under a space: that of its highest square. */
    public int level(int x, int y, int size) {
        int level = survey.relief ? Integer.MIN_VALUE : 0;
        for (int i = 0; survey.relief && i < size * size; i++) {
            level = contains(x + i % size, y + i / size)
                    ? Math.max(level, terrain(x + i % size, y + i / size).level())
                    : level;
        }
        return level;
    }

    /** Whether a space of so many squares a side, with this top left square, is free of walls. */
    public boolean fits(int x, int y, int size) {
        if (!contains(x, y) || !contains(x + size - 1, y + size - 1)) {
            return false;
        }
        return !anyObstacle(x, y, x + size - 1, y + size - 1) || (survey.doorsOrGaps && hasOnlyDoors(x, y, size));
    }

    private boolean hasOnlyDoors(int left, int top, int size) {
        for (int y = top; y < top + size; y++) {
            for (int x = left; x < left + size; x++) {
                if (isWall(x, y)
                        || (x > left && between(x, y, -1, 0) == Crossing.WALL)
                        || (y > top && between(x, y, 0, -1) == Crossing.WALL)) {
                    return false;
                }
            }
        }
        return true;
    }

    private boolean anyObstacle(int ax, int ay, int bx, int by) {
        if (open) {
            return false;
        }
        int x0 = Math.max(0, Math.min(ax, bx));
        int y0 = Math.max(0, Math.min(ay, by));
        int x1 = Math.min(width, Math.max(ax, bx) + 1);
        int y1 = Math.min(height, Math.max(ay, by) + 1);
        int row = width + 1;
        int[] before = survey.obstaclesBefore;
        return x0 < x1
                && y0 < y1
                && before[y1 * row + x1] - before[y0 * row + x1] - before[y1 * row + x0] + before[y0 * row + x0] > 0;
    }

    /** The cover that walls and shut doors give one square from another. */
    public Cover cover(int ax, int ay, int bx, int by) {
        if (!anyObstacle(ax, ay, bx, by)) {
            return Cover.NONE;
        }
        if (!contains(ax, ay) || !contains(bx, by)) {
            return Sightlines.coverOf(Sightlines.trace(this, ax, ay, bx, by));
        }
        Cover known = survey.covers == null ? null : survey.covers.get(ax, ay, bx, by, openedBits);
        if (known != null) {
            return known;
        } else if (recent == null) {
            recent = new RecentCover();
        }
        return recent.get(this, ax, ay, bx, by);
    }

    /** The steps between two spaces: 1 if they touch, 0 if they overlap. */
    public static int gap(int ax, int ay, int aSize, int bx, int by, int bSize) {
        return Math.max(gapAlong(ax, aSize, bx, bSize), gapAlong(ay, aSize, by, bSize));
    }

    /** The same along one axis. */
    public static int gapAlong(int a, int aSize, int b, int bSize) {
        return Math.max(0, Math.max(b - a - aSize, a - b - bSize) + 1);
    }

    @FunctionalInterface
    public interface SquareTest {
        boolean holds(int x, int y);
    }

    /** The same with plain floor on some squares, and no thin wall from one of them to the next. */
    public Grid leveled(List<Square> way) {
        byte[] changed = kinds.clone();
        way.stream().filter(at -> contains(at.x(), at.y())).forEach(at -> changed[index(at.x(), at.y())] = 0);
        ThinWalls walls = fixtures.thinWalls == null ? null : fixtures.thinWalls.openAlong(way);
        return new Grid(this, changed, new Fixtures(walls, fixtures.lamps, fixtures.ceiling), opened);
    }

    /** The same with some squares, and its thin walls, as an earlier grid had them. */
    public Grid restored(List<Square> way, Grid earlier) {
        byte[] changed = kinds.clone();
        way.stream()
                .filter(at -> contains(at.x(), at.y()))
                .forEach(at -> changed[index(at.x(), at.y())] = earlier.kinds[index(at.x(), at.y())]);
        return new Grid(this, changed, earlier.fixtures, opened);
    }
}
