package houserule.combat;

import houserule.game.state.Combatant;
import houserule.game.state.GameState;
import java.util.List;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/** A {@link Plot} as it unfolds in one fight: it ends the fight by its goals, and sets off its triggers. */
final class PlotState {
    private final Fight fight;
    private final GameState game;
    private final Plot plot;

    private final Milestones milestones;
    private final Goals goals;
    private final Morale morale;
    private final boolean[] sprung;
    private @Nullable Outcome outcome;
    private IntConsumer steps = trigger -> {};
    private boolean reviewing;
    private boolean wasOver;

    PlotState(Fight fight, GameState game, Plot plot) {
        this.fight = fight;
        this.game = game;
        this.plot = plot;

        milestones = new Milestones(fight, plot);
        goals = new Goals(plot, milestones);
        morale = new Morale(fight, plot.morale(), milestones);
        sprung = new boolean[plot.triggers().size()];
    }

    void setSteps(IntConsumer player) {
        steps = player;
    }

    Goals goals() {
        return goals;
    }

    /** How a goal has ended the fight; null if none has. */
    @Nullable
    Outcome outcome() {
        return outcome;
    }

    void startTurn(Combatant creature) {
        review();
        if (!fight.isOver()) {
            morale.test(creature);
            review();
        }
    }

    /** Counts a place that a step has brought a creature to, once the move so far is told. True if there was one. */
    boolean noteStep(Combatant mover, Runnable telling) {
        boolean arrives = milestones.arrives(mover);
        if (arrives) {
            telling.run();
            milestones.noteVisits();
        }
        return arrives;
    }

    void endRound() {
        milestones.endRound();
        fight.arrivals().bring(List.of());
        review();
    }

    /** Looks at what has just happened. What a rule or a trigger is in the middle of is finished first. */
    void review() {
        if (reviewing || game.depth() > 0 || (wasOver && fight.isOver())) {
            return;
        }
        reviewing = true;
        do {
            morale.collectCaptives();
            milestones.noteVisits();
            decide();
        } while (!fight.isOver() && springOne());
        reviewing = false;
        wasOver = fight.isOver();
    }

    private void decide() {
        Milestone lost = milestones.firstOf(plot.loseWhen());
        Milestone goal = lost == null ? milestones.firstOf(plot.winWhen()) : lost;
        if (goal != null) {
            outcome = lost == null ? Outcome.WIN : hasDefenders() ? Outcome.MISSED : Outcome.LOSS;
            if (lost != null) {
                game.ledger().missed(milestones.describe(lost));
            }
            if (game.log().on()) {
                game.note("That decides it: " + milestones.describe(goal) + ".");
            }
        }
    }

    private boolean springOne() {
        for (int i = 0; i < sprung.length; i++) {
            Plot.Trigger trigger = plot.triggers().get(i);
            Milestone cause = sprung[i] ? null : milestones.firstOf(trigger.when());
            if (cause != null) {
                sprung[i] = true;
                if (game.log().on()) {
                    game.note("Trigger: " + milestones.describe(cause) + "."
                            + (trigger.say() == null ? "" : " " + trigger.say()));
                }
                trigger.changes().forEach(fight.field()::change);
                fight.arrivals().bring(trigger.arrivals());
                steps.accept(i);
                return true;
            }
        }
        return false;
    }

    /** Whether one that is on its feet is still no reason for its side to fight on. */
    boolean discounts(Combatant creature) {
        return creature.block().isObject()
                ? !plot.onlyObjects() || creature.role().friendly()
                : creature.has(Morale.ROUTED);
    }

    /** Whether anyone is left to fight for the party, besides those whom it was to keep safe. */
    private boolean hasDefenders() {
        return fight.combatants().stream()
                .anyMatch(creature -> creature.role().friendly()
                        && fight.keepsFighting(creature)
                        && (creature.isInParty() || !goals.hangOn(creature)));
    }
}
