package houserule.combat;

import houserule.game.api.Words;
import houserule.game.state.Combatant;
import java.util.ArrayList;
import java.util.List;

/** Who has chosen to run from one fight, and who has got away. Tactics make the choice, where the scenario leaves it to them. */
public final class Flight {
    private final FightPlan plan;
    private final List<Combatant> runners = new ArrayList<>(0);
    private boolean escaped;
    private boolean anyRouted;

    Flight(FightPlan plan) {
        this.plan = plan;
    }

    /** Not while turns are still dictated, nor where the scenario says when that side gives up or what it fights for. */
    public boolean isOpenTo(Combatant creature, int round) {
        Plot plot = plan.plot();
        Retreat retreat = plan.retreat();
        boolean friendly = creature.role().friendly();
        boolean settled = retreat != null && (friendly ? retreat.concernsTheParty() : retreat.enemies() != null);
        String key = creature.identity().key();
        return !settled
                && plan.turns().stream().noneMatch(turn -> turn.round() >= round)
                && (plot == null
                        || (plot.goals().noneMatch(goal -> friendly || goal.isAbout(key))
                                && plot.morale().stream()
                                        .noneMatch(check -> check.who().contains(key))));
    }

    /** Whether the party has begun to run. */
    public boolean isOn() {
        return !runners.isEmpty();
    }

    public boolean isRunning(Combatant creature) {
        return runners.contains(creature);
    }

    /** Counts one of the party's side among those who run. False if it was running already. */
    public boolean join(Combatant runner) {
        return !runners.contains(runner) && runners.add(runner);
    }

    /** Takes one of the party's side off the field, alive. */
    public void getAway(Combatant runner) {
        escaped |= runner.isInParty();
        runner.leaveFight();
    }

    boolean hasSavedAnyone() {
        return escaped;
    }

    /** Whether some of the party have got away, and the rest can't. */
    boolean isOver(List<Combatant> combatants) {
        return escaped && combatants.stream().noneMatch(each -> each.isInParty() && each.isContending());
    }

    /** Has an enemy turn tail for good. */
    public void rout(Combatant creature) {
        anyRouted = true;
        creature.tell("turns tail.");
        creature.gain(Words.condition(Morale.ROUTED).untilTheFightEnds());
    }

    public boolean hasRouted(Combatant creature) {
        return anyRouted && creature.has(Morale.ROUTED);
    }
}
