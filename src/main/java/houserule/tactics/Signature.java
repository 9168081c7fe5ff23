package houserule.tactics;

import houserule.game.block.CompiledAction;
import houserule.game.sheet.Takes;
import houserule.game.state.Combatant;
import houserule.game.state.Costs;
import houserule.game.state.Targeting;
import java.util.List;
import java.util.function.Predicate;

/** What a monster is known for. A DM shows it once in a fight, even where a plain attack would do more. */
final class Signature {
    private Signature() {}

    /** A special action, or for a caster any spell that takes a slot or a use and its action. */
    static boolean isUnshown(Scene scene, Option option) {
        if (scene.wits == Wits.NOT_ASKED) {
            return false;
        } else if (option.action.isCasting()) {
            return isGreatSpell(option.action) && noneOfItsKindUsed(scene, Signature::isGreatSpell);
        }
        return (option.core.harmful
                        ? option.core.afflicts || option.core.action.isArea()
                        : option.influences.length > 0)
                && !option.action.isSpell()
                && option.action.price().legendary() == 0
                && !scene.me.block().repertoire().improvised().contains(option.action)
                && noneOfItsKindUsed(scene, used -> used.key().equals(option.action.key()));
    }

    /** Whether one of its ways to attack holds such a move. */
    static boolean isUnshown(Scene scene, Routine routine, Plan plan) {
        if (scene.wits == Wits.NOT_ASKED || scene.kit.routines.length < 2 || !(plan instanceof Plan.Attack attack)) {
            return false;
        }
        for (Option step : routine.steps) {
            if (!step.action.isArea()
                    && (step.action.reach() > 0 || scene.pressure() == 0)
                    && isUnshown(scene, step)
                    && Costs.canPay(scene.me, step.action)
                    && Targeting.canAffect(scene.me, step.action, attack.target())) {
                return true;
            }
        }
        return false;
    }

    private static boolean isGreatSpell(CompiledAction action) {
        return action.isCasting() && action.level() > 0 && action.takes() == Takes.ACTION && action.isHarmful();
    }

    private static boolean noneOfItsKindUsed(Scene scene, Predicate<CompiledAction> move) {
        List<Combatant> all = scene.fight.combatants();
        for (int i = 0; i < all.size(); i++) {
            Combatant other = all.get(i);
            if (other.role() == scene.me.role()
                    && other.block().kindKey().equals(scene.me.block().kindKey())) {
                List<CompiledAction> used = other.toll().used();
                for (int each = 0; each < used.size(); each++) {
                    if (move.test(used.get(each))) {
                        return false;
                    }
                }
            }
        }
        return true;
    }
}
