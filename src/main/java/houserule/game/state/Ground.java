package houserule.game.state;

import houserule.game.api.Words;
import houserule.game.api.event.Fell;
import houserule.game.api.event.HazardMet;
import houserule.game.grid.Crossing;
import houserule.game.grid.Grid;
import houserule.game.grid.Square;
import houserule.game.grid.TerrainSheet;
import houserule.game.sheet.Ability;
import houserule.game.sheet.Barred;
import houserule.game.sheet.CreatureSheet;
import houserule.game.sheet.Damage;
import houserule.game.sheet.Gait;
import houserule.game.sheet.Property;
import houserule.game.sheet.Size;
import houserule.input.Names;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** What the terrain of one fight does to those on it: it holds them up, hurts them, wets them and cramps them. */
public final class Ground {
    private static final String UNDERWATER = "underwater";
    private static final String AIRLESS = "far-from-air";
    private static final String SQUEEZING = "squeezing";

    /** What a condition counts for beside damage, when a creature weighs a hazard. */
    private static final int AFFLICTION = 4;

    private record Meeting(Combatant creature, int kind) {}

    private final Field field;
    private final List<Meeting> metThisTurn = new ArrayList<>(0);
    private final List<Combatant> climbing = new ArrayList<>(0);

    /** Whether anyone may have a condition that the terrain gave. */
    private boolean marked;

    Ground(Field field) {
        this.field = field;
    }

    private Grid grid() {
        return field.grid();
    }

    /** Whether a creature can keep itself in the air. */
    public static boolean flies(Combatant creature) {
        return creature.flySpeed() > 0
                && !creature.has("prone")
                && !creature.totals().can(Gait.PULL_ALONG);
    }

    /** Whether a creature stays on the wing even at the height of the floor. */
    public static boolean keepsClear(Combatant creature) {
        return (creature.flySpeed() >= Math.max(1, creature.speed())
                        || creature.block().sheet().hover())
                && !creature.has("prone");
    }

    /** The height in squares of the ground under a creature, if it stood at a square. */
    public int level(Combatant creature, int x, int y) {
        return grid().hasRelief() ? grid().level(x, y, space(creature, x, y)) : 0;
    }

    private int space(Combatant creature, int x, int y) {
        return Math.max(1, Crossing.space(grid(), x, y, creature.size()));
    }

    /** The height in squares of the ground under a creature. */
    public int level(Combatant creature) {
        Square at = creature.square();
        return at == null ? 0 : level(creature, at.x(), at.y());
    }

    /** The height in squares of the ground at a square. */
    public int level(Square at) {
        return field.hasGrid() && grid().hasRelief() && grid().contains(at.x(), at.y())
                ? grid().level(at.x(), at.y(), 1)
                : 0;
    }

    /** The greatest height in squares that the ceiling leaves a creature. */
    public int top(Combatant creature) {
        return Barriers.headroom(creature, grid().ceiling() - creature.size().squares());
    }

    /** The least height at which a flier passes a square: on the ground, or just clear of water and hazards. */
    public int skimming(Combatant flier, int x, int y) {
        int level = level(flier, x, y);
        boolean foul = any(flier, x, y, level, terrain -> terrain.isHazard() || terrain.water());
        return foul && level < top(flier) ? level + 1 : level;
    }

    /** The height that a creature would have at a square, if it went there by itself. */
    public int altitudeAt(Combatant creature, int x, int y, boolean flying) {
        return flying ? Math.max(creature.altitude(), skimming(creature, x, y)) : level(creature, x, y);
    }

    private boolean any(Combatant creature, int x, int y, int altitude, Predicate<TerrainSheet> test) {
        return !kindsTouched(creature, x, y, altitude, test).isEmpty();
    }

    /** The kinds of terrain that pass a test, and that a creature would touch at a square and a height. */
    private List<Integer> kindsTouched(Combatant creature, int x, int y, int altitude, Predicate<TerrainSheet> test) {
        List<Integer> kinds = List.of();
        int space = grid().isPlain() || !grid().contains(x, y) ? 0 : space(creature, x, y);
        for (int i = 0; i < space * space; i++) {
            int kind = grid().kind(x + i % space, y + i / space);
            TerrainSheet terrain = grid().legend().get(kind);
            if (terrain.level() >= altitude
                    && test.test(terrain)
                    && !kinds.contains(kind)
                    && !walksOn(creature, terrain)) {
                kinds = kinds.isEmpty() ? new ArrayList<>(1) : kinds;
                kinds.add(kind);
            }
        }
        return kinds;
    }

    /** To one who walks on water, a liquid that it strides over is harmless ground. */
    private static boolean walksOn(Combatant creature, TerrainSheet terrain) {
        return terrain.isHazard() && creature.totals().can(Gait.WALK_ON_WATER) && Field.stridesOver(creature, terrain);
    }

    /** Whether all of a creature would be in deep water, at a square and a height. */
    public boolean isSubmerged(Combatant creature, int x, int y, int altitude) {
        return grid().hasWater()
                && !creature.totals().can(Gait.WALK_ON_WATER)
                && any(creature, x, y, altitude, TerrainSheet::water)
                && !any(creature, x, y, altitude, terrain -> !terrain.water());
    }

    public boolean isSubmerged(Combatant creature) {
        Square at = creature.square();
        return at != null && isSubmerged(creature, at.x(), at.y(), creature.altitude());
    }

    /** The damage that a creature can expect from one meeting with the hazards at a square and a height. */
    public double harm(Combatant creature, int x, int y, int altitude) {
        double sum = 0;
        if (grid().hasHazards()) {
            for (int kind : kindsTouched(creature, x, y, altitude, TerrainSheet::isHazard)) {
                TerrainSheet hazard = grid().legend().get(kind);
                double fails = chanceToFail(creature, hazard);
                sum += average(creature, hazard.damage()) * (hazard.half() ? (1 + fails) / 2 : fails);
                sum += hazard.condition() == null || creature.isImmuneTo(hazard.condition()) ? 0 : AFFLICTION * fails;
            }
        }
        return sum;
    }

    static double chanceToFail(Combatant creature, TerrainSheet terrain) {
        Ability save = terrain.save();
        Integer dc = terrain.dc();
        return save == null || dc == null ? 1 : Math.max(0, Math.min(20, dc - 1 - creature.saveBonus(save))) / 20.0;
    }

    private static double average(Combatant creature, @Nullable Damage damage) {
        double sum = 0;
        for (Damage.Part part : damage == null ? List.<Damage.Part>of() : damage.parts()) {
            sum += creature.totals()
                    .afterDefenses((int) Math.ceil(part.dice().average()), part.type(), Property.MAGICAL.bit());
        }
        return sum;
    }

    /** Whether a creature touches a hazard where it is. */
    public boolean isInHazard(Combatant creature) {
        Square at = creature.square();
        return at != null
                && grid().hasHazards()
                && any(creature, at.x(), at.y(), creature.altitude(), TerrainSheet::isHazard);
    }

    /** Whether a hazard that a creature touches has yet to strike it on this turn. */
    public boolean isDue(Combatant creature) {
        Square at = creature.square();
        return at != null
                && kindsTouched(creature, at.x(), at.y(), creature.altitude(), TerrainSheet::isHazard).stream()
                        .anyMatch(kind -> !metThisTurn.contains(new Meeting(creature, kind)));
    }

    /** A turn starts or ends, so every hazard may strike again. */
    void passTurn() {
        metThisTurn.clear();
    }

    /** Lets the hazards that a creature touches strike it, if they haven't on this turn. */
    void meetHazards(Combatant creature) {
        Square at = creature.square();
        if (at == null || !grid().hasHazards() || creature.isEnclosed()) {
            return;
        }
        for (int kind : kindsTouched(creature, at.x(), at.y(), creature.altitude(), TerrainSheet::isHazard)) {
            Meeting meeting = new Meeting(creature, kind);
            if (creature.isPresent() && !creature.cannot(Barred.BE_REACHED) && !metThisTurn.contains(meeting)) {
                metThisTurn.add(meeting);
                TerrainSheet hazard = grid().legend().get(kind);
                creature.tell("is in the " + hazard.name() + ".");
                creature.game()
                        .tell(new HazardMet(
                                creature,
                                Names.key(hazard.name()),
                                hazard.damage(),
                                hazard.save(),
                                Objects.requireNonNullElse(hazard.dc(), 0),
                                hazard.half(),
                                hazard.condition() == null ? null : Names.key(hazard.condition())));
            }
        }
    }

    /** Says whether a creature that is off the ground is holding on to a wall. */
    public void setClimbing(Combatant creature, boolean holdsOn) {
        climbing.remove(creature);
        if (holdsOn) {
            climbing.add(creature);
        }
    }

    public boolean isClimbing(Combatant creature) {
        return climbing.contains(creature);
    }

    static boolean staysUp(Combatant creature) {
        return flies(creature)
                || creature.block().sheet().hover()
                || creature.totals().can(Gait.HOVER);
    }

    /** Has a creature fall, if nothing holds it up. True if it did. */
    public boolean dropIfUnsupported(Combatant creature) {
        Square at = creature.square();
        int level = level(creature);
        int height = creature.altitude() - level;
        if (at == null
                || height <= 0
                || !creature.isPresent()
                || creature.host() != null
                || staysUp(creature)
                || (isClimbing(creature) && !creature.isIncapacitated() && !creature.has("prone"))) {
            return false;
        }
        climbing.remove(creature);
        creature.setPosition(at, level);
        Combatant mount = creature.mount();
        for (Combatant fallen : mount == null ? List.of(creature) : List.of(mount, creature)) {
            creature.game().tell(new Fell(fallen, height * Square.FEET, isSubmerged(fallen)));
            adapt(fallen);
            meetHazards(fallen);
        }
        return true;
    }

    /** Gives or ends the conditions that come of where a creature is. */
    public void adapt(Combatant creature) {
        Square at = creature.square();
        if (at != null && !grid().isOpen() && creature.isPresent()) {
            boolean outside = !creature.isEnclosed();
            follow(creature, UNDERWATER, outside && isSubmerged(creature));
            follow(
                    creature,
                    AIRLESS,
                    outside
                            && isSubmerged(creature)
                            && !any(creature, at.x(), at.y(), creature.altitude(), terrain -> !terrain.airless()));
            follow(
                    creature,
                    SQUEEZING,
                    outside
                            && !creature.totals().can(Gait.SEEP)
                            && Crossing.isSqueeze(grid(), at.x(), at.y(), creature.space(), creature.size()));
            Combatant mount = creature.mount();
            if (mount != null && mount.mount() == null) {
                adapt(mount);
            }
        }
    }

    private void follow(Combatant creature, String condition, boolean due) {
        if (due && !creature.has(condition)) {
            marked = true;
            creature.gain(Words.condition(condition).untilTheFightEnds());
        } else if (!due && marked && creature.has(condition)) {
            creature.lose(condition);
        }
    }

    /** Whether a square is a fit place to put a creature that has not asked for it. */
    public static boolean isSafe(Grid grid, int x, int y, CreatureSheet creature, Size size) {
        int space = size.squares();
        if (Crossing.space(grid, x, y, size) < space || Crossing.isSqueeze(grid, x, y, space, size)) {
            return false;
        }
        boolean swims = creature.swim() > 0;
        boolean walks = !swims || !grid.hasWater() || creature.speed() > 2 * Square.FEET;
        for (int i = 0; i < space * space && !grid.isPlain(); i++) {
            TerrainSheet terrain = grid.terrain(x + i % space, y + i / space);
            if (terrain.isHazard() || terrain.level() < 0 || terrain.isShut() || !(terrain.water() ? swims : walks)) {
                return false;
            }
        }
        return true;
    }
}
