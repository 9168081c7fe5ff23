package houserule.game.state;

import houserule.game.api.question.Sight;
import houserule.game.api.question.SightHindered;
import houserule.game.grid.Cover;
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
                                || battle.field().cover().ofWalls(from, viewer.space(), other) != Cover.TOTAL));
    }

    /** The same with no walls. */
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
        return (bits & ~ignored) == 0 ? 0 : afterSenses(viewer, other, bits & ~ignored);
    }

    private static int afterSenses(Combatant viewer, Combatant other, int hindrances) {
        int feet = viewer.distanceTo(other);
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
