package houserule.combat;

import houserule.game.api.Words;
import houserule.game.sheet.Ability;
import houserule.game.state.Combatant;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Has creatures lose heart, as their turns start. */
public final class Morale {
    /** The conditions of one that runs, and of one that has given itself up. */
    public static final String ROUTED = "routed";

    static final String CAPTURED = "captured";

    /** A cause for fear that a creature has faced already. */
    private record Ordeal(String who, Object cause) {}

    private final Fight fight;
    private final List<Plot.MoraleCheck> checks;
    private final Milestones milestones;
    private final Set<Ordeal> faced = new HashSet<>();

    Morale(Fight fight, List<Plot.MoraleCheck> checks, Milestones milestones) {
        this.fight = fight;
        this.checks = checks;
        this.milestones = milestones;
    }

    void test(Combatant creature) {
        for (Plot.MoraleCheck check : checks) {
            if (check.who().contains(creature.identity().key())
                    && !creature.isIncapacitated()
                    && !creature.has(ROUTED)
                    && !creature.isImmuneTo("frightened")
                    && hasNewCause(creature, check)
                    && creature.startSave(Ability.WIS, check.dc(), "morale")
                            .against("frightened")
                            .roll()
                            .isFailure()) {
                if (check.then() == Plot.Breaking.YIELD) {
                    giveUp(creature);
                } else {
                    creature.tell("loses heart.");
                    creature.gain(Words.condition(ROUTED).untilTheFightEnds());
                }
            }
        }
    }

    /** One save serves for all the causes that have come since its last turn. */
    private boolean hasNewCause(Combatant creature, Plot.MoraleCheck check) {
        String who = creature.identity().key();
        if (!check.when().isEmpty()) {
            return milestones.firstOf(check.when()) != null && faced.add(new Ordeal(who, check));
        }
        boolean wounded = creature.has("bloodied") && faced.add(new Ordeal(who, "wounds"));
        boolean bereft = isHalfDown(creature.role().friendly()) && faced.add(new Ordeal(who, "losses"));
        return wounded || bereft;
    }

    private boolean isHalfDown(boolean friendly) {
        int balance = 0;
        for (Combatant other : fight.combatants()) {
            if (other.role().friendly() == friendly
                    && other.identity().slot() >= 0
                    && !other.block().isObject()) {
                balance += other.isConscious() && !other.has(ROUTED) ? 1 : -1;
            }
        }
        return balance <= 0;
    }

    public static void giveUp(Combatant creature) {
        creature.tell("yields.");
        creature.gain(Words.condition(CAPTURED));
        creature.leaveFight();
    }

    /** Takes out of the fight whoever a step or a rule has had give itself up. */
    void collectCaptives() {
        for (int i = 0; i < fight.combatants().size(); i++) {
            if (fight.combatants().get(i).has(CAPTURED)) {
                fight.combatants().get(i).leaveFight();
            }
        }
    }
}
