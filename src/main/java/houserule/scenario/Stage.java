package houserule.scenario;

import houserule.combat.Landmark;
import houserule.combat.Milestone;
import houserule.game.block.Identity;
import houserule.game.grid.Grid;
import houserule.game.grid.Square;
import houserule.game.sheet.Size;
import houserule.input.BadInput;
import houserule.input.Node;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A fight's creatures and map, as its goals and triggers find them.
 *
 * @param cast all who are or may come to be in the fight
 * @param starters those who are there from the start
 * @param grids the map at the start and after each change of terrain; none for {@code map: none}
 */
record Stage(List<Identity> cast, List<Identity> starters, List<Grid> grids, Map<String, Square> positions) {
    Landmark landmark(Node.Word place) {
        if (grids.isEmpty() || grids.get(0).isOpen()) {
            throw new BadInput(
                    place.place(),
                    "there is no map for " + place.describe()
                            + " to be on. Add a map, and name one of its letters under terrain.");
        }
        Grid first = grids.get(0);
        List<Integer> kinds = first.legend().kindsCalled(place);
        List<Square> ever = IntStream.range(0, first.width() * first.height())
                .mapToObj(first::square)
                .filter(square -> grids.stream().anyMatch(grid -> kinds.contains(grid.kind(square.x(), square.y()))))
                .toList();
        return new Landmark(
                first.legend().get(kinds.get(0)).name(), kinds, ever.isEmpty() ? first.squaresOf(place) : ever);
    }

    Stream<Identity> about(Milestone milestone) {
        return cast.stream().filter(creature -> milestone.isAbout(creature.key()));
    }

    /** Whether a creature starts on one of some squares. */
    boolean touches(Identity creature, List<Square> squares) {
        Square at = positions.get(creature.key());
        return at != null
                && Landmark.steps(
                                squares,
                                at.x(),
                                at.y(),
                                creature.block().sheet().size().squares())
                        == 0;
    }

    /** The starting squares of some of the cast. */
    List<Square> squaresOf(Predicate<Identity> test) {
        return cast.stream()
                .filter(test)
                .flatMap(creature -> Stream.ofNullable(positions.get(creature.key())))
                .toList();
    }

    /** Whether walls leave no way from any of some squares to any of some others. */
    boolean parts(List<Square> some, List<Square> others) {
        return parts(some, others, Size.TINY);
    }

    /** The same for a creature of a size, which a gap may be too narrow for. */
    boolean parts(List<Square> some, List<Square> others, Size size) {
        if (some.isEmpty() || others.isEmpty() || grids.get(0).isOpen()) {
            return false;
        }
        List<Square> untried = new ArrayList<>(some);
        while (!untried.isEmpty()) {
            Region region = new Region(
                    grids, untried.get(0), square -> grids.stream().allMatch(grid -> isTooNarrow(grid, square, size)));
            if (others.stream().anyMatch(other -> region.holds(other.x(), other.y()))) {
                return false;
            }
            untried.removeIf(one -> region.holds(one.x(), one.y()));
        }
        return true;
    }

    private static boolean isTooNarrow(Grid grid, Square square, Size size) {
        Size gap = grid.terrain(square.x(), square.y()).gap();
        return gap != null && size.ordinal() - gap.ordinal() > 1;
    }

    /** Whether objects cut any two creatures off from each other, or from one of some places. */
    boolean isBarredByObjects(List<Landmark> places) {
        List<Identity> objects = starters.stream()
                .filter(creature -> creature.block().isObject())
                .toList();
        Predicate<Square> filled = square -> objects.stream().anyMatch(object -> touches(object, List.of(square)));
        List<Square> stands = squaresOf(
                creature -> starters.contains(creature) && !creature.block().isObject());
        if (objects.isEmpty() || stands.isEmpty()) {
            return false;
        }
        Region region = new Region(grids.subList(0, 1), stands.get(0), filled);
        Predicate<Square> open = square -> region.holds(square.x(), square.y());
        return !stands.stream().allMatch(open)
                || places.stream().anyMatch(place -> place.ever().stream().noneMatch(open));
    }
}
