package houserule.web;

import houserule.game.grid.Crossing;
import houserule.game.grid.Grid;
import houserule.game.grid.Lamp;
import houserule.game.grid.Legend;
import houserule.game.grid.Square;
import houserule.game.grid.TerrainSheet;
import houserule.input.Names;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A map as the page draws it. Thin walls and their doors are lines along the edges of squares. */
record MapView(List<Kind> kinds, List<Square> shut, List<Edge> edges, List<Lamp> lamps) {
    static final MapView NONE = new MapView(List.of(), List.of(), List.of(), List.of());

    /** What a letter stands for. Its look is one word, which the page has a color for. */
    record Kind(String letter, String name, String look, String light, String about) {}

    /** The right or the lower edge of a square. */
    record Edge(int x, int y, boolean below, boolean door) {}

    static MapView of(Grid grid) {
        List<Square> shut = new ArrayList<>();
        List<Edge> edges = new ArrayList<>();
        for (int y = 0; y < grid.height(); y++) {
            for (int x = 0; x < grid.width(); x++) {
                if (grid.isShut(x, y)) {
                    shut.add(new Square(x, y));
                }
                for (int down = 0; down < 2; down++) {
                    int what = grid.between(x, y, 1 - down, down);
                    if (what != Crossing.CLEAR) {
                        edges.add(new Edge(x, y, down == 1, what != Crossing.WALL));
                    }
                }
            }
        }
        Legend legend = grid.legend();
        List<Kind> kinds = IntStream.range(0, legend.size())
                .mapToObj(kind -> new Kind(
                        String.valueOf(legend.letter(kind)),
                        legend.get(kind).name(),
                        look(legend.get(kind), kind == 0 || isOnlyLight(legend.get(kind))),
                        light(legend.get(kind)),
                        about(legend.get(kind))))
                .toList();
        return new MapView(kinds, shut, edges, grid.lamps());
    }

    private static String light(TerrainSheet terrain) {
        return terrain.light() == null ? "" : Names.key(terrain.light());
    }

    private static boolean isOnlyLight(TerrainSheet terrain) {
        return terrain.light() != null && Names.key(terrain.name()).matches(".*(light|darkness)");
    }

    private static String look(TerrainSheet terrain, boolean isFloor) {
        if (terrain.isWall()) {
            return "wall";
        } else if (terrain.door() != null) {
            return "doorway";
        } else if (terrain.isHazard()) {
            return "hazard";
        } else if (terrain.water()) {
            return "water";
        } else if (terrain.level() != 0) {
            return terrain.level() < 0 ? "pit" : "ledge";
        } else if (terrain.isLowCover() || terrain.gap() != null) {
            return "cover";
        }
        return terrain.isDifficult() ? "difficult" : isFloor ? "floor" : "place";
    }

    private static String about(TerrainSheet terrain) {
        return Stream.of(
                        terrain.damage(),
                        terrain.condition(),
                        terrain.depth() == 0 ? null : terrain.depth() + " ft deep",
                        terrain.height() == 0 ? null : terrain.height() + " ft high",
                        terrain.isLowCover() ? Names.key(terrain.cover()) + " cover" : null,
                        terrain.gap() == null ? null : "fits " + Names.key(terrain.gap()) + " creatures")
                .filter(Objects::nonNull)
                .map(String::valueOf)
                .collect(Collectors.joining(", "));
    }
}
