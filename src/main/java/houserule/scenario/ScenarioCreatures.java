package houserule.scenario;

import houserule.game.api.Effect;
import houserule.game.block.CompiledAction;
import houserule.game.block.Repertoire;
import houserule.game.block.StatBlock;
import houserule.input.Names;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** All the stat blocks that a scenario can bring into play, and what they hold between them. */
final class ScenarioCreatures {
    /** A form, a later phase or a summoned creature may never come into play. */
    private static final double SHARE_OF_THE_CALLED = 0.25;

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
        Gaps gaps = new Gaps(isPlayed);
        Map<Boolean, Double> sides = entries.stream()
                .collect(Collectors.partitioningBy(
                        entry -> entry.role().friendly(), Collectors.summingDouble(ScenarioCreatures::strength)));
        for (CreatureReader.Entry entry : entries) {
            double share = strength(entry) / sides.getOrDefault(entry.role().friendly(), 1.0);
            if (share > 0) {
                entry.block().withLaterLevels().forEach(block -> gaps.add(block, share));
            }
        }
        called.forEach(block -> gaps.add(block, SHARE_OF_THE_CALLED));
        return gaps.inOrder();
    }

    private static double strength(CreatureReader.Entry entry) {
        return (double) entry.block().sheet().hp() * entry.block().sheet().count();
    }
}
