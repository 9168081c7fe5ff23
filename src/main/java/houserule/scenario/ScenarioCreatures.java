package houserule.scenario;

import houserule.game.api.Effect;
import houserule.game.block.CompiledAction;
import houserule.game.block.Identity;
import houserule.game.block.Repertoire;
import houserule.game.block.Role;
import houserule.game.block.StatBlock;
import houserule.game.sheet.CreatureSheet;
import houserule.input.Names;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** All the stat blocks that a scenario can bring into play, and what they hold between them. */
final class ScenarioCreatures {
    /** A form, a later phase or a summoned creature may never come into play. */
    private static final double SHARE_OF_THE_CALLED = 0.25;

    private static final double LEAST_RATING = 0.125;

    private final List<CreatureReader.Entry> entries;
    private final Collection<StatBlock> called;
    private final List<StatBlock> blocks = new ArrayList<>();

    ScenarioCreatures(List<CreatureReader.Entry> entries, Collection<StatBlock> called) {
        this.entries = entries;
        this.called = called;
        for (CreatureReader.Entry entry : entries) {
            blocks.addAll(entry.block().withLaterLevels());
        }
        blocks.addAll(called);
    }

    Set<String> traits() {
        return blocks.stream()
                .flatMap(block -> block.traits().stream())
                .map(trait -> Names.key(trait.name()))
                .collect(Collectors.toSet());
    }

    /** Not only spells, since a rule knows a spell by its name alone, and a potion may give a spell's effect. */
    Set<String> actionKeys() {
        return actions()
                .flatMap(action -> Stream.concat(
                        Stream.of(action.key()),
                        action.payload().effects().stream().map(Effect::name)))
                .collect(Collectors.toSet());
    }

    private Stream<CompiledAction> actions() {
        return blocks.stream()
                .flatMap(block ->
                        Stream.concat(block.repertoire().everything().stream(), block.absent().actions().stream()))
                .flatMap(Repertoire::withParts);
    }

    /** What each kind of creature has at the table and not here, the weightiest first. */
    List<String> notSimulated(Predicate<String> isPlayed) {
        return gaps(isPlayed, Gaps.Scope.ANY).inOrder();
    }

    /** The same as far as it could change what comes of some steps, with what the base game lacks for them. */
    List<String> notSimulated(Predicate<String> isPlayed, List<Identity> members, StepReader steps) {
        Occasions occasions = new Occasions(blocks, members, steps.all(), steps.fights());
        Gaps gaps = gaps(isPlayed, occasions);
        occasions.addApproximations(gaps);
        return gaps.inOrder();
    }

    private Gaps gaps(Predicate<String> isPlayed, Gaps.Scope scope) {
        Gaps gaps = new Gaps(isPlayed, scope);
        Map<Boolean, Double> sides = entries.stream()
                .collect(Collectors.partitioningBy(
                        entry -> entry.role().friendly(), Collectors.summingDouble(ScenarioCreatures::strength)));
        // For each kind that an action calls or turns into, whether any such action can be used.
        Map<String, Boolean> comes = new HashMap<>();
        for (CreatureReader.Entry entry : entries) {
            double share = strength(entry) / sides.getOrDefault(entry.role().friendly(), 1.0);
            boolean fights = entry.role() != Role.NPC;
            for (StatBlock block : entry.block().withLaterLevels()) {
                if (share > 0) {
                    gaps.add(block, share, fights);
                }
                for (CompiledAction action : block.repertoire().everything()) {
                    Stream.of(action.summons(), action.becomes())
                            .filter(Objects::nonNull)
                            .forEach(kind -> comes.merge(
                                    kind.kindKey(),
                                    share > 0 && scope.mayUse(block, action, fights),
                                    Boolean::logicalOr));
                }
            }
        }
        called.stream()
                .filter(block -> comes.getOrDefault(block.kindKey(), true))
                .forEach(block -> gaps.add(block, SHARE_OF_THE_CALLED, true));
        return gaps;
    }

    /** In challenge rating, of which a hero has one for every two levels. Hit points stand in where neither is given. */
    private static double strength(CreatureReader.Entry entry) {
        CreatureSheet sheet = entry.block().sheet();
        double rating =
                sheet.cr() != null ? sheet.cr() : sheet.level() != null ? sheet.level() / 2.0 : sheet.hp() / 20.0;
        return (rating + LEAST_RATING) * sheet.count();
    }
}
