package houserule.lab.tally;

import houserule.game.block.CompiledAction;
import houserule.game.block.Repertoire;
import houserule.game.block.ResourceKind;
import houserule.game.block.StatBlock;
import houserule.game.sheet.Refresh;
import houserule.game.sheet.Takes;
import houserule.game.state.Combatant;
import houserule.game.state.Resource;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.text.WordUtils;
import org.jspecify.annotations.Nullable;

/** The actions, spells and limited powers that one creature of the roster has used in some run. */
final class UsageTally {
    private final Set<String> keys = new HashSet<>();

    /** Most creatures use the same one thing in run after run. */
    private @Nullable CompiledAction latest;

    void see(Combatant creature) {
        List<CompiledAction> used = creature.toll().used();
        for (int i = 0; i < used.size(); i++) {
            if (!used.get(i).equals(latest)) {
                latest = used.get(i);
                keys.add(latest.key());
            }
        }
        List<Resource> resources = creature.resources().all();
        for (int i = 0; i < resources.size(); i++) {
            if (resources.get(i).wasDrawnOn()) {
                keys.add(resources.get(i).kind().key());
            }
        }
    }

    void addAll(UsageTally other) {
        keys.addAll(other.keys);
    }

    /**
     * The names of what it could have used in a fight, and never did.
     *
     * @param wasAtWork whether it bore the effect with a key, as of a ward that it comes with already cast
     */
    List<String> unused(StatBlock first, Predicate<String> wasAtWork) {
        return first.phases()
                .flatMap(block -> Stream.concat(
                        actions(block.repertoire())
                                .filter(action -> isUnusedInAnyWay(block, action)
                                        && (action.isHarmful() || !wasAtWork.test(action.key())))
                                .map(CompiledAction::name),
                        powers(block.repertoire())
                                .filter(key -> isUnused(block, key))
                                .map(key -> WordUtils.capitalize(key.replace('-', ' ')))))
                .distinct()
                .toList();
    }

    /** "Lay on Hands to cure" is a way to use "Lay on Hands", and only that is named. */
    private boolean isUnusedInAnyWay(StatBlock block, CompiledAction action) {
        List<CompiledAction> all = block.repertoire().everything();
        return isUnused(block, action.key())
                && all.stream()
                        .noneMatch(other ->
                                isWayOf(action, other) || (isWayOf(other, action) && keys.contains(other.key())));
    }

    private static boolean isWayOf(CompiledAction way, CompiledAction action) {
        String start = action.name() + " ";
        return !way.isSpell()
                && way.name().startsWith(start)
                && way.name().substring(start.length()).matches("(to|in|with) .*");
    }

    private boolean isUnused(StatBlock block, String key) {
        return !keys.contains(key) && !block.tactics().forbids(key);
    }

    private static Stream<CompiledAction> actions(Repertoire known) {
        return Stream.of(
                        known.actions(),
                        known.legendary(),
                        known.spells().stream().map(castings -> castings.get(0)).toList(),
                        known.attacks())
                .flatMap(List::stream)
                .filter(action -> action.isQuick() && doesAnything(action));
    }

    /** A poke for 1 damage is nothing. What only a rule gives a meaning to is mostly a reaction. */
    private static boolean doesAnything(CompiledAction action) {
        return action.averageDamage() > 1
                || action.takes() == Takes.REACTION
                || !action.riders().isEmpty()
                || action.sheet().zone() != null
                || !action.parts().onTarget().isEmpty()
                || !action.parts().onUser().isEmpty();
    }

    /** The limited powers that rules spend, and no action. */
    private static Stream<String> powers(Repertoire known) {
        Set<String> prices = known.everything().stream()
                .flatMap(action -> Stream.concat(Stream.of(action.key()), action.price().resources().keySet().stream()))
                .collect(Collectors.toSet());
        return known.resources().stream()
                .filter(kind -> kind.slotLevel() == 0 && kind.start() > 0 && kind.per() != Refresh.NEVER)
                .map(ResourceKind::key)
                .filter(key -> !prices.contains(key));
    }
}
