package houserule.game.state;

import houserule.game.block.CompiledAction;
import org.jspecify.annotations.Nullable;

/** Finds the way to cast a spell that a scenario asks for by its option. */
public final class SpellOptions {
    private SpellOptions() {}

    /**
     * Null if there is no such option.
     *
     * @param levelIsOpen whether a higher slot may be taken, if the option needs one
     */
    public static @Nullable CompiledAction find(
            Combatant caster, CompiledAction casting, String option, boolean levelIsOpen) {
        CompiledAction way = caster.block().repertoire().option(casting, option);
        if (way == null || !levelIsOpen || lack(way) == null) {
            return way;
        }
        return caster.block().repertoire().named(casting.key()).stream()
                .filter(higher -> higher.sheet().equals(casting.sheet())
                        && higher.level() >= way.sheet().needsSlot()
                        && Costs.canPay(caster, higher))
                .findFirst()
                .map(higher -> caster.block().repertoire().option(higher, option))
                .orElse(way);
    }

    /** Why a way can't be cast at its level; null if it can. */
    public static @Nullable String lack(CompiledAction way) {
        int needed = way.sheet().needsSlot();
        return needed > 0 && way.level() < needed ? "that option takes a slot of level " + needed + " or higher" : null;
    }
}
