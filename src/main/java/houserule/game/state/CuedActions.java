package houserule.game.state;

import houserule.game.api.Words;
import houserule.game.block.CompiledAction;
import houserule.game.sheet.ActionSheet.Affects;
import houserule.game.sheet.Cue;
import org.jspecify.annotations.Nullable;

/** Carries out the reactions and auras that a creature has in YAML, when a rule gives their cue. */
final class CuedActions {
    private CuedActions() {}

    /** Offers each reaction with this cue, until one is taken. */
    static void react(Combatant creature, Cue cue, @Nullable Combatant foe, Combatant friend) {
        for (CompiledAction reaction : creature.block().repertoire().actions()) {
            boolean ready = reaction.sheet().when() == cue
                    && creature.game().isInFight()
                    && Costs.obstacle(creature, reaction) == null;
            Aim aim = ready ? aim(creature, reaction, reaction.isHarmful() ? foe : friend) : null;
            if (aim != null
                    && Words.offer(creature, reaction.name())
                            .performs(
                                    reaction,
                                    aim.targets().isEmpty()
                                            ? creature
                                            : aim.targets().get(0))
                            .isTaken()) {
                creature.game().procedures().take(creature, reaction, aim);
            }
        }
    }

    /** With nobody to answer, as when a trap has hurt it, a harmful reaction goes where its tactics say. */
    private static @Nullable Aim aim(Combatant user, CompiledAction action, @Nullable Combatant wanted) {
        if (wanted == null || action.affects() == Affects.SELF) {
            return Aim.chosen(user, action);
        } else if ((action.isHarmful() && (wanted.isDown() || !wanted.isEnemyOf(user)))
                || !reaches(user, action, wanted)) {
            return null;
        }
        return action.isArea() ? Aim.chosen(user, action) : Aim.at(wanted);
    }

    private static boolean reaches(Combatant user, CompiledAction action, Combatant target) {
        return Targeting.reaches(user, user.square(), action, target) && Targeting.canAffect(user, action, target);
    }

    /** Has each aura with this cue touch a creature that is in it. Only a helpful one touches its owner. */
    static void radiate(Combatant owner, Cue cue, Combatant target) {
        for (CompiledAction aura : owner.block().repertoire().actions()) {
            if (aura.sheet().when() == cue
                    && owner.isConscious()
                    && !(aura.isHarmful() && owner.equals(target))
                    && Targeting.concerns(owner, aura, target)
                    && reaches(owner, aura, target)
                    && (cue != Cue.START_OR_ENTER || meetsAfresh(owner, aura, target))) {
                owner.game().procedures().perform(owner, aura, Aim.at(target));
            }
        }
    }

    private static boolean meetsAfresh(Combatant owner, CompiledAction aura, Combatant target) {
        String met = "met-" + aura.key();
        return !target.hasFrom(met, owner)
                && target.gain(Words.mark(met).from(owner).untilThisTurnEnds());
    }
}
