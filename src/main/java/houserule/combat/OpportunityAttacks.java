package houserule.combat;

import houserule.game.action.Use;
import houserule.game.api.event.OpportunityAttack;
import houserule.game.api.question.Provocation;
import houserule.game.block.CompiledAction;
import houserule.game.grid.Square;
import houserule.game.log.LogEntry;
import houserule.game.sheet.Takes;
import houserule.game.state.Aim;
import houserule.game.state.Combatant;
import houserule.game.state.Field;
import houserule.game.state.GameState;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The attacks that one move provokes, step by step. */
final class OpportunityAttacks {
    private final Fight fight;
    private final Combatant mover;
    private final List<Combatant> threats;

    /** For a move of at most so many feet. Only a creature's own movement provokes, and only once the sides have met. */
    OpportunityAttacks(Fight fight, Combatant mover, int feet, boolean ownMovement) {
        this.fight = fight;
        this.mover = mover;
        threats = ownMovement && fight.round() > 0 ? within(feet) : List.of();
    }

    private List<Combatant> within(int feet) {
        List<Combatant> near = new ArrayList<>();
        List<Combatant> all =
                mover.turn().provokes() || mover.game().hears(Provocation.class) ? fight.combatants() : List.of();
        for (int i = 0; i < all.size(); i++) {
            Combatant other = all.get(i);
            int reach = other.block().repertoire().reach();
            if (reach > 0
                    && other.isEnemyOf(mover)
                    && other.distanceTo(mover) <= feet + reach
                    && other.canTake(Takes.REACTION)) {
                near.add(other);
            }
        }
        return near;
    }

    /** Lets each enemy whose reach a step would leave attack first. True if any did. */
    boolean beforeStepTo(Square next, int altitude, @Nullable Leg leg) {
        boolean struck = false;
        for (int i = 0; i < threats.size() && !mover.isDown(); i++) {
            Combatant enemy = threats.get(i);
            struck |= crosses(enemy, next, altitude) && isProvoked(enemy, false) && strike(enemy, false, leg);
        }
        return struck;
    }

    /** The same for the reach that its last step has entered, where a rule says so. */
    boolean afterStepFrom(Square left, int altitude, @Nullable Leg leg) {
        boolean struck = false;
        for (int i = 0; i < threats.size() && !mover.isDown(); i++) {
            Combatant enemy = threats.get(i);
            struck |= crosses(enemy, left, altitude) && isProvoked(enemy, true) && strike(enemy, true, leg);
        }
        return struck;
    }

    /** Whether it is within an enemy's reach, and wouldn't be in another place. */
    private boolean crosses(Combatant enemy, Square other, int altitude) {
        int reach = enemy.block().repertoire().reach();
        return enemy.distanceTo(mover) <= reach && Field.feetBetween(mover, other, altitude, enemy) > reach;
    }

    private boolean isProvoked(Combatant enemy, boolean entering) {
        GameState game = mover.game();
        return game.hears(Provocation.class)
                ? game.ask(new Provocation(enemy, mover, entering)).isProvoked()
                : !entering && mover.turn().provokes();
    }

    private boolean strike(Combatant enemy, boolean entering, @Nullable Leg leg) {
        CompiledAction attack =
                enemy.canTake(Takes.REACTION) && enemy.canSee(mover) ? fight.bestStrike(enemy, mover) : null;
        if (attack == null
                || mover.game()
                        .raise(new OpportunityAttack(enemy, mover, entering))
                        .isPrevented()
                || !enemy.take(Takes.REACTION)) {
            return false;
        }
        if (leg != null) {
            leg.tell(fight.field());
        }
        if (mover.game().log().on()) {
            mover.game().log().add(LogEntry.Type.ACTION, enemy, enemy.name() + " makes an opportunity attack.");
        }
        Use.perform(enemy, attack, Aim.at(mover));
        return true;
    }
}
