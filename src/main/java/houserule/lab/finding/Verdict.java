package houserule.lab.finding;

import houserule.game.block.Role;
import houserule.input.BadInput;
import houserule.input.Names;
import houserule.input.Place;
import houserule.lab.stats.Estimate;
import houserule.lab.stats.Metric;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * How dangerous a scenario is, by what happened in it.
 *
 * @param hpShare the share of its hit points that the party spends in a fight
 * @param slotShare the same for its spell slot levels
 * @param mostAtRisk the party's member most likely to die or else to drop, if any ever did
 * @param alliesAtRisk the allies who often die, the likeliest first
 */
public record Verdict(
        Danger danger,
        double hpShare,
        double slotShare,
        @Nullable CreatureOdds mostAtRisk,
        List<CreatureOdds> alliesAtRisk) {
    /** An ally who dies in this share of runs is named. */
    private static final double OFTEN = 0.1;

    public enum Danger {
        TRIVIAL,
        EASY,
        MEDIUM,
        HARD,
        DEADLY,
        OVERWHELMING,
        STALEMATE;

        /** One that a DM can aim for, as {@code --target} names it. */
        public static Danger wanted(String word) {
            List<Danger> wanted = List.copyOf(EnumSet.range(TRIVIAL, OVERWHELMING));
            List<String> words = wanted.stream().map(Names::key).toList();
            int at = words.indexOf(Names.key(word));
            if (at < 0) {
                throw new BadInput(
                        Place.of("--target"),
                        Names.unknown("verdict", word, words)
                                + (word.contains("=") ? " To aim for a figure, use balance." : ""));
            }
            return wanted.get(at);
        }
    }

    public static Verdict of(ScenarioOdds odds) {
        DangerSigns signs = signs(odds);
        CreatureOdds mostAtRisk = odds.creatures().stream()
                .filter(each -> each.who().role() == Role.PARTY
                        && each.deathRate().mean() + each.knockoutRate().mean() > 0)
                .max(Comparator.comparingDouble(
                                (CreatureOdds each) -> each.deathRate().mean())
                        .thenComparingDouble(each -> each.knockoutRate().mean()))
                .orElse(null);
        List<CreatureOdds> allies = odds.creatures().stream()
                .filter(each ->
                        each.who().role() == Role.ALLY && each.deathRate().mean() >= OFTEN)
                .sorted(Comparator.comparingDouble(each -> -each.deathRate().mean()))
                .toList();
        return new Verdict(signs.danger(), signs.hpShare(), signs.slotShare(), mostAtRisk, allies);
    }

    private static double share(ScenarioOdds odds, Metric spent, Function<FightOdds.Party, Estimate> held) {
        double all = odds.fights().stream()
                .mapToDouble(fight -> held.apply(fight.before()).mean() * fight.timesFought())
                .sum();
        return all == 0 ? 0 : odds.mean(spent) * odds.runs() / all;
    }

    public static DangerSigns signs(ScenarioOdds odds) {
        double fled = Math.min(odds.retreats(), odds.mean(Metric.DRAW_RATE));
        return new DangerSigns(
                odds.mean(Metric.WIPE_RATE),
                fled,
                odds.mean(Metric.MISSED_RATE),
                odds.mean(Metric.DRAW_RATE) - fled,
                odds.mean(Metric.PARTY_DEATH_RATE),
                odds.mean(Metric.ANY_KNOCKOUT_RATE),
                share(odds, Metric.HP_SPENT, FightOdds.Party::maxHp),
                share(odds, Metric.SLOT_LEVELS_SPENT, FightOdds.Party::slotLevels));
    }
}
