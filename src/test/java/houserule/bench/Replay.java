package houserule.bench;

import houserule.Play;
import houserule.combat.Outcome;
import houserule.compendium.Compendium;
import houserule.game.log.Log;
import houserule.input.BadInput;
import houserule.input.Node;
import houserule.input.Numbers;
import houserule.input.TextFile;
import houserule.rules.RuleFolder;
import houserule.scenario.Scenario;
import houserule.scenario.ScenarioRequest;
import houserule.session.Table;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.NavigableMap;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Plays stand-ins for recorded fights, and prints their outcomes beside the records'. {@code bench/replay} calls it, and
 * {@code docs/real-fights.md} gives the method.
 */
public final class Replay {
    private static final String USAGE =
            "Usage: bench/replay FIGHTS.csv [--line-ups 6] [--runs 5] [--seed 1] [--below RATIO] [--set KEY=VALUE]... [--each]";
    private static final List<String> COLUMNS =
            List.of("pcs", "level", "monsters", "cr", "xp_of_deadly", "hp_lost", "wiped");

    private static final double ANY = Double.POSITIVE_INFINITY;

    /** From and below what share of the deadly threshold. */
    private static final double[][] BANDS = {{0, 0.5}, {0.5, 1}, {1, 1.5}, {1.5, 2.5}, {2.5, ANY}, {0.5, 1.5}, {0, 1.5}
    };

    record Recorded(int pcs, int level, int monsters, double cr, double ofDeadly, double hpLost, double wiped) {}

    /** Means over some runs. */
    record Played(double hpLost, double wiped, double fled, double death) {
        static Played mean(List<Played> all) {
            return new Played(
                    average(all, Played::hpLost),
                    average(all, Played::wiped),
                    average(all, Played::fled),
                    average(all, Played::death));
        }
    }

    private record Pair(Recorded real, Played ours) {}

    private final RuleFolder rules = RuleFolder.open(Path.of("rules"));
    private final NavigableMap<Double, List<String>> monsters = srdMonsters();
    private final List<String> sets = new ArrayList<>();
    private int lineUps = 6;
    private int runs = 5;
    private long seed = 1;
    private double below = ANY;
    private boolean each;

    public static void main(String[] arguments) {
        try {
            if (arguments.length == 0) {
                throw new IllegalArgumentException("Name the file of records.");
            }
            List<Recorded> records = read(TextFile.read(Path.of(arguments[0])));
            Replay replay = new Replay();
            replay.take(List.of(arguments).subList(1, arguments.length).iterator());
            replay.compare(records);
        } catch (IllegalArgumentException | BadInput e) {
            System.err.println(e.getMessage() + "\n" + USAGE);
            System.exit(2);
        }
    }

    private void take(Iterator<String> options) {
        while (options.hasNext()) {
            String option = options.next();
            if (option.equals("--each")) {
                each = true;
            } else if (!options.hasNext()) {
                throw new IllegalArgumentException(option + " needs a value.");
            } else {
                switch (option) {
                    case "--line-ups" -> lineUps = Math.max(1, Integer.parseInt(options.next()));
                    case "--runs" -> runs = Math.max(1, Integer.parseInt(options.next()));
                    case "--seed" -> seed = Long.parseLong(options.next());
                    case "--below" -> below = Double.parseDouble(options.next());
                    case "--set" -> sets.add(options.next());
                    default -> throw new IllegalArgumentException("There is no option " + option + ".");
                }
            }
        }
    }

    static List<Recorded> read(String csv) {
        List<List<String>> rows = csv.lines()
                .filter(line -> !line.isBlank())
                .map(line -> List.of(line.trim().split(",", -1)))
                .toList();
        if (rows.isEmpty()
                || !rows.get(0).containsAll(COLUMNS)
                || rows.stream().anyMatch(row -> row.size() != rows.get(0).size())) {
            throw new IllegalArgumentException("Each row needs the columns " + String.join(", ", COLUMNS) + ".");
        }
        return rows.stream()
                .skip(1)
                .map(row -> COLUMNS.stream()
                        .mapToDouble(
                                column -> Double.parseDouble(row.get(rows.get(0).indexOf(column))))
                        .toArray())
                .map(cell -> new Recorded(
                        (int) cell[0], (int) Math.round(cell[1]), (int) cell[2], cell[3], cell[4], cell[5], cell[6]))
                .toList();
    }

    private static NavigableMap<Double, List<String>> srdMonsters() {
        Compendium compendium = Compendium.open(List.of());
        NavigableMap<Double, List<String>> byRating = new TreeMap<>();
        for (String name : compendium.monsterNames()) {
            Node.Fields monster = compendium.findMonster(name).orElseThrow();
            if (monster.get("cr") instanceof Node.Word cr
                    && !monster.place().file().contains("packs")) {
                byRating.computeIfAbsent(Numbers.decimal(cr.text()), key -> new ArrayList<>())
                        .add(name);
            }
        }
        return byRating;
    }

    /** Heroes of random classes, against one random kind of monster of the nearest rating. */
    private String lineUp(Recorded fight, Random random) {
        String party = IntStream.rangeClosed(1, fight.pcs)
                .mapToObj(i -> Play.SRD_CLASSES.get(random.nextInt(Play.SRD_CLASSES.size())) + " " + i)
                .map(name -> "{name: %s, class: %s, level: %d, magic_items: typical}"
                        .formatted(name, name.substring(0, name.indexOf(' ')), fight.level))
                .collect(Collectors.joining(", "));
        List<String> kinds = monsters.get(
                Collections.min(monsters.keySet(), Comparator.comparingDouble(rating -> Math.abs(rating - fight.cr))));
        return "{rules: [], party: [%s], enemies: [{monster: \"%s\", count: %d}]}"
                .formatted(party, kinds.get(random.nextInt(kinds.size())), fight.monsters);
    }

    private Played play(String yaml, long luck) {
        Table table = new Table(Scenario.load(
                new ScenarioRequest(Path.of("replay.yaml"), yaml, null, sets, List.of(), List.of()), rules));
        Played played = Played.mean(IntStream.rangeClosed(1, runs)
                .mapToObj(run ->
                        table.play(luck, run, Log.Telling.SILENT).fights().get(0))
                .map(fight -> new Played(
                        Math.max(
                                0,
                                1
                                        - fight.after().hp()
                                                / (double) Math.max(
                                                        fight.before().maxHp(),
                                                        fight.after().maxHp())),
                        fight.outcome() == Outcome.LOSS ? 1 : 0,
                        fight.outcome() == Outcome.DRAW ? 1 : 0,
                        fight.after().dead() > 0 ? 1 : 0))
                .toList());
        if (each) {
            print("%.3f\t%.2f\t%.2f\t%.2f\t%d\t%s", played.hpLost, played.wiped, played.fled, played.death, luck, yaml);
        }
        return played;
    }

    private void compare(List<Recorded> records) {
        List<Pair> pairs = new ArrayList<>();
        Random random = new Random(seed);
        for (Recorded fight : records) {
            Random own = new Random(random.nextLong());
            if (fight.ofDeadly < below) {
                pairs.add(new Pair(
                        fight,
                        Played.mean(IntStream.range(0, lineUps)
                                .mapToObj(i -> play(lineUp(fight, own), own.nextInt(1_000_000)))
                                .toList())));
            }
        }
        print(
                "%-14s %7s %17s %17s %15s %8s",
                "XP of deadly", "Fights", "Hit points lost", "Wipes", "Fled or drawn", "A death");
        print("%-22s %8s %8s %8s %8s", "", "real", "ours", "real", "ours");
        for (double[] band : BANDS) {
            report(
                    band,
                    pairs.stream()
                            .filter(pair -> pair.real.ofDeadly >= band[0] && pair.real.ofDeadly < band[1])
                            .toList());
        }
        double[] real = ranks(pairs, pair -> pair.real.hpLost);
        print(
                "Rank correlation with the hit points really lost: ours %.2f, the XP budget's %.2f",
                correlation(real, ranks(pairs, pair -> pair.ours.hpLost)),
                correlation(real, ranks(pairs, pair -> pair.real.ofDeadly)));
    }

    private static void report(double[] band, List<Pair> pairs) {
        if (!pairs.isEmpty()) {
            Played ours = Played.mean(pairs.stream().map(Pair::ours).toList());
            print(
                    "%-14s %7d %7.1f%% %7.1f%% %7.1f%% %7.1f%% %14.1f%% %7.1f%%",
                    band[0] + (band[1] == ANY ? " and up" : " to " + band[1]),
                    pairs.size(),
                    100 * average(pairs, pair -> pair.real.hpLost),
                    100 * ours.hpLost,
                    100 * average(pairs, pair -> pair.real.wiped),
                    100 * ours.wiped,
                    100 * ours.fled,
                    100 * ours.death);
        }
    }

    private static <T> double average(List<T> all, ToDoubleFunction<T> figure) {
        return all.stream().mapToDouble(figure).average().orElse(0);
    }

    /** Ties share their places, and the middle place is 0. */
    private static double[] ranks(List<Pair> pairs, ToDoubleFunction<Pair> figure) {
        double[] values = pairs.stream().mapToDouble(figure).toArray();
        return Arrays.stream(values)
                .map(value -> Arrays.stream(values)
                        .map(other -> Math.signum(value - other))
                        .sum())
                .toArray();
    }

    private static double correlation(double[] one, double[] other) {
        return dot(one, other) / Math.sqrt(dot(one, one) * dot(other, other));
    }

    private static double dot(double[] one, double[] other) {
        return IntStream.range(0, one.length)
                .mapToDouble(i -> one[i] * other[i])
                .sum();
    }

    private static void print(String format, Object... values) {
        System.out.println(String.format(Locale.ROOT, format, values));
    }
}
