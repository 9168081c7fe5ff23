package houserule.combat;

import houserule.game.block.CompiledAction;
import houserule.game.grid.Square;
import houserule.game.sheet.ActionSheet;
import houserule.game.sheet.Area;
import houserule.game.state.Combatant;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What the squares of a dictated turn say about a spell. */
final class DictatedAreas {
    private DictatedAreas() {}

    /** A spell for a creature that is aimed at squares alone is cast in the first of its ways that fills some. */
    static CompiledAction wayFor(DictatedTurn turn, Combatant caster, CompiledAction spell) {
        if (spell.isArea()
                || !turn.target().isEmpty()
                || (turn.at() == null && turn.along().isEmpty())) {
            return spell;
        }
        return spell.sheet().or().stream()
                .filter(way -> way.option() != null && suits(way, turn))
                .findFirst()
                .map(way -> caster.block().repertoire().option(spell, Objects.requireNonNull(way.option())))
                .orElse(spell);
    }

    private static boolean suits(ActionSheet way, DictatedTurn turn) {
        Area area = way.area();
        return area != null && way.zone() != null && (turn.along().isEmpty() || area.shape() == Area.Shape.LINE);
    }

    /** Why an area can't be laid as 10 ft cubes with these top left squares; null if it can. */
    static @Nullable String faultOfCubes(CompiledAction action, List<Square> corners) {
        if (corners.size() > action.sheet().cubes()) {
            return action.name() + " has only " + action.sheet().cubes() + " cubes";
        }
        for (int i = 1; i < corners.size(); i++) {
            Square cube = corners.get(i);
            if (corners.subList(0, i).stream().noneMatch(earlier -> touch(earlier, cube))) {
                return "the cube at " + cube + " shares no side with one before it";
            }
        }
        return null;
    }

    private static boolean touch(Square one, Square other) {
        int across = Math.abs(one.x() - other.x());
        int down = Math.abs(one.y() - other.y());
        return Math.max(across, down) <= 2 && Math.min(across, down) < 2;
    }
}
