package houserule.lab;

import houserule.input.BadInput;
import houserule.lab.finding.Advice;
import houserule.lab.finding.ScenarioOdds;
import houserule.lab.finding.Verdict;
import houserule.lab.play.LoadedScenario;
import houserule.lab.play.ScenarioLoader;
import houserule.lab.question.BatchPlan;
import houserule.lab.stats.Metric;
import houserule.scenario.ScenarioRequest;
import java.util.ArrayList;
import java.util.List;

/** Plays a scenario as written, with kind and ruthless monsters and without its house rules, and then has changes searched for. */
final class Adviser {
    private static final String KIND = "enemies.tactics.play=kind";
    private static final String RUTHLESS = "enemies.tactics.play=ruthless";

    /** About how much of the work comes before the search. */
    private static final double FIRST_PART = 0.4;

    private final BatchPlan plan;
    private final Progress progress;
    private final ScenarioLoader loader;
    private final Verdict.Danger target;
    private final List<LoadedScenario> sides = new ArrayList<>();

    /** Which side each is. One that is no different from the base is side 0, and one that can't be played -1. */
    private int kind;

    private int ruthless;
    private int plain;

    Adviser(BatchPlan plan, Progress progress, ScenarioLoader loader, Verdict.Danger target) {
        this.plan = plan;
        this.progress = progress;
        this.loader = loader;
        this.target = target;
    }

    Advice advise(ScenarioRequest request) {
        load(request);
        Batch batch = new Batch(sides, plan.seed(), plan.threads(), progress);
        Metric chief = Metric.chief(sides.get(0).scenario());
        batch.play(plan.runs(), () -> {
            double share = plan.shareDone(
                    batch.runs(), batch.total().side(0).estimate(chief).margin());
            progress.advanced(batch.runs(), FIRST_PART * share, () -> advice(batch, List.of(), List.of(), false, true));
            return share >= 1;
        });
        ScenarioOdds base = batch.odds(0, batch.stopped());
        if (batch.stopped() || Verdict.of(base).danger() == target) {
            return advice(batch, List.of(), List.of(), false, batch.stopped());
        }
        AdviceSearch search = new AdviceSearch(
                base,
                target,
                plan,
                loader,
                progress,
                (runs, found) -> progress.advanced(
                        batch.runs() + runs,
                        Math.min(0.99, FIRST_PART + (1 - FIRST_PART) * runs / (AdviceSearch.BUDGET * base.runs())),
                        () -> advice(batch, found, List.of(), false, true)));
        search.search();
        return advice(batch, search.changes(), search.misses(), search.ranOut(), progress.cancelled());
    }

    private void load(ScenarioRequest request) {
        LoadedScenario base = loader.load(request);
        sides.add(base);
        if (base.scenario().fights().stream().anyMatch(fight -> !fight.enemies().isEmpty())) {
            kind = add(request.set(KIND));
            ruthless = add(request.set(RUTHLESS));
        }
        ScenarioRequest without = request;
        for (String rule : base.scenario().rules()) {
            without = without.withoutRule(rule);
        }
        try {
            plain = base.scenario().rules().isEmpty() ? 0 : add(without);
        } catch (BadInput needsItsRules) {
            plain = -1;
        }
    }

    private int add(ScenarioRequest variant) {
        sides.add(loader.load(variant));
        return sides.size() - 1;
    }

    private Advice advice(
            Batch batch, List<Advice.Tried> changes, List<Advice.Tried> misses, boolean cutShort, boolean partial) {
        boolean cut = batch.stopped();
        return new Advice(
                target,
                batch.odds(0, cut),
                batch.odds(kind, cut),
                batch.odds(ruthless, cut),
                plain < 0 ? null : batch.odds(plain, cut),
                changes,
                misses,
                cutShort,
                partial);
    }
}
