package houserule.lab.finding;

import houserule.game.block.Identity;
import houserule.game.block.Role;
import houserule.game.block.StatBlock;
import houserule.input.Binder;
import houserule.input.Edition;
import houserule.input.Key;
import houserule.input.NameKind;
import houserule.input.Naming;
import houserule.scenario.FightStep;
import houserule.scenario.Scenario;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * What the game's usual way of building encounters says of a fight.
 *
 * @param adjustedXp the enemies' experience points, multiplied for their number and the size of the party
 * @param thresholds the party's budget for each rating, the lowest first
 * @param areCeilings whether a fight stays within its rating's budget, and doesn't have to reach it
 */
public record XpBudget(long adjustedXp, Map<String, Integer> thresholds, boolean areCeilings, String rating) {
    /** An edition's way of rating a fight. */
    record Method(
            @Key("By rating, the least that a fight of it is worth, for a PC of each level.")
            Map<@Naming(NameKind.TEXT) String, List<Integer>> atLeast,

            @Key("The same with the most that it may be worth.")
            Map<@Naming(NameKind.TEXT) String, List<Integer>> atMost,

            @Key("The rating of a fight that fits none of those.") @Naming(NameKind.TEXT)
            String otherwise,

            @Key("The numbers of enemies at which the next multiplier starts.")
            List<Integer> crowds,

            @Key(
                    "What the enemies' points are multiplied by. A small party goes one up this list, and a large one down.")
            List<Double> multipliers) {
        double multiplier(int enemies, int heroes) {
            int crowd = (int) crowds.stream().filter(least -> enemies >= least).count();
            return multipliers.isEmpty() ? 1 : multipliers.get(crowd + (heroes < 3 ? 1 : heroes > 5 ? -1 : 0));
        }
    }

    private static final int[] XP_BY_RATING = {
        10, 200, 450, 700, 1100, 1800, 2300, 2900, 3900, 5000, 5900, 7200, 8400, 10000, 11500, 13000, 15000, 18000,
        20000, 22000, 25000, 33000, 41000, 50000, 62000, 75000, 90000, 105000, 120000, 135000, 155000
    };

    /** For the PCs at their starting levels. There is none without PCs, or if an enemy has no challenge rating. */
    public static Optional<XpBudget> of(Scenario scenario, FightStep fight) {
        List<Integer> levels = scenario.roster().stream()
                .filter(who -> who.role() == Role.PARTY && who.pc())
                .map(who -> who.block().level())
                .toList();
        List<StatBlock> enemies = fight.enemies().stream()
                .map(Identity::block)
                .filter(block -> !block.isObject())
                .toList();
        List<Double> ratings = enemies.stream()
                .flatMap(StatBlock::phases)
                .flatMap(phase -> Stream.ofNullable(phase.sheet().cr()))
                .toList();
        return levels.isEmpty()
                        || enemies.isEmpty()
                        || enemies.stream().anyMatch(block -> block.sheet().cr() == null)
                ? Optional.empty()
                : Optional.of(of(scenario.edition(), levels, ratings, enemies.size()));
    }

    public static XpBudget of(Edition edition, List<Integer> levels, List<Double> ratings) {
        return of(edition, levels, ratings, ratings.size());
    }

    /** A later phase adds its experience points, but is no further enemy. */
    private static XpBudget of(Edition edition, List<Integer> levels, List<Double> ratings, int enemies) {
        long xp = ratings.stream()
                .mapToLong(cr -> cr > 0 && cr < 1 ? Math.round(cr * XP_BY_RATING[1]) : XP_BY_RATING[cr.intValue()])
                .sum();
        Method method = Binder.read(edition.xpBudget(), Method.class);
        long adjusted = Math.round(xp * method.multiplier(enemies, levels.size()));
        boolean ceilings = method.atLeast.isEmpty();
        Map<String, Integer> thresholds = new LinkedHashMap<>();
        (ceilings ? method.atMost : method.atLeast)
                .forEach((rating, row) -> thresholds.put(
                        rating,
                        levels.stream()
                                .mapToInt(level -> row.get(Math.max(1, Math.min(level, row.size())) - 1))
                                .sum()));
        String rating = thresholds.entrySet().stream()
                .filter(each -> ceilings ? adjusted <= each.getValue() : adjusted >= each.getValue())
                .map(Map.Entry::getKey)
                .reduce((lower, higher) -> ceilings ? lower : higher)
                .orElse(method.otherwise);
        return new XpBudget(adjusted, thresholds, ceilings, rating);
    }
}
