package houserule.bench;

import houserule.campaign.ScenarioFiles;
import houserule.input.Node;
import houserule.input.TextFile;
import houserule.input.Yaml;
import houserule.lab.finding.MeasuredRating.Peer;
import houserule.lab.finding.MonsterCost;
import houserule.lab.play.ScenarioLoader;
import houserule.lab.question.MonsterChoice;
import houserule.lab.rating.CostLadder;
import houserule.lab.rating.SrdCosts;
import houserule.report.RatingReport;
import houserule.scenario.ScenarioRequest;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** Rates each of the SRD's monsters against the others. {@code bench/ratings} calls it; {@code measure [RUNS]} first rewrites their costs. */
public final class RatingCheck {
    private static final Path TABLE = Path.of("src/main/resources/houserule/lab/rating", SrdCosts.FILE);
    private static final long SEED = 1;
    private static final int RUNS = 40;
    private static final int MOST_MISSES = 12;

    /** A monster, with its rating by the others. */
    public record Rated(Peer monster, double rating) {
        public int steps() {
            return SrdCosts.step(rating) - SrdCosts.step(monster.cr());
        }
    }

    private RatingCheck() {}

    public static void main(String[] words) {
        if (words.length > 2 || (words.length > 0 && !words[0].equals("measure"))) {
            System.err.println("Usage: bench/ratings [measure [RUNS]]");
            System.exit(2);
        } else if (words.length > 0) {
            long start = System.nanoTime();
            int runs = words.length > 1 ? Integer.parseInt(words[1]) : RUNS;
            ScenarioLoader loader = new ScenarioLoader();
            List<Peer> costs = srdMonsters().stream()
                    .map(name -> measure(name, runs, SEED, loader))
                    .map(cost -> new Peer(cost.name(), cost.written(), cost.total()))
                    .toList();
            TextFile.write(TABLE, new SrdCosts(costs).text());
            print(
                    "Measured %d monsters in %.0f s, with %d runs against each party.",
                    costs.size(), (System.nanoTime() - start) / 1e9, runs);
        }
        List<Rated> all = leaveOneOut(SrdCosts.parse(TextFile.read(TABLE)));
        report("All", all, cr -> true);
        report("0 to 1/2", all, cr -> cr < 1);
        report("1 to 4", all, cr -> cr >= 1 && cr <= 4);
        report("5 to 10", all, cr -> cr >= 5 && cr <= 10);
        report("11 and up", all, cr -> cr >= 11);
        print(
                "Furthest off: %s",
                all.stream()
                        .sorted(Comparator.comparingInt(each -> -Math.abs(each.steps())))
                        .limit(MOST_MISSES)
                        .map(each -> each.monster.name() + " (" + RatingReport.fraction(each.monster.cr()) + ", rated "
                                + RatingReport.fraction(each.rating) + ")")
                        .collect(Collectors.joining(", ")));
    }

    /** The names of those that have a challenge rating. */
    public static List<String> srdMonsters() {
        return ScenarioFiles.under(Path.of("compendium/monsters"), "yaml").stream()
                .flatMap(file -> Yaml.read(file).asList().stream())
                .map(Node::asFields)
                .filter(monster -> monster.get("cr") != null)
                .map(monster -> monster.get("name").asWord().text())
                .toList();
    }

    public static MonsterCost measure(String name, int runs, long seed, ScenarioLoader loader) {
        MonsterChoice monster = MonsterChoice.named(name, Path.of(""));
        return new CostLadder(monster, ScenarioRequest.of(monster.scenario()), loader, seed, () -> false).measure(runs);
    }

    public static List<Rated> leaveOneOut(SrdCosts costs) {
        return costs.monsters().stream()
                .map(each -> new Rated(each, costs.without(each.name()).rating(each.cost())))
                .toList();
    }

    public static double within(int steps, List<Rated> rated) {
        return rated.stream().filter(each -> Math.abs(each.steps()) <= steps).count() / (double) rated.size();
    }

    private static void report(String label, List<Rated> all, Predicate<Double> band) {
        List<Rated> rated =
                all.stream().filter(each -> band.test(each.monster.cr())).toList();
        print(
                "%-10s %3d monsters: %3.0f%% exact, %3.0f%% within one step, %3.0f%% within two",
                label, rated.size(), 100 * within(0, rated), 100 * within(1, rated), 100 * within(2, rated));
    }

    private static void print(String format, Object... values) {
        System.out.println(String.format(Locale.ROOT, format, values));
    }
}
