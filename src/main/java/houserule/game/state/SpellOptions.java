package houserule.game.state;

import houserule.game.block.CompiledAction;
import houserule.game.block.Repertoire;
import java.util.List;
import java.util.stream.Stream;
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
        Repertoire repertoire = caster.block().repertoire();
        // The way that suits its target comes first, but most options are written under the spell's first way alone.
        List<CompiledAction> ways = Stream.concat(
                        Stream.of(casting),
                        repertoire.named(casting.key()).stream()
                                .filter(other -> other.level() == casting.level()
                                        ? other.price().equals(casting.price())
                                        : levelIsOpen
                                                && other.level() > casting.level()
                                                && Costs.canPay(caster, other)))
                .flatMap(each -> Stream.ofNullable(repertoire.option(each, option)))
                .toList();
        return ways.stream().filter(way -> lack(way) == null).findFirst().orElse(ways.isEmpty() ? null : ways.get(0));
    }

    /** Why a way can't be cast at its level; null if it can. */
    public static @Nullable String lack(CompiledAction way) {
        int needed = way.sheet().needsSlot();
        return needed > 0 && way.level() < needed ? "that option takes a slot of level " + needed + " or higher" : null;
    }
}
