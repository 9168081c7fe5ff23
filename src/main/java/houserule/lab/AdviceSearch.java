package houserule.lab;

import houserule.input.BadInput;
import houserule.lab.advice.Levers;
import houserule.lab.finding.Adjustment;
import houserule.lab.finding.Advice.Tried;
import houserule.lab.finding.DangerSigns;
import houserule.lab.finding.RangePoint;
import houserule.lab.finding.ScenarioOdds;
import houserule.lab.finding.Verdict;
import houserule.lab.finding.Verdict.Danger;
import houserule.lab.play.LoadedScenario;
import houserule.lab.play.ScenarioLoader;
import houserule.lab.question.BatchPlan;
import houserule.lab.stats.Metric;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Looks for small changes that bring a scenario to a verdict.
 *
 * <p>For each lever it halves its way to the smallest step that gets there with a little to spare, in short batches. That step
 * is then played in full on a seed of its own, and kept only if the verdict holds. It stops when its budget is spent, which is
 * counted in runs and not in time, so that the answer is the same on any machine.
 */
final class AdviceSearch {
    static final int MOST_CHANGES = 3;

    /** In batches as large as the base's. */
    static final int BUDGET = 8;

    /** A short batch has a fifth of the runs, but no fewer than the least if the base has twice that. */
    private static final int PROBE_SHARE = 5;

    private static final int LEAST_PROBE = 40;

    /** Loading a variant takes about as long as so many runs. */
    private static final int RUNS_A_LOAD = 20;

    /** A step that only just crosses a threshold would fall back over it on other luck half the time. */
    private static final double SPARE = 1.15;

    private static final double ERRORS = 2;

    /** Where a verdict lies on the way from the base's to the target. */
    private enum Reach {
        SHORT,
        THERE,
        PAST
    }

    private final ScenarioOdds base;
    private final Danger target;
    private final boolean easier;
    private final BatchPlan plan;
    private final ScenarioLoader loader;
    private final Progress progress;
    private final BiConsumer<Long, List<Tried>> advanced;
    private final Map<Adjustment, Optional<ScenarioOdds>> probes = new HashMap<>();
    private final List<Tried> changes = new ArrayList<>();
    private final Map<Adjustment.Kind, Tried> misses = new EnumMap<>(Adjustment.Kind.class);

    /** Of each kind, the largest step that is known to fall short. */
    private final Map<Adjustment.Kind, Adjustment> shortOnes = new EnumMap<>(Adjustment.Kind.class);

    private long played;
    private double spent;
    private int seeds;

    /** @param advanced is told the runs played and the changes found so far */
    AdviceSearch(
            ScenarioOdds base,
            Danger target,
            BatchPlan plan,
            ScenarioLoader loader,
            Progress progress,
            BiConsumer<Long, List<Tried>> advanced) {
        this.base = base;
        this.target = target;
        this.plan = plan;
        this.loader = loader;
        this.progress = progress;
        this.advanced = advanced;
        Danger from = Verdict.of(base).danger();
        easier = from == Danger.STALEMATE ? target != Danger.OVERWHELMING : from.compareTo(target) > 0;
    }

    List<Tried> changes() {
        return List.copyOf(changes);
    }

    List<Tried> misses() {
        return List.copyOf(misses.values());
    }

    /** Whether the budget ended it before it had all the changes that it wanted. */
    boolean ranOut() {
        return changes.size() < MOST_CHANGES && !progress.cancelled() && !canGoOn();
    }

    void search() {
        Levers levers = new Levers(base, easier);
        for (List<Adjustment> lever : levers.all()) {
            Adjustment.Kind kind = lever.get(0).kind();
            if (changes.size() < MOST_CHANGES && !isFound(kind)) {
                pull(lever);
            }
        }
        Adjustment start = shortOnes.get(Adjustment.Kind.COUNT);
        if (start != null
                && changes.size() < MOST_CHANGES
                && !isFound(Adjustment.Kind.COUNT)
                && !isFound(Adjustment.Kind.HIT_POINTS)) {
            List<String> gone = start.parts().stream()
                    .filter(part -> part.to() == 0)
                    .map(Adjustment.Part::who)
                    .toList();
            pull(levers.everyonesHitPoints().stream()
                    .map(hp -> start.and(new Adjustment(hp.parts().stream()
                            .filter(part -> !gone.contains(part.who()))
                            .toList())))
                    .toList());
        }
    }

    private boolean isFound(Adjustment.Kind kind) {
        return changes.stream().anyMatch(change -> change.adjustment().kind() == kind);
    }

    private void pull(List<Adjustment> lever) {
        int low = -1;
        int high = lever.size() - 1;
        // A map may have no room for the largest step, or a creature's other keys may not go with it.
        while (high >= 0 && canGoOn() && probe(lever.get(high)) == null) {
            high = (high + 1) / 2 - 1;
        }
        ScenarioOdds furthest = high < 0 || !canGoOn() ? null : probe(lever.get(high));
        if (furthest == null) {
            return;
        } else if (reach(furthest) == Reach.SHORT) {
            shortOnes.put(lever.get(high).kind(), lever.get(high));
            miss(lever.get(high), furthest);
            return;
        }
        while (high - low > 1 && canGoOn()) {
            int middle = (low + high) / 2;
            ScenarioOdds odds = probe(lever.get(middle));
            if (odds != null && hasCrossed(odds)) {
                high = middle;
            } else {
                low = middle;
            }
        }
        settle(lever, low, high);
    }

    /** The target lies at the higher of two neighbouring steps, at the lower if only just, or between them. */
    private void settle(List<Adjustment> lever, int low, int high) {
        ScenarioOdds above = probe(lever.get(high));
        ScenarioOdds below = low < 0 ? null : probe(lever.get(low));
        if (above == null) {
            return;
        }
        if (below != null && reach(below) == Reach.SHORT) {
            shortOnes.put(lever.get(low).kind(), lever.get(low));
        }
        int step = reach(above) == Reach.PAST && below != null && reach(below) == Reach.THERE ? low : high;
        if (step == high && isPlainly(Reach.PAST, above)) {
            miss(lever.get(high), above);
            return;
        }
        Reach first = confirm(lever.get(step));
        int stride = lever.get(step).kind() == Adjustment.Kind.HIT_POINTS ? 2 : 1;
        int next = Math.max(0, Math.min(lever.size() - 1, first == Reach.SHORT ? step + stride : step - stride));
        if (first != null && first != Reach.THERE && next != step && canGoOn()) {
            ScenarioOdds odds = probe(lever.get(next));
            if (odds != null && !isPlainly(Reach.SHORT, odds) && !isPlainly(Reach.PAST, odds)) {
                confirm(lever.get(next));
            }
        }
    }

    /** Null if there was no playing it to the end. */
    private @Nullable Reach confirm(Adjustment change) {
        ScenarioOdds probed = probe(change);
        ScenarioOdds odds = probed == null ? null : play(probed.subject(), plan.seed() + ++seeds, base.runs(), false);
        if (odds == null) {
            return null;
        } else if (reach(odds) == Reach.THERE) {
            changes.add(new Tried(change, odds));
            misses.remove(change.kind());
        } else {
            miss(change, odds);
        }
        return reach(odds);
    }

    private void miss(Adjustment change, ScenarioOdds odds) {
        if (!change.isMixed()) {
            misses.put(change.kind(), new Tried(change, odds));
        }
    }

    /** A short batch on the base's luck; null if the scenario can't be changed so. */
    private @Nullable ScenarioOdds probe(Adjustment change) {
        return probes.computeIfAbsent(change, absent -> {
                    spent += RUNS_A_LOAD;
                    try {
                        LoadedScenario subject =
                                loader.load(RangePoint.request(base.subject().request(), change.set()));
                        long runs = Math.max(base.runs() / PROBE_SHARE, Math.min(LEAST_PROBE, (base.runs() + 1) / 2));
                        return Optional.ofNullable(play(subject, plan.seed(), runs, true));
                    } catch (BadInput doesNotFit) {
                        return Optional.empty();
                    }
                })
                .orElse(null);
    }

    /** In batches that double, until the verdict is plain. One that confirms ends early only if it plainly misses. */
    private @Nullable ScenarioOdds play(LoadedScenario subject, long seed, long runs, boolean probing) {
        Batch batch = new Batch(List.of(subject), seed, plan.threads(), progress);
        ScenarioOdds odds;
        long next = Batch.LOT;
        do {
            batch.play(Math.min(runs, next), () -> {
                advanced.accept(played + batch.runs(), changes());
                return false;
            });
            if (batch.stopped()) {
                return null;
            }
            odds = batch.odds(0, false);
            next *= 2;
        } while (batch.runs() < runs
                && !isPlainly(Reach.SHORT, odds)
                && !isPlainly(Reach.PAST, odds)
                && !(probing && isPlainly(Reach.THERE, odds)));
        played += batch.runs();
        spent += batch.runs() * Math.max(0.5, work(odds) / work(base));
        return odds;
    }

    /** What a run takes to play, roughly. */
    private static double work(ScenarioOdds odds) {
        return (1 + odds.mean(Metric.ROUNDS)) * odds.scenario().roster().size();
    }

    /** There must be enough left to confirm what is found. */
    private boolean canGoOn() {
        return !progress.cancelled() && spent + base.runs() <= (double) BUDGET * Math.max(base.runs(), 2 * LEAST_PROBE);
    }

    private boolean hasCrossed(ScenarioOdds odds) {
        return reach(Verdict.signs(odds).each(share -> easier ? share * SPARE : share / SPARE)) != Reach.SHORT;
    }

    private boolean isPlainly(Reach reach, ScenarioOdds odds) {
        DangerSigns signs = Verdict.signs(odds);
        double runs = (double) odds.runs();
        return reach(signs.each(share -> share - error(share, runs))) == reach
                && reach(signs.each(share -> share + error(share, runs) + 1 / runs)) == reach;
    }

    private static double error(double share, double runs) {
        return ERRORS * Math.sqrt(Math.max(0, share * (1 - share)) / runs);
    }

    private Reach reach(ScenarioOdds odds) {
        return reach(Verdict.signs(odds));
    }

    /** A stalemate is a fight that the party can't win, and so counts as harder than any but an overwhelming one. */
    private Reach reach(DangerSigns signs) {
        Danger danger = signs.danger();
        if (danger == target) {
            return Reach.THERE;
        }
        boolean harder = danger == Danger.STALEMATE ? target != Danger.OVERWHELMING : danger.compareTo(target) > 0;
        return harder == easier ? Reach.SHORT : Reach.PAST;
    }
}
