package houserule.game.state;

import houserule.game.api.Effect;
import houserule.game.api.Words;
import houserule.game.block.CompiledAction;
import houserule.game.grid.Blast;
import houserule.game.grid.Square;
import houserule.game.sheet.Area;
import houserule.game.sheet.Lasting;
import java.util.Objects;

/** A spell's aura outlasts a fight as a mark on its caster, and spreads again when the next one opens. */
public final class KeptAuras {
    private static final String MARK = "aura-of-";

    private KeptAuras() {}

    static boolean isKept(CompiledAction action) {
        return action.isCasting()
                && action.sheet().zone() != null
                && action.area().shape() == Area.Shape.AURA;
    }

    private static boolean waits(CompiledAction action) {
        return action.sheet().zone() != null && action.sheet().zone().waits();
    }

    /** Marks the caster, if the action is such a spell. */
    public static boolean keep(Combatant user, CompiledAction action, Ongoing ongoing) {
        if (!isKept(action) && (!waits(action) || user.game().isInFight())) {
            return false;
        }
        Effect effect = Words.mark(MARK + action.key());
        Lasting duration = action.sheet().durationAt(action.level());
        ActiveEffect mark = new ActiveEffect(duration == null ? effect : effect.lasts(duration), user)
                .withCause(user, action, null, 0);
        if (user.effects().gain(mark)) {
            tie(mark, ongoing);
        }
        return true;
    }

    private static void tie(ActiveEffect mark, Ongoing ongoing) {
        ongoing.keep(mark);
        mark.whenEnded(ongoing::end);
    }

    public static void spread(Combatant user, Battle battle) {
        for (ActiveEffect mark : user.effects()
                .matching(effect -> effect.action() != null && effect.name().startsWith(MARK))) {
            CompiledAction action = Objects.requireNonNull(mark.action());
            if ((isKept(action) || waits(action))
                    && user.isPresent()
                    && mark.name().equals(MARK + action.key())) {
                Ongoing held = user.concentration();
                Ongoing ongoing = held != null && held.action().is(action.key()) ? held : new Ongoing(user, action);
                tie(mark, ongoing);
                Square at = user.square();
                Blast blast = at == null ? null : Targeting.blast(battle.field(), user, at, action, at);
                new Zone(
                                user,
                                action,
                                battle,
                                ongoing,
                                blast,
                                Targeting.caught(battle, user, action, blast, user.altitude()))
                        .raise(user.altitude());
            }
        }
    }
}
