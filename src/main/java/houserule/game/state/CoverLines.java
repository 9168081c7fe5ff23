package houserule.game.state;

import houserule.game.grid.Cover;
import houserule.game.grid.Crossing;
import houserule.game.grid.Grid;
import houserule.game.grid.Sightlines;
import houserule.game.grid.Square;

/** What stands between two creatures of a fight, and the cover that it gives. */
public final class CoverLines {
    private final Field field;

    CoverLines(Field field) {
        this.field = field;
    }

    /** The cover that a target has from an attacker: walls, or half cover for a creature in between. */
    public Cover between(Combatant attacker, Combatant target) {
        Square from = attacker.square();
        Square to = target.square();
        if (from == null || to == null) {
            return Cover.NONE;
        }
        Cover walls = ofWalls(from, attacker.space(), target);
        boolean grounded = attacker.altitude() == target.altitude()
                && attacker.altitude() == field.ground().level(attacker);
        return walls == Cover.NONE && grounded && isScreened(attacker, from, target, to) ? Cover.HALF : walls;
    }

    /** The least cover that walls, the ground and solid zones give a target from any square of a space. */
    public Cover ofWalls(Square from, int size, Combatant target) {
        return !field.zones().isEmpty()
                        && field.hasGrid()
                        && field.grid().contains(from.x(), from.y())
                        && Barriers.part(from, heightAt(from, size), target)
                ? Cover.TOTAL
                : ofTheMap(from, size, target);
    }

    /** The same with no zones, which can be seen through unless they say otherwise. */
    Cover ofTheMap(Square from, int size, Combatant target) {
        Square to = target.square();
        return to == null || !field.hasGrid() || field.grid().isOpen()
                ? Cover.NONE
                : ofWalls(from, size, to, target.space(), target.altitude());
    }

    /** The same for a space at a height. */
    Cover ofWalls(Square from, int size, Square to, int targetSize, int altitude) {
        if (field.grid().isOpen()) {
            return Cover.NONE;
        }
        Grid grid = field.grid();
        Cover least = Cover.TOTAL;
        for (int a = 0; a < size * size && least != Cover.NONE; a++) {
            for (int b = 0; b < targetSize * targetSize && least != Cover.NONE; b++) {
                int ax = from.x() + a % size;
                int ay = from.y() + a / size;
                int bx = to.x() + b % targetSize;
                int by = to.y() + b / targetSize;
                Cover cover = grid.cover(ax, ay, bx, by);
                if (cover != Cover.TOTAL && (grid.hasRelief() || grid.hasLowCover())) {
                    cover = cover.or(
                            Sightlines.ofGround(grid, ax, ay, heightAt(from, size) + size - 1, bx, by, altitude));
                }
                least = cover.compareTo(least) < 0 ? cover : least;
            }
        }
        return least;
    }

    /** The height of whoever is at a square, or else of the ground there. */
    private int heightAt(Square square, int size) {
        Combatant there = field.at(square.x(), square.y());
        return there != null && square.equals(there.square())
                ? there.altitude()
                : field.grid().level(square.x(), square.y(), size);
    }

    /** Whether a creature at a square would have no wall wholly before a target, and stand at a height to reach it in so many feet. */
    public boolean isInLine(Combatant creature, int x, int y, Combatant target, int feet) {
        boolean tooFar = field.grid().hasRelief()
                && !Ground.flies(creature)
                && target.altitude() == field.ground().level(target)
                && Square.FEET
                                * Grid.gapAlong(
                                        field.ground().level(creature, x, y),
                                        creature.space(),
                                        target.altitude(),
                                        target.space())
                        > feet;
        return !tooFar
                && ofWalls(
                                new Square(x, y),
                                field.grid().isOpen()
                                        ? 1
                                        : Math.max(1, Crossing.space(field.grid(), x, y, creature.size())),
                                target)
                        != Cover.TOTAL;
    }

    private boolean isScreened(Combatant attacker, Square from, Combatant target, Square to) {
        return anyBetween(from, attacker.space(), to, target.space(), (x, y) -> {
            Combatant other = field.at(x, y);
            return other != null
                    && !other.equals(attacker)
                    && !other.equals(target)
                    && !other.isDown()
                    && !Field.isElsewhere(other)
                    && other.altitude() == target.altitude()
                    && other.size().ordinal() + 1 >= target.size().ordinal();
        });
    }

    static boolean anyBetween(Combatant one, Combatant other, Grid.SquareTest test) {
        Square from = one.square();
        Square to = other.square();
        return from != null && to != null && anyBetween(from, one.space(), to, other.space(), test);
    }

    /** Tests the squares on the line between the middles of two spaces, without its ends. */
    static boolean anyBetween(Square from, int size, Square to, int otherSize, Grid.SquareTest test) {
        double x = from.x() + size / 2.0;
        double y = from.y() + size / 2.0;
        double dx = to.x() + otherSize / 2.0 - x;
        double dy = to.y() + otherSize / 2.0 - y;
        int steps = (int) Math.max(Math.abs(dx), Math.abs(dy));
        if (Grid.gap(from.x(), from.y(), size, to.x(), to.y(), otherSize) <= 1) {
            return false;
        }
        for (int i = 1; i < steps; i++) {
            if (test.holds((int) Math.floor(x + dx * i / steps), (int) Math.floor(y + dy * i / steps))) {
                return true;
            }
        }
        return false;
    }
}
