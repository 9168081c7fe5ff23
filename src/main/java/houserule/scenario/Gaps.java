package houserule.scenario;

import houserule.game.block.CompiledAction;
import houserule.game.block.Repertoire;
import houserule.game.block.StatBlock;
import houserule.game.sheet.Trait;
import houserule.input.Names;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What a scenario's creatures have at the table and not here, with the weightiest first. */
final class Gaps {
    /** What is missing from these changes every round of a fight. */
    private static final Pattern WEIGHTY =
            Pattern.compile("(?i).*\\b(mythic|phase|multiattack|legendary|lair|spellcasting)\\b.*");

    /** Each is a rough share of what one creature brings to a fight. */
    private static final double WEIGHTY_FEATURE = 1;

    private static final double FEATURE = 0.3;
    private static final double WHOLE_ACTION = 0.2;
    private static final double CLAUSE = 0.05;

    private final Map<String, Double> weights = new LinkedHashMap<>();
    private final Predicate<String> isPlayed;

    /** @param isPlayed whether some rule in play has a trait */
    Gaps(Predicate<String> isPlayed) {
        this.isPlayed = isPlayed;
    }

    /** @param share how much of its side's strength the creature is */
    void add(StatBlock block, double share) {
        String who = block.sheet().name() + ": ";
        block.sheet()
                .notSimulated()
                .forEach(gap -> add(who + gap, share * (WEIGHTY.matcher(gap).matches() ? WEIGHTY_FEATURE : FEATURE)));
        for (Trait trait : block.traits()) {
            if (!isPlayed.test(Names.key(trait.name()))) {
                add(who + trait.name() + " (no rule in play has this trait)", share * FEATURE);
            }
        }
        List<CompiledAction> actions = block.repertoire().everything();
        int topLevel = actions.stream().mapToInt(CompiledAction::level).max().orElse(0);
        for (CompiledAction action : actions) {
            double weight = share
                    * (doesNothing(action) ? WHOLE_ACTION : CLAUSE)
                    * (action.isSpell() ? (action.level() + 1.0) / (topLevel + 1) : 1);
            Repertoire.withParts(action)
                    .forEach(part -> part.sheet()
                            .notSimulated()
                            .forEach(gap -> add(who + part.name() + " (" + gap + ")", weight)));
        }
    }

    /** Jumping matters only where a map has something to jump. */
    static List<String> ofMaps(List<FightStep> fights) {
        boolean obstacles = fights.stream()
                .flatMap(fight -> Stream.ofNullable(fight.plan().grid()))
                .anyMatch(grid -> grid.hasRelief() || grid.hasHazards());
        return obstacles ? List.of("Jumping over the map's pits and hazards, or onto its ledges") : List.of();
    }

    private static boolean doesNothing(CompiledAction action) {
        return action.damage() == null
                && action.riders().isEmpty()
                && action.sheet().zone() == null
                && action.parts().onTarget().isEmpty()
                && action.parts().onUser().isEmpty();
    }

    private void add(String gap, double weight) {
        weights.merge(gap, weight, Math::max);
    }

    List<String> inOrder() {
        return weights.keySet().stream()
                .sorted(Comparator.comparingDouble(gap -> -weights.getOrDefault(gap, 0.0)))
                .toList();
    }
}
