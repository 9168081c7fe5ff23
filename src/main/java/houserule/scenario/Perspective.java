package houserule.scenario;

import houserule.game.grid.ThinWalls.Line;
import java.util.List;
import java.util.stream.Stream;

/**
 * Dungeon Alchemist gives its walls where a camera over the middle of the map sees their tops, which is up to a square
 * further out than where they stand. This finds by how much, from the grid that the straight walls were built on.
 */
final class Perspective {
    /** In squares, at the edge of the map. */
    private static final double MOST_LEAN = 1.5;

    private static final double STEP = 0.01;
    private static final double ON_THE_GRID = 0.04;
    private static final int MOST_WALLS = 2000;

    /** With fewer different grid lines than this, a fit could be chance. */
    private static final int FEWEST_LINES = 3;

    /** The rest may be a cave's, which follow no grid. */
    private static final double LEAST_SHARE = 0.3;

    /** A wall along a row or a column: how far it is from the middle of the map, and where that middle is. */
    private record Straight(double offset, double middle, double length) {
        double place(double scale) {
            return middle + offset / scale;
        }

        /** 1 right on a grid line, and 0 from a little way off. */
        double fit(double scale) {
            double miss = (place(scale) - Math.rint(place(scale))) / ON_THE_GRID;
            return Math.max(0, 1 - miss * miss);
        }
    }

    private Perspective() {}

    /** How much too large the walls are drawn, about the middle of the map; 1 if nothing shows that they are. */
    static double scale(List<Line> walls, int width, int height) {
        List<Straight> straight = walls.stream()
                .flatMap(wall -> straight(wall, width, height))
                .limit(MOST_WALLS)
                .toList();
        double asDrawn = fit(straight, 1);
        double best = 1;
        double most = asDrawn;
        for (double lean = STEP; lean <= MOST_LEAN; lean += STEP) {
            double scale = 1 + 2 * lean / Math.max(width, height);
            double fit = fit(straight, scale);
            if (fit > most) {
                best = scale;
                most = fit;
            }
        }
        double all = straight.stream().mapToDouble(Straight::length).sum();
        return most > 2 * asDrawn && most >= LEAST_SHARE * all && lines(straight, best) >= FEWEST_LINES ? best : 1;
    }

    private static Stream<Straight> straight(Line wall, int width, int height) {
        if (Math.abs(wall.x1() - wall.x2()) < STEP) {
            return Stream.of(new Straight(wall.x1() - width / 2.0, width / 2.0, wall.span()));
        }
        return Math.abs(wall.y1() - wall.y2()) < STEP
                ? Stream.of(new Straight(wall.y1() - height / 2.0, height / 2.0, wall.span()))
                : Stream.empty();
    }

    private static double fit(List<Straight> walls, double scale) {
        return walls.stream().mapToDouble(wall -> wall.length * wall.fit(scale)).sum();
    }

    /** Lines equally far from the middle fit or miss together, so they count as one. */
    private static long lines(List<Straight> walls, double scale) {
        return walls.stream()
                .filter(wall -> wall.fit(scale) > 0)
                .map(wall -> Math.round(2 * Math.abs(wall.offset) / scale))
                .distinct()
                .count();
    }
}
