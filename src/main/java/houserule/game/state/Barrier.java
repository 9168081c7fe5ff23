package houserule.game.state;

import houserule.game.api.Rolling;
import houserule.game.grid.Grid;
import houserule.game.grid.Square;
import houserule.game.grid.WallPath;
import houserule.game.sheet.Ability;
import houserule.game.sheet.Area;
import houserule.game.sheet.Damage;
import houserule.game.sheet.DamageType;
import houserule.game.sheet.Solid;
import houserule.game.sheet.Takes;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A solid zone: a wall that fills its squares, or a shell around them. With no grid it parts the two sides. */
final class Barrier {
    /** A space of more squares than this is a part of the map, and no prison. */
    private static final int LARGEST_PEN = 36;

    /** A shell is one section. */
    private static final Square WHOLE = new Square(0, 0);

    private final Zone zone;
    private final Solid solid;
    private final boolean shell;
    private final Map<Square, Integer> damageBySection = new HashMap<>();

    Barrier(Zone zone, Solid solid) {
        this.zone = zone;
        this.solid = solid;
        Area.Shape shape = zone.action().area().shape();
        shell = shape != Area.Shape.LINE && shape != Area.Shape.RING;
    }

    Solid solid() {
        return solid;
    }

    private Square section(int x, int y) {
        return shell || zone.origin() == null ? WHOLE : new Square(Math.floorDiv(x, 2), Math.floorDiv(y, 2));
    }

    private boolean stands(Square section) {
        return solid.hp() == 0 || damageBySection.getOrDefault(section, 0) < solid.hp();
    }

    private boolean standsOn(int x, int y) {
        return zone.covers(x, y) && stands(section(x, y));
    }

    private boolean isBelowItsTop(int altitude) {
        return altitude < zone.action().height() + Math.max(0, zone.user().altitude());
    }

    /** Whether a wall takes up some of a space. */
    boolean fills(int x, int y, int space, int altitude) {
        return !shell
                && isBelowItsTop(altitude)
                && IntStream.range(0, space * space).anyMatch(i -> standsOn(x + i % space, y + i / space));
    }

    private boolean encloses(int x, int y, int space, int altitude) {
        return isBelowItsTop(altitude) && zone.catches(x, y, space);
    }

    boolean stopsStep(Combatant mover, int fromX, int fromY, int x, int y) {
        int space = mover.space();
        int altitude = mover.altitude();
        if (shell) {
            boolean inside = encloses(fromX, fromY, space, altitude);
            return stands(WHOLE) && (inside ? !isWhollyOn(x, y, space) : encloses(x, y, space, altitude));
        }
        return fills(x, y, space, altitude) || (fills(fromX, y, space, altitude) && fills(x, fromY, space, altitude));
    }

    private boolean isWhollyOn(int x, int y, int space) {
        return IntStream.range(0, space * space).allMatch(i -> zone.covers(x + i % space, y + i / space));
    }

    /** The greatest height that a creature can rise to; null if it isn't under a shell. */
    @Nullable
    Integer roofOver(Combatant creature) {
        Square at = creature.square();
        return shell && at != null && stands(WHOLE) && encloses(at.x(), at.y(), creature.space(), creature.altitude())
                ? Math.max(0, zone.action().height() - creature.space())
                : null;
    }

    /** With no grid: whether it lies between two creatures. */
    boolean parts(Combatant one, Combatant other) {
        return stands(WHOLE) && zone.holds(one) != zone.holds(other);
    }

    /** Whether it lies between a creature and what comes from a square, at a height. */
    boolean parts(Square from, int altitude, Square to, Combatant target) {
        if (shell) {
            boolean inside = encloses(from.x(), from.y(), 1, altitude);
            boolean targetInside = encloses(to.x(), to.y(), target.space(), target.altitude());
            if (inside || targetInside) {
                return stands(WHOLE) && inside != targetInside;
            }
        }
        return isBelowItsTop((altitude + target.altitude()) / 2)
                && new WallPath(List.of(from, to))
                        .squares().stream().anyMatch(at -> !at.equals(from) && standsOn(at.x(), at.y()));
    }

    /** As it rises, those whose space it cuts are pushed aside: enemies away from its maker, and friends toward. */
    void makeRoom(Battle battle) {
        Field field = battle.field();
        Square maker = zone.user().square();
        for (Combatant creature : List.copyOf(battle.combatants())) {
            Square at = creature.square();
            if (maker == null || at == null || !creature.isPresent() || creature.host() != null) {
                continue;
            }
            int space = creature.space();
            int altitude = creature.altitude();
            boolean cut = shell
                    ? encloses(at.x(), at.y(), space, altitude) && !isWhollyOn(at.x(), at.y(), space)
                    : fills(at.x(), at.y(), space, altitude);
            if (cut) {
                Grid.SquareTest clear = (x, y) -> field.isFree(x, y, creature) && !zone.catches(x, y, space);
                boolean away = creature.isEnemyOf(zone.user());
                Square wanted = Grid.nearest(
                        at, space + 1, (x, y) -> clear.holds(x, y) && (shell || isBeyond(maker, x, y) == away));
                put(creature, wanted != null ? wanted : Grid.nearest(at, Grid.MOST_SQUARES, clear), field);
            }
            if (creature.isEnemyOf(zone.user())) {
                letEscape(creature, maker, field);
            }
        }
    }

    private boolean isBeyond(Square maker, int x, int y) {
        return new WallPath(List.of(maker, new Square(x, y)))
                .squares().stream().anyMatch(at -> standsOn(at.x(), at.y()));
    }

    static void put(Combatant creature, @Nullable Square to, Field field) {
        Square from = creature.square();
        if (to != null) {
            field.ground().setClimbing(creature, false);
            field.place(
                    creature, to, Math.max(creature.altitude(), field.ground().level(creature, to.x(), to.y())));
            ForcedMoves.tell(creature, from, "pushed");
            field.ground().dropIfUnsupported(creature);
            field.forced().breakHoldsOutOfReach(creature);
            field.ground().adapt(creature);
            field.ground().meetHazards(creature);
        }
    }

    private void letEscape(Combatant creature, Square maker, Field field) {
        Ability ability = solid.escapeSave();
        Square at = creature.square();
        if (ability == null || at == null) {
            return;
        }
        List<Square> pen = penAround(at, field.grid());
        Square out = pen.size() > LARGEST_PEN || pen.contains(maker)
                ? null
                : Grid.nearest(
                        at,
                        creature.bestSpeed() / Square.FEET,
                        (x, y) -> field.isFree(x, y, creature)
                                && !zone.catches(x, y, creature.space())
                                && !pen.contains(new Square(x, y)));
        if (out != null
                && creature.canTake(Takes.REACTION)
                && zone.saveAgainst(creature, ability)
                && creature.take(Takes.REACTION)) {
            creature.tell("gets out before the wall closes.");
            put(creature, out, field);
        }
    }

    /** The squares that can be walked to from one, or some more than the largest pen has. */
    private List<Square> penAround(Square start, Grid grid) {
        List<Square> pen = new ArrayList<>(List.of(start));
        for (int i = 0; i < pen.size() && pen.size() <= LARGEST_PEN; i++) {
            Square at = pen.get(i);
            for (int way = 1; way < 9; way += 2) {
                Square next = new Square(at.x() + way % 3 - 1, at.y() + way / 3 - 1);
                if (!pen.contains(next) && !grid.isWall(next.x(), next.y()) && !standsOn(next.x(), next.y())) {
                    pen.add(next);
                }
            }
        }
        return pen;
    }

    /** The square of it that is nearest to a creature, within so many feet; null if there is none. */
    @Nullable
    Square nearest(Combatant creature, int feet) {
        Square at = creature.square();
        if (at == null) {
            return stands(WHOLE) ? WHOLE : null;
        }
        boolean inside = shell && zone.covers(at.x(), at.y());
        int space = creature.space();
        int steps = feet / Square.FEET;
        return IntStream.range(0, (2 * steps + space) * (2 * steps + space))
                .mapToObj(i ->
                        new Square(at.x() - steps + i % (2 * steps + space), at.y() - steps + i / (2 * steps + space)))
                .filter(square -> inside
                        ? stands(WHOLE) && !zone.covers(square.x(), square.y())
                        : standsOn(square.x(), square.y()))
                .min(Comparator.comparingInt(square -> Math.abs(square.x() - at.x()) + Math.abs(square.y() - at.y())))
                .orElse(null);
    }

    /** The sections that some squares are in, each by one of its squares. */
    List<Square> sectionsWhere(Grid.SquareTest test) {
        List<Square> sections = new ArrayList<>();
        List<Square> found = new ArrayList<>();
        Square middle = zone.origin();
        if (middle == null) {
            return stands(WHOLE) ? List.of(WHOLE) : List.of();
        }
        int steps = zone.action().area().feet() / Square.FEET;
        for (int y = middle.y() - steps; y <= middle.y() + steps; y++) {
            for (int x = middle.x() - steps; x <= middle.x() + steps; x++) {
                if (standsOn(x, y) && !sections.contains(section(x, y)) && test.holds(x, y)) {
                    sections.add(section(x, y));
                    found.add(new Square(x, y));
                }
            }
        }
        return found;
    }

    /** Rolls damage against the sections at some squares. Like any object, it is proof against poison and psychic damage. */
    void hurt(Rolling roller, Damage damage, boolean critical, int times, List<Square> squares) {
        if (solid.hp() == 0 || squares.isEmpty()) {
            return;
        }
        int total = 0;
        for (Damage.Part part : damage.parts()) {
            if (part.type() != DamageType.POISON
                    && part.type() != DamageType.PSYCHIC
                    && !solid.immunities().contains(part.type())) {
                total += times
                        * roller.roll(Damage.of(Hacking.dice(part, critical), part.type()), "damage")
                        * (solid.vulnerabilities().contains(part.type()) ? 2 : 1);
            }
        }
        for (Square square : squares) {
            zone.user().game().note(name() + " takes " + total + " damage.");
            wear(square, total);
        }
    }

    void undo(Square square) {
        if (solid.hp() == 0) {
            zone.end();
        } else {
            wear(square, solid.hp());
        }
    }

    private void wear(Square square, int damage) {
        Square section = section(square.x(), square.y());
        damageBySection.merge(section, damage, Integer::sum);
        if (!stands(section)) {
            zone.user().game().note(name() + " is breached" + (zone.origin() == null ? "." : " at " + square + "."));
            if (zone.sheet().inside() == null && !shell && zone.origin() != null) {
                zone.leaveOut(
                        new Square(2 * section.x(), 2 * section.y()),
                        new Square(2 * section.x() + 1, 2 * section.y() + 1));
            } else if (zone.sheet().inside() == null) {
                zone.end();
            }
        }
    }

    String name() {
        return zone.user().name() + "'s " + zone.action().name();
    }
}
