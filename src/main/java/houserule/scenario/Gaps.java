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

/** What a scenario's creatures have at the table and not here, with the weightiest first. */
final class Gaps {
    /** What is missing from these changes every round of a fight. */
    private static final Pattern WEIGHTY =
            Pattern.compile("(?i).*\\b(mythic|phase|multiattack|legendary|lair|spellcasting)\\b.*");

    /** These name a part of a feature or an item, or one occasion for it. */
    private static final Pattern PARTLY =
            Pattern.compile("(?i).*(: | \\(|\\b(against|other than|another|as the|in a)\\b).*");

    /** Each is a rough share of what one creature brings to a fight. */
    private static final double WEIGHTY_FEATURE = 1;

    private static final double FEATURE = 0.3;
    private static final double WHOLE_ACTION = 0.2;
    static final double PART = 0.1;
    static final double CLAUSE = 0.05;

    /** Among more actions than this, each is used the less. */
    private static final double USUAL_ACTIONS = 6;

    /** What takes too long for a fight bears on one only from afar. */
    private static final double SLOW = 0.25;

    /** What can come up. Outside a scenario, anything can. */
    interface Scope {
        Scope ANY = new Scope() {};

        default boolean arises(String gap, StatBlock owner) {
            return true;
        }

        default boolean mayUse(StatBlock user, CompiledAction action, boolean inFights) {
            return true;
        }
    }

    private final Map<String, Double> weights = new LinkedHashMap<>();
    private final Predicate<String> isPlayed;
    private final Scope scope;

    /** @param isPlayed whether some rule in play has a trait */
    Gaps(Predicate<String> isPlayed, Scope scope) {
        this.isPlayed = isPlayed;
        this.scope = scope;
    }

    /** @param share how much of its side's strength the creature is */
    void add(StatBlock block, double share, boolean inFights) {
        String who = block.sheet().name() + ": ";
        block.sheet().notSimulated().stream()
                .filter(gap -> scope.arises(gap, block))
                .forEach(gap -> add(who + gap, share * weightOfFeature(gap)));
        for (Trait trait : block.traits()) {
            if (!isPlayed.test(Names.key(trait.name()))) {
                add(who + trait.name() + " (no rule in play has this trait)", share * FEATURE);
            }
        }
        List<CompiledAction> actions = block.repertoire().everything().stream()
                .filter(action -> scope.mayUse(block, action, inFights))
                .toList();
        int topLevel = actions.stream().mapToInt(CompiledAction::level).max().orElse(0);
        double among = Math.min(1, USUAL_ACTIONS / block.repertoire().names().size());
        for (CompiledAction action : actions) {
            double weight = share
                    * among
                    * (doesNothing(action) ? WHOLE_ACTION : CLAUSE)
                    * (action.isQuick() ? 1 : SLOW)
                    * (action.isSpell() ? (action.level() + 1.0) / (topLevel + 1) : 1);
            Repertoire.withParts(action)
                    .forEach(part -> part.sheet().notSimulated().stream()
                            .filter(gap -> scope.arises(gap, block))
                            .forEach(gap -> add(who + part.name() + " (" + gap + ")", weight)));
        }
    }

    private static double weightOfFeature(String gap) {
        return WEIGHTY.matcher(gap).matches()
                ? WEIGHTY_FEATURE
                : PARTLY.matcher(gap).matches() ? PART : FEATURE;
    }

    private static boolean doesNothing(CompiledAction action) {
        return action.damage() == null
                && action.riders().isEmpty()
                && action.sheet().zone() == null
                && action.parts().onTarget().isEmpty()
                && action.parts().onUser().isEmpty();
    }

    void add(String gap, double weight) {
        weights.merge(gap, weight, Math::max);
    }

    List<String> inOrder() {
        return weights.keySet().stream()
                .sorted(Comparator.comparingDouble(gap -> -weights.getOrDefault(gap, 0.0)))
                .toList();
    }
}
