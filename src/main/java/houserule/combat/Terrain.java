package houserule.combat;

import houserule.game.RuleName;
import houserule.game.creature.Creature;
import houserule.game.effect.Definitions;
import houserule.game.grid.Field;
import houserule.game.grid.Grid;
import houserule.game.grid.Square;
import houserule.game.sheet.Barred;
import org.jspecify.annotations.Nullable;

/** What each step costs one creature, as things stand. */
final class Terrain {
    static final int BLOCKED = -1;

    private final Field field;
    private final Grid grid;
    private final Creature mover;
    private final int size;
    private final boolean hindered;
    private final int crawl;
    private final @Nullable Square feared;
    private final int fearedSize;
    private final Definitions.@Nullable AllyCrossing allyCrossing;
    private boolean crossedAlly;

    Terrain(Field field, Creature mover) {
        this.field = field;
        this.mover = mover;
        grid = field.grid();
        size = mover.size().squares();
        boolean prone = mover.has("prone");
        hindered = !mover.cannot(Barred.BE_HINDERED) && (prone || mover.flySpeed() < Math.max(1, mover.speed()));
        crawl = prone ? Square.FEET : 0;
        Creature source = mover.sourceBarring(Barred.APPROACH_SOURCE);
        feared = source == null || !source.isPresent() ? null : source.square();
        fearedSize = source == null ? 0 : source.size().squares();
        allyCrossing = mover.game().definitions().allyCrossing();
    }

    /** The feet to step from a square to the next, or {@link #BLOCKED}. */
    int step(int fromX, int fromY, int x, int y) {
        boolean diagonal = x != fromX && y != fromY;
        if (!grid.fits(x, y, size)
                || (diagonal && !grid.isOpen() && (!grid.fits(x, fromY, size) || !grid.fits(fromX, y, size)))) {
            return BLOCKED;
        }
        if (feared != null
                && Field.gap(x, y, size, feared.x(), feared.y(), fearedSize)
                        < Field.gap(fromX, fromY, size, feared.x(), feared.y(), fearedSize)) {
            return BLOCKED;
        }
        boolean difficult = false;
        crossedAlly = false;
        for (int row = y; row < y + size; row++) {
            for (int column = x; column < x + size; column++) {
                difficult |= hindered && field.isDifficult(column, row, mover);
                Creature other = field.at(column, row);
                if (other == null || other.equals(mover) || other.altitude() != mover.altitude()) {
                    continue;
                }
                boolean hostile = other.isEnemyOf(mover);
                if (hostile
                        && other.hp() > 0
                        && Math.abs(other.size().ordinal() - mover.size().ordinal()) < 2) {
                    return BLOCKED;
                }
                crossedAlly |= !hostile && allyCrossing != null;
                difficult |= hostile || allyCrossing == null;
            }
        }
        int feet = difficult ? 2 * Square.FEET : Square.FEET;
        return (crossedAlly && allyCrossing != null ? feet * allyCrossing.times() : feet) + crawl;
    }

    /** The rule that priced the last step, if one did. */
    @Nullable
    RuleName ruleBehindLastStep() {
        return crossedAlly && allyCrossing != null ? allyCrossing.rule() : null;
    }
}
