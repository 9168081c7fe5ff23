package houserule.lab;

import houserule.input.BadInput;
import houserule.input.Place;
import houserule.lab.finding.Balance;
import houserule.lab.finding.RangePoint;
import houserule.lab.finding.ScenarioOdds;
import houserule.lab.play.LoadedScenario;
import houserule.lab.question.BalanceTarget;
import houserule.lab.question.BatchPlan;
import houserule.lab.question.FieldRange;
import houserule.lab.stats.Estimate;
import houserule.lab.stats.Metric;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.IntStream;

/**
 * Looks for the value in a range that comes closest to a goal.
 *
 * <p>It scouts the range, then halves the gap in which the figure crosses the goal. A value is played only until it is
 * plainly above or below the goal, so most runs go to values near the answer.
 */
final class BalanceSearch {
    private static final int SCOUTS = 9;
    private static final int LEAST_RUNS = 100;
    /** The interval is looked at after every lot, so it must clear the goal by more than its own margin. */
    private static final double CAUTION = 1.6;

    private final Function<Map<String, String>, LoadedScenario> load;
    private final FieldRange vary;
    private final BalanceTarget goal;
    private final BatchPlan plan;
    private final Progress progress;
    private final SortedMap<Integer, Batch> tried = new TreeMap<>();
    private final int expectedBatches;
    private int batches;
    private long runs;

    BalanceSearch(
            Function<Map<String, String>, LoadedScenario> load,
            FieldRange vary,
            BalanceTarget goal,
            BatchPlan plan,
            Progress progress) {
        this.load = load;
        this.vary = vary;
        this.goal = goal;
        this.plan = plan;
        this.progress = progress;
        int size = vary.values().size();
        expectedBatches = Math.min(size, SCOUTS) + Integer.SIZE - Integer.numberOfLeadingZeros(size / SCOUTS) + 3;
    }

    Balance find() {
        int last = vary.values().size() - 1;
        List<Integer> scouts = IntStream.range(0, SCOUTS)
                .mapToObj(i -> i * last / (SCOUTS - 1))
                .distinct()
                .toList();
        List<Batch> ready =
                scouts.stream().map(index -> batch(index, plan.seed())).toList();
        for (int i = 0; i < scouts.size(); i++) {
            tried.put(scouts.get(i), ready.get(i));
            play(ready.get(i), true);
        }
        for (int next = nextToTry(); next >= 0; next = nextToTry()) {
            Batch batch = batch(next, plan.seed());
            tried.put(next, batch);
            play(batch, true);
        }
        for (List<Integer> rivals = rivals(); !rivals.isEmpty(); rivals = rivals()) {
            play(at(rivals.get(0)), false);
        }
        int best = closest();
        Batch fresh = batch(best, plan.seed() + 1);
        play(fresh, false);
        if (progress.cancelled() && (fresh.stopped() || fresh.runs() == 0)) {
            return soFar();
        }
        ScenarioOdds confirmed = fresh.odds(0, false);
        boolean reached = spansGoal() || confirmed.get(goal.figure()).holds(goal.value());
        return new Balance(vary, goal, plan.seed(), reached, new RangePoint(set(best), confirmed), points(), false);
    }

    private Map<String, String> set(int index) {
        return Map.of(vary.field(), vary.values().get(index));
    }

    private Batch batch(int index, long seed) {
        LoadedScenario subject = load.apply(set(index));
        if (!Metric.of(subject.scenario()).contains(goal.figure())) {
            throw new BadInput(
                    Place.of("--target"),
                    "the scenario has no fight, and so no " + goal.figure().key() + ". Try any_death_rate.");
        }
        return new Batch(List.of(subject), seed, plan.threads(), progress);
    }

    private void play(Batch batch, boolean scouting) {
        long before = runs - batch.runs();
        if (!progress.cancelled()) {
            batch.play(plan.runs(), () -> {
                runs = before + batch.runs();
                progress.advanced(runs, Math.min(0.99, (batches + shareDone(batch)) / expectedBatches), this::soFar);
                return shareDone(batch) >= 1 || (scouting && isPlainlyOff(batch));
            });
        }
        batch.putTablesAway();
        batches++;
    }

    private double shareDone(Batch batch) {
        return plan.shareDone(
                batch.runs(), batch.total().margin(goal.figure().isRate() ? goal.figure() : Metric.ANY_DEATH_RATE));
    }

    private boolean isPlainlyOff(Batch batch) {
        Estimate estimate = batch.total().side(0).estimate(goal.figure());
        return batch.runs() >= LEAST_RUNS && Math.abs(estimate.mean() - goal.value()) > CAUTION * estimate.margin();
    }

    /** The middle of a gap that the goal lies in or, failing that, of one beside the closest value; -1 if none. */
    private int nextToTry() {
        if (progress.cancelled()) {
            return -1;
        }
        List<Integer> known = played();
        int closest = closest();
        boolean spanned = spansGoal();
        for (int i = 1; i < known.size(); i++) {
            int low = known.get(i - 1);
            int high = known.get(i);
            boolean promising =
                    spanned ? miss(low) * miss(high) < 0 : isInside(closest) && (low == closest || high == closest);
            if (promising && high - low > 1) {
                return (low + high) >>> 1;
            }
        }
        return -1;
    }

    private boolean isInside(int index) {
        return index > 0 && index < vary.values().size() - 1;
    }

    /** Values that were cut short but may yet be the closest. */
    private List<Integer> rivals() {
        if (progress.cancelled() || !spansGoal()) {
            return List.of();
        }
        int closest = closest();
        double bar = Math.abs(miss(closest)) + estimate(closest).margin();
        List<Integer> contenders = played().stream()
                .sorted(byCloseness())
                .filter(index -> Math.abs(miss(index)) - estimate(index).margin() < bar)
                .limit(3)
                .toList();
        return contenders.size() < 2
                ? List.of()
                : contenders.stream().filter(index -> shareDone(at(index)) < 1).toList();
    }

    private boolean spansGoal() {
        return played().stream().anyMatch(index -> miss(index) <= 0)
                && played().stream().anyMatch(index -> miss(index) >= 0);
    }

    private int closest() {
        return played().stream().min(byCloseness()).orElse(0);
    }

    /** Where the figure is flat, as at 100% wins, the damage that the party takes tells which value is nearer. */
    private Comparator<Integer> byCloseness() {
        return Comparator.<Integer>comparingDouble(index -> Math.abs(miss(index)))
                .thenComparingDouble(index -> {
                    boolean wantsHarder = miss(index) == 0
                            ? goal.value() == (goal.figure() == Metric.WIN_RATE ? 1 : 0)
                            : (miss(index) > 0) == (goal.figure() == Metric.WIN_RATE);
                    double damage = at(index)
                            .total()
                            .side(0)
                            .estimate(Metric.PARTY_DAMAGE_TAKEN)
                            .mean();
                    return wantsHarder ? -damage : damage;
                });
    }

    private List<Integer> played() {
        return tried.keySet().stream().filter(index -> at(index).runs() > 0).toList();
    }

    private Batch at(int index) {
        return Objects.requireNonNull(tried.get(index));
    }

    private Estimate estimate(int index) {
        return at(index).total().side(0).estimate(goal.figure());
    }

    private double miss(int index) {
        return estimate(index).mean() - goal.value();
    }

    private List<RangePoint> points() {
        return played().stream()
                .map(index -> new RangePoint(set(index), at(index).odds(0, false)))
                .toList();
    }

    private Balance soFar() {
        int best = closest();
        return new Balance(
                vary,
                goal,
                plan.seed(),
                spansGoal(),
                new RangePoint(set(best), at(best).odds(0, true)),
                points(),
                true);
    }
}
