package houserule.tactics;

import houserule.game.api.Words;
import houserule.game.block.CompiledAction;
import houserule.game.block.Definitions;
import houserule.game.block.StatBlock;
import houserule.game.state.ActiveEffect;
import houserule.game.state.CombatantSpellwork;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One thread's memory of stat blocks and actions. All of it follows from them and the rules, and nothing from play. */
final class Kits {
    private final Definitions definitions;
    private final IdentityHashMap<StatBlock, Kit> kits = new IdentityHashMap<>();
    private final IdentityHashMap<CompiledAction, Option> options = new IdentityHashMap<>();
    private final Map<String, Influence> conditions = new HashMap<>();

    /** Whether choices that can't be the best go unweighed. */
    final boolean shortcuts;

    Kits(Definitions definitions, boolean shortcuts) {
        this.shortcuts = shortcuts;
        this.definitions = definitions;
    }

    Definitions definitions() {
        return definitions;
    }

    Kit of(StatBlock block) {
        Kit kit = kits.get(block);
        if (kit == null) {
            block.repertoire().settled().forEach(this::settle);
            kit = new Kit(block, this);
            kits.put(block, kit);
        }
        return kit;
    }

    Option option(CompiledAction action) {
        Option option = options.get(action);
        if (option == null) {
            option = new Option(action, this, worthOf(action));
            options.put(action, option);
        }
        return option;
    }

    private static double worthOf(CompiledAction action) {
        return Objects.requireNonNullElse(action.sheet().worth(), 0.0);
    }

    /** A negative worth only keeps tactics from picking an option. One that is picked for them has the usual way's. */
    private void settle(CompiledAction way, CompiledAction usual) {
        if (worthOf(way) < 0) {
            options.put(way, new Option(way, this, worthOf(usual)));
        }
    }

    Influence condition(String name) {
        return conditions.computeIfAbsent(name, key -> Influence.of(Words.condition(key), List.of(), definitions));
    }

    /** What an effect that a creature has does to it. */
    Influence influence(ActiveEffect effect) {
        CompiledAction cause = effect.action();
        if (cause != null) {
            for (Influence influence : option(cause).influences) {
                if (influence.name().equals(effect.name())) {
                    return influence;
                }
            }
        }
        return condition(effect.name());
    }

    /** The action that an effect lets its bearer use, if it is such an effect. */
    @Nullable
    Option grantedBy(ActiveEffect effect) {
        CompiledAction cause = effect.action();
        if (cause != null && effect.name().equals(CombatantSpellwork.BORROWED_SPELL)) {
            return option(effect.bearer().block().repertoire().borrowed(cause.sheet(), cause.level()));
        }
        return cause == null || cause.grants() == null || effect.isShown() ? null : option(cause).grants;
    }
}
