package houserule.combat;

import houserule.combat.Milestone.Group;
import houserule.game.state.Combatant;
import houserule.input.WordList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Tells which milestones hold in one fight. It keeps what the creatures don't show: rounds ended and places visited. */
final class Milestones {
    private record Visit(String who, String place) {}

    private final Fight fight;
    private final List<Milestone.Reached> journeys;
    private final Set<Visit> visits = new HashSet<>();
    private int roundsEnded;

    Milestones(Fight fight, Plot plot) {
        this.fight = fight;
        journeys = plot.milestones()
                .filter(Milestone.Reached.class::isInstance)
                .map(Milestone.Reached.class::cast)
                .toList();
    }

    void endRound() {
        roundsEnded++;
    }

    void noteVisits() {
        for (Milestone.Reached journey : journeys) {
            for (Combatant creature : fight.combatants()) {
                if (arrives(creature, journey)) {
                    visit(creature, journey.place());
                }
            }
        }
    }

    /** Whether it stands for the first time at a place that some milestone waits for. */
    boolean arrives(Combatant creature) {
        return journeys.stream().anyMatch(journey -> arrives(creature, journey));
    }

    private boolean arrives(Combatant creature, Milestone.Reached journey) {
        return creature.isPresent()
                && journey.isAbout(creature.identity().key())
                && journey.place().stepsFrom(creature, fight.field().grid()) == 0
                && !meets(creature, journey);
    }

    void visit(Combatant creature, Landmark place) {
        if (visits.add(new Visit(creature.identity().key(), place.name()))) {
            creature.tell("reaches " + place + ".");
        }
    }

    /** The first of some milestones that holds, or null. */
    @Nullable
    Milestone firstOf(List<Milestone> some) {
        for (Milestone milestone : some) {
            if (holds(milestone)) {
                return milestone;
            }
        }
        return null;
    }

    private boolean holds(Milestone milestone) {
        if (milestone instanceof Milestone.RoundOver over) {
            return roundsEnded >= over.round();
        }
        boolean any = false;
        for (Combatant creature : fight.combatants()) {
            if (milestone.isAbout(creature.identity().key())) {
                boolean meets = meets(creature, milestone);
                if (!meets && (creature.isPresent() || milestone instanceof Milestone.Dead)) {
                    return false;
                }
                any |= meets;
            }
        }
        return any && milestone.who().stream().allMatch(this::hasCome);
    }

    private boolean hasCome(Group group) {
        List<String> come = fight.combatants().stream()
                .map(creature -> creature.identity().key())
                .filter(group.keys()::contains)
                .toList();
        return !come.isEmpty() && come.containsAll(group.due());
    }

    /** Whether one of those whom a milestone is about has done its part. */
    boolean meets(Combatant creature, Milestone milestone) {
        if (milestone instanceof Milestone.Reached journey) {
            return !creature.isDead()
                    && visits.contains(
                            new Visit(creature.identity().key(), journey.place().name()));
        }
        if (milestone instanceof Milestone.Having having) {
            return having.condition().equals("exhaustion")
                    ? creature.exhaustion() > 0
                    : creature.has(having.condition());
        }
        return creature.isDead();
    }

    /** A milestone that holds, as the story tells it. */
    String describe(Milestone milestone) {
        if (milestone instanceof Milestone.RoundOver over) {
            return "round " + over.round() + " has ended";
        }
        List<Combatant> who = fight.combatants().stream()
                .filter(creature -> milestone.isAbout(creature.identity().key()) && meets(creature, milestone))
                .toList();
        String names = WordList.and(who.stream().map(Combatant::name).toList());
        boolean one = who.size() == 1;
        if (milestone instanceof Milestone.Reached journey) {
            return names + (one ? " has" : " have") + " reached " + journey.place();
        }
        String state = milestone instanceof Milestone.Having having
                ? having.condition()
                : who.stream().allMatch(each -> each.block().isObject()) ? "destroyed" : "dead";
        return names + (one ? " is " : " are ") + state;
    }
}
