package houserule.game.grid;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** The way that a wall runs: straight from each of two or more squares to the next. */
public record WallPath(List<Square> corners) {
    /** Its length, with both of its end squares. */
    public int feet() {
        int squares = 1;
        for (int i = 1; i < corners.size(); i++) {
            Square from = corners.get(i - 1);
            Square to = corners.get(i);
            squares += Grid.gap(from.x(), from.y(), 1, to.x(), to.y(), 1);
        }
        return squares * Square.FEET;
    }

    /** Each square shares a side with the next, so that nobody slips through on a diagonal. */
    public List<Square> squares() {
        Square at = corners.get(0);
        List<Square> squares = new ArrayList<>(List.of(at));
        for (Square to : corners) {
            Square from = at;
            int wide = Math.abs(to.x() - from.x());
            int tall = Math.abs(to.y() - from.y());
            while (!at.equals(to)) {
                boolean sideways =
                        (1 + 2 * Math.abs(at.x() - from.x())) * tall < (1 + 2 * Math.abs(at.y() - from.y())) * wide;
                at = sideways
                        ? new Square(at.x() + Integer.signum(to.x() - from.x()), at.y())
                        : new Square(at.x(), at.y() + Integer.signum(to.y() - from.y()));
                squares.add(at);
            }
        }
        return squares;
    }

    /**
     * How many squares beyond its first stretch a square lies, as seen from another; negative on the near side, and 0 past
     * its ends. For one who is in line with it, the far side is on the right of the way that it runs.
     */
    double squaresBeyond(Square seenFrom, int x, int y) {
        Square start = corners.get(0);
        int dx = corners.get(1).x() - start.x();
        int dy = corners.get(1).y() - start.y();
        double length = Math.hypot(dx, dy);
        if (length == 0) {
            return 0;
        }
        double along = ((x - start.x()) * dx + (y - start.y()) * dy) / length;
        double right = ((y - start.y()) * dx - (x - start.x()) * dy) / length;
        boolean seenFromRight = (seenFrom.y() - start.y()) * dx - (seenFrom.x() - start.x()) * dy > 0;
        return along < -0.5 || along > length + 0.5 ? 0 : seenFromRight ? -right : right;
    }

    @Override
    public String toString() {
        return corners.stream().map(Square::toString).collect(Collectors.joining(" to "));
    }
}
