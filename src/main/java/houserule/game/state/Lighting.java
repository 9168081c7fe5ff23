package houserule.game.state;

import houserule.game.grid.Cover;
import houserule.game.grid.Grid;
import houserule.game.grid.Lamp;
import houserule.game.grid.Legend;
import houserule.game.grid.Square;
import houserule.game.sheet.Hindrance;
import houserule.game.sheet.Light;
import houserule.game.sheet.ZoneSheet;
import java.util.List;
import java.util.function.Predicate;

/** How well each creature of a fight is lit, and what fog or darkness lies between two of them. */
public final class Lighting {
    private final Field field;
    private final List<Combatant> combatants;
    private Light ambient = Light.BRIGHT;
    private boolean evenlyBright = true;

    Lighting(Field field, List<Combatant> combatants) {
        this.field = field;
        this.combatants = combatants;
    }

    public void setAmbient(Light light) {
        ambient = light;
        evenlyBright = light.isBright() && !anyTerrain(given -> !given.isBright());
    }

    private boolean anyTerrain(Predicate<Light> test) {
        Legend legend = field.hasGrid() ? field.grid().legend() : Legend.PLAIN;
        for (int kind = 0; kind < legend.size(); kind++) {
            Light given = legend.get(kind).light();
            if (given != null && test.test(given)) {
                return true;
            }
        }
        return false;
    }

    /** Whether nothing on the field could hinder anyone's sight. */
    private boolean isClear() {
        return evenlyBright && field.zones().isEmpty();
    }

    /** The bits of the hindrances that the field puts in the way of one creature's sight of another. */
    int between(Combatant viewer, Combatant other) {
        if (isClear()) {
            return 0;
        }
        int bits = switch (natural(other)) {
            case DARK -> Hindrance.DARKNESS.bit();
            case DIM -> Hindrance.DIM_LIGHT.bit();
            case BRIGHT, SUNLIGHT -> 0;
        };
        List<Zone> zones = field.zones();
        for (int i = 0; i < zones.size(); i++) {
            Zone zone = zones.get(i);
            ZoneSheet sheet = zone.sheet();
            if ((sheet.obscures() || sheet.darkness())
                    && (zone.holds(viewer)
                            || zone.holds(other)
                            || CoverLines.anyBetween(viewer, other, zone::covers))) {
                bits |= (sheet.darkness() ? Hindrance.MAGICAL_DARKNESS : Hindrance.FOG).bit();
            }
        }
        return bits;
    }

    Light on(Combatant creature) {
        return isInMagicalDarkness(creature) ? Light.DARK : natural(creature);
    }

    /** The light on a creature, magical darkness aside. */
    private Light natural(Combatant creature) {
        Square at = creature.square();
        Light light = at == null ? ambient : ofTheMap(creature, at);
        List<Zone> zones = field.zones();
        for (int i = 0; i < zones.size(); i++) {
            Light given = zones.get(i).sheet().light();
            light = given != null && zones.get(i).holds(creature) ? light.or(given) : light;
        }
        for (int i = 0; i < combatants.size() && !light.isBright(); i++) {
            Combatant bearer = combatants.get(i);
            light = bearer.lightRadius() > 0 ? light.or(shed(bearer, creature)) : light;
        }
        for (int i = 0; i < zones.size() && light.isBright(); i++) {
            light = zones.get(i).sheet().dims() && zones.get(i).holds(creature) ? Light.DIM : light;
        }
        return light;
    }

    /** The light of the best lit square of a creature's space, and of the map's lamps. */
    private Light ofTheMap(Combatant creature, Square at) {
        Grid grid = field.grid();
        int size = creature.space();
        Light light = Light.DARK;
        for (int i = 0; i < size * size; i++) {
            int x = at.x() + i % size;
            int y = at.y() + i / size;
            Light given = grid.contains(x, y) ? grid.terrain(x, y).light() : null;
            light = light.or(given == null ? ambient : given);
        }
        for (int i = 0; i < grid.lamps().size() && !light.isBright(); i++) {
            Lamp lamp = grid.lamps().get(i);
            Square from = lamp.square();
            int feet = Square.FEET * Grid.gap(from.x(), from.y(), 1, at.x(), at.y(), size);
            if (feet <= lamp.bright() + lamp.dim()
                    && field.cover().ofWalls(from, 1, creature) != Cover.TOTAL
                    && !isDarkened(from)) {
                light = light.or(Math.max(1, feet) <= lamp.bright() ? Light.BRIGHT : Light.DIM);
            }
        }
        return light;
    }

    private boolean isDarkened(Square square) {
        return !field.zones().isEmpty()
                && field.zones().stream()
                        .anyMatch(zone -> zone.sheet().darkness() && zone.covers(square.x(), square.y()));
    }

    /** The light that one creature casts on another. A torch burns on where its bearer fell. */
    private Light shed(Combatant bearer, Combatant creature) {
        Square from = bearer.square();
        int feet = bearer.distanceTo(creature);
        boolean reaches = feet <= bearer.lightRadius()
                && (bearer.isPresent() || (bearer.isDead() && bearer.isPc()))
                && !isInMagicalDarkness(bearer)
                && (from == null || field.cover().ofWalls(from, bearer.space(), creature) != Cover.TOTAL);
        return !reaches ? Light.DARK : Math.max(1, feet) <= bearer.totals().brightLight ? Light.BRIGHT : Light.DIM;
    }

    boolean isInMagicalDarkness(Combatant creature) {
        List<Zone> zones = field.zones();
        for (int i = 0; i < zones.size(); i++) {
            if (zones.get(i).sheet().darkness() && zones.get(i).holds(creature)) {
                return true;
            }
        }
        return false;
    }

    boolean hasSunlight() {
        return ambient == Light.SUNLIGHT
                || anyTerrain(Light.SUNLIGHT::equals)
                || field.zones().stream().anyMatch(zone -> zone.sheet().light() == Light.SUNLIGHT);
    }

    /** The areas of magical darkness that come within so many feet of a creature. */
    List<Zone> darknessNear(Combatant creature, int feet) {
        Square at = creature.square();
        int steps = Math.min(feet / Square.FEET, Grid.MOST_SQUARES);
        return field.zones().stream()
                .filter(zone ->
                        zone.sheet().darkness() && (at == null || Grid.nearest(at, steps, zone::covers) != null))
                .toList();
    }

    /** Whether darkness or fog may hide someone somewhere. */
    public boolean hasGloom() {
        return !isClear()
                && (ambient == Light.DARK
                        || anyTerrain(Light.DARK::equals)
                        || field.zones().stream()
                                .anyMatch(zone ->
                                        zone.sheet().obscures() || zone.sheet().darkness()));
    }
}
