package houserule.combat;

import houserule.game.block.CompiledAction;
import houserule.game.grid.Cover;
import houserule.game.grid.Grid;
import houserule.game.grid.Square;
import houserule.game.sheet.ActionSheet.Affects;
import houserule.game.sheet.Barred;
import houserule.game.sheet.Property;
import houserule.game.sheet.ZoneSheet;
import houserule.game.state.Aim;
import houserule.game.state.Combatant;
import houserule.game.state.Field;
import houserule.game.state.Targeting;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Holds a dictated turn to the targets and squares that tactics could have picked. */
record DictatedAim(Combatant actor, Field field) {
    /** Why it can't aim an action so; null if it can. */
    @Nullable
    String obstacle(CompiledAction action, Aim aim) {
        Square from = actor.square();
        Square at = aim.point();
        if (from != null
                && at != null
                && action.sheet().range() != null
                && Square.FEET * Grid.gap(from.x(), from.y(), actor.space(), at.x(), at.y(), 1)
                        > action.longestRange()) {
            return at + " is out of range for " + action.name();
        }
        if (from != null && at != null && teleports(action) && !field.grid().contains(at.x(), at.y())) {
            return at + " is beyond the edge of the field";
        }
        Square point = at != null || aim.targets().isEmpty()
                ? at
                : aim.targets().get(0).square();
        if (action.has(Property.SEEN_POINT) && !actor.canSeeSquare(action.isArea() ? point : at)) {
            return "it can't see where " + action.name() + " would go";
        } else if (from != null
                && at != null
                && action.sheet().range() != null
                && !goesUnseen(action)
                && isWalledOff(from, goesIntoWalls(action) ? at.toward(from, 1) : at)) {
            return "a wall is between it and " + at;
        }
        Combatant feared = at != null && teleports(action) ? fearedAt(at) : null;
        if (feared != null) {
            return "it dares come no closer to " + feared.name();
        }
        boolean singled = at == null || (!action.isArea() && !teleports(action));
        for (Combatant target : aim.targets()) {
            if (action.sheet().leaps() != null && !target.equals(aim.targets().get(0))) {
                // It leaps to that one from the first, and not from its user.
                continue;
            }
            if (singled && !Targeting.reaches(actor, from, action, target)) {
                return target.name() + " is out of reach for " + action.name();
            }
            if (singled && actor.lacksSightFor(action, target)) {
                return "it can't see " + target.name() + ", as " + action.name() + " needs";
            }
            if (singled
                    && action.isHarmful()
                    && actor.sourcesBarring(Barred.HARM_SOURCE).contains(target)) {
                return "it can't bring itself to harm " + target.name();
            }
            if (action.isAttack() && target.isPresent() && !Targeting.canAffect(actor, action, target)) {
                return action.name() + " can't be used on " + target.name() + " as things stand";
            }
        }
        return null;
    }

    /** Help that is no spell isn't spent on those for whom it does nothing. A spell is, as at the table. */
    @Nullable
    String futility(CompiledAction action, Aim aim) {
        boolean vain = !action.isSpell()
                && !action.isHarmful()
                && !action.isArea()
                && action.affects() != Affects.SELF
                && !aim.targets().isEmpty()
                && aim.targets().stream().noneMatch(target -> Targeting.canAffect(actor, action, target));
        return vain ? action.name() + " can't affect " + aim.targets().get(0).name() : null;
    }

    /** One whom it won't approach, and to whom a square is closer than where it stands. */
    @Nullable
    Combatant fearedAt(Square to) {
        Square from = actor.square();
        return actor.sourcesBarring(Barred.APPROACH_SOURCE).stream()
                .filter(source -> from != null
                        && source.isPresent()
                        && source.square() != null
                        && Field.feetBetween(actor, to, source) < Field.feetBetween(actor, from, source))
                .findFirst()
                .orElse(null);
    }

    private static boolean teleports(CompiledAction action) {
        return action.deeds().stream().anyMatch(deed -> "teleport".equals(deed.basic()));
    }

    /** Whether it is a teleport that needs no sight of where it leads. */
    private static boolean goesUnseen(CompiledAction action) {
        return Boolean.FALSE.equals(action.sheet().sight()) && teleports(action);
    }

    private static boolean goesIntoWalls(CompiledAction action) {
        ZoneSheet zone = action.sheet().zone();
        return zone != null && (zone.levels() || zone.locks());
    }

    private boolean isWalledOff(Square from, Square at) {
        int space = actor.space();
        return IntStream.range(0, space * space)
                .allMatch(i ->
                        field.grid().cover(from.x() + i % space, from.y() + i / space, at.x(), at.y()) == Cover.TOTAL);
    }
}
