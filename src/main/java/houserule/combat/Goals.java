package houserule.combat;

import houserule.game.state.Combatant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What the goals of one fight ask of each creature as things stand, for tactics to play toward. */
public final class Goals {
    private final Plot plot;
    private final Milestones milestones;

    Goals(Plot plot, Milestones milestones) {
        this.plot = plot;
        this.milestones = milestones;
    }

    /** What would end the fight in favor of a side. */
    private List<Milestone> hopes(boolean friendly) {
        return friendly ? plot.winWhen() : plot.loseWhen();
    }

    /** The first of some goals that still waits for a creature to reach a place or, if not that, to fall. */
    private @Nullable Milestone awaiting(List<Milestone> goals, Combatant creature, boolean toReach) {
        for (Milestone goal : goals) {
            if (goal instanceof Milestone.Reached == toReach
                    && goal.isAbout(creature.identity().key())
                    && !milestones.meets(creature, goal)) {
                return goal;
            }
        }
        return null;
    }

    /** The place that it has yet to reach for its side to win, or null. */
    public @Nullable Landmark destination(Combatant creature) {
        return awaiting(hopes(creature.role().friendly()), creature, true) instanceof Milestone.Reached journey
                ? journey.place()
                : null;
    }

    /** Whether the other side gains its goal by bringing this one down. */
    public boolean isSought(Combatant creature) {
        return awaiting(hopes(!creature.role().friendly()), creature, false) != null;
    }

    /** Whether a goal hangs on it, so that its side guards it and the other goes for it. */
    public boolean hangOn(Combatant creature) {
        return isSought(creature) || destination(creature) != null;
    }

    /** The condition that the other side wins by giving it, or null. */
    public @Nullable String conditionSought(Combatant creature) {
        return awaiting(hopes(!creature.role().friendly()), creature, false) instanceof Milestone.Having having
                ? having.condition()
                : null;
    }

    /** Whether the other side leaves it be: its death would lose them a fight that they can still win, or it is an object that doesn't matter. */
    public boolean isLeftAlone(Combatant creature) {
        if (creature.block().isObject()) {
            return !isSought(creature) && !plot.objectsBarTheWay() && !plot.onlyObjects();
        }
        return mustLive(creature)
                && !isSought(creature)
                && (!plot.winWhen().isEmpty()
                        || creature.allies().stream()
                                .map(Combatant::of)
                                .anyMatch(other -> !other.isIncapacitated() && !mustLive(other)));
    }

    /** Whether the party loses by killing it, or wins by something that it must be alive for. */
    public boolean isWantedAlive(Combatant creature) {
        return !creature.block().isObject()
                && !creature.role().friendly()
                && (conditionSought(creature) != null || (mustLive(creature) && !isSought(creature)));
    }

    private boolean mustLive(Combatant enemy) {
        return !enemy.role().friendly() && awaiting(plot.loseWhen(), enemy, false) instanceof Milestone.Dead;
    }

    /** The last round that a creature's side has to win in, or the largest int. */
    public int deadline(Combatant creature) {
        for (Milestone goal : hopes(!creature.role().friendly())) {
            if (goal instanceof Milestone.RoundOver over) {
                return over.round();
            }
        }
        return Integer.MAX_VALUE;
    }

    /** Counts a creature as having stood at a place, which it could only step into and out of. */
    public void passThrough(Combatant creature, Landmark place) {
        milestones.visit(creature, place);
    }
}
