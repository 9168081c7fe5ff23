package houserule.game.state;

import houserule.game.api.question.Sight;
import houserule.game.api.question.SightHindered;
import houserule.game.grid.Cover;
import houserule.game.grid.Grid;
import houserule.game.grid.Square;
import houserule.game.sheet.Barred;
import houserule.game.sheet.Hindrance;
import houserule.game.sheet.Sense;

/** The one question of sight. It finds what lies between two creatures, and rules say what their senses make of that. */
final class Vision {
    private static final Sense[] SENSES = Sense.values();

    private Vision() {}

    /** @param ignored the bits of hindrances to leave out of account */
    static boolean sees(Combatant viewer, Combatant other, int ignored) {
        Battle battle = viewer.game().battle();
        Square from = viewer.square();
        return lastWord(
                viewer,
                other,
                Hindrance.allowSight(hindrances(viewer, other, ignored))
                        && (battle == null
                                || from == null
                                || battle.field().cover().ofTheMap(from, viewer.space(), other) != Cover.TOTAL));
    }

    /** Whether it sees a square. To the rules that is a look at itself, with the senses that reach so far. */
    static boolean sees(Combatant viewer, Square square) {
        Battle battle = viewer.game().battle();
        Square from = viewer.square();
        if (battle == null || from == null) {
            return makesOutItsPlace(viewer);
        }
        Field field = battle.field();
        int level = field.grid().level(square.x(), square.y(), 1);
        int bits = (viewer.cannot(Barred.SEE) ? Hindrance.BLINDNESS.bit() : 0)
                | field.lighting().between(viewer, square);
        int feet = Square.FEET * Grid.gap(from.x(), from.y(), viewer.space(), square.x(), square.y(), 1);
        return (bits == 0 || Hindrance.allowSight(afterSenses(viewer, viewer, feet, bits)))
                && field.cover().ofWalls(from, viewer.space(), square, 1, level) != Cover.TOTAL;
    }

    /** Whether it sees anything of where it stands. */
    static boolean makesOutItsPlace(Combatant viewer) {
        return Hindrance.allowSight(hindrances(viewer, viewer, Hindrance.INVISIBILITY.bit() | Hindrance.HIDING.bit()));
    }

    /** The same as {@code sees} with no walls. */
    static boolean makesOut(Combatant viewer, Combatant other) {
        return lastWord(viewer, other, Hindrance.allowSight(hindrances(viewer, other, 0)));
    }

    private static boolean lastWord(Combatant viewer, Combatant other, boolean seen) {
        GameState game = viewer.game();
        return game.hears(Sight.class)
                ? game.ask(new Sight(viewer, other, seen)).isSeen()
                : seen;
    }

    /** The bits of the hindrances that the viewer's senses don't get past. With none to begin with, no rule is asked. */
    static int hindrances(Combatant viewer, Combatant other, int ignored) {
        Battle battle = viewer.game().battle();
        int bits = (viewer.cannot(Barred.SEE) ? Hindrance.BLINDNESS.bit() : 0)
                | (other.cannot(Barred.BE_SEEN) ? Hindrance.INVISIBILITY.bit() : 0)
                | (other.cannot(Barred.BE_NOTICED) ? Hindrance.HIDING.bit() : 0)
                | (battle == null ? 0 : battle.field().lighting().between(viewer, other));
        return (bits & ~ignored) == 0 ? 0 : afterSenses(viewer, other, viewer.distanceTo(other), bits & ~ignored);
    }

    private static int afterSenses(Combatant viewer, Combatant other, int feet, int hindrances) {
        int senses = 0;
        for (Sense sense : SENSES) {
            senses |= viewer.feetOf(sense) >= Math.max(1, feet) ? sense.bit() : 0;
        }
        boolean grounded = viewer.isOnTheGround() && other.isOnTheGround();
        return viewer.game()
                .ask(new SightHindered(viewer, other, hindrances, senses, grounded))
                .remaining();
    }
}
