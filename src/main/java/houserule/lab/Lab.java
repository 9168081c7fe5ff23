package houserule.lab;

import houserule.input.BadInput;
import houserule.input.Place;
import houserule.scenario.ScenarioRequest;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.stream.Stream;

/**
 * Answers questions about a scenario by playing it many times.
 *
 * <p>Each method throws {@link BadInput} for a faulty scenario or question, {@link FailedRun} if a rule goes wrong, and
 * {@link java.util.concurrent.CancellationException} if it is cancelled before any run is finished.
 */
public final class Lab {
    private final Plan plan;
    private final Progress progress;
    private final Loader loader;

    public Lab(Plan plan, Progress progress, Loader loader) {
        this.plan = plan;
        this.progress = progress;
        this.loader = loader;
    }

    public Odds sim(ScenarioRequest request) {
        return play(List.of(loader.load(request)), (batch, partial) -> batch.odds(0, partial));
    }

    public Comparison compare(ScenarioRequest base, ScenarioRequest variant) {
        List<Subject> sides = List.of(loader.load(base), loader.load(variant));

        if (sides.get(0).scenario().sameAs(sides.get(1).scenario())) {
            throw new BadInput(
                    Place.of(base.file().toString()),
                    "the variant is no different from the scenario, so there is nothing to compare. "
                            + sameness(base, variant));
        }
        return play(
                sides,
                (batch, partial) ->
                        batch.total().pairing(1).comparison(batch.odds(0, partial), batch.odds(1, partial)));
    }

    private static String sameness(ScenarioRequest base, ScenarioRequest variant) {
        if (!variant.with().equals(base.with())) {
            return "Already in play: " + String.join(", ", variant.with()) + ". Did you mean --without?";
        } else if (!variant.without().equals(base.without())) {
            return "Not in play: " + String.join(", ", variant.without()) + ". Did you mean --with?";
        }
        return variant.sets().equals(base.sets())
                ? "Both folders give it the same rules."
                : "Give --change another value.";
    }

    public RuleImpact impact(ScenarioRequest request) {
        Subject base = loader.load(request);
        List<String> rules = base.scenario().rules();
        List<Subject> sides = Stream.concat(
                        Stream.of(base), rules.stream().map(rule -> loader.load(request.withoutRule(rule))))
                .toList();
        return play(sides, (batch, partial) -> {
            Odds with = batch.odds(0, partial);
            Map<String, Comparison> each = new LinkedHashMap<>();
            for (int side = 1; side < sides.size(); side++) {
                each.put(
                        rules.get(side - 1),
                        batch.total()
                                .pairing(side)
                                .comparison(with, batch.odds(side, partial))
                                .reversed());
            }
            return new RuleImpact(with, each);
        });
    }

    public Sweep sweep(ScenarioRequest request, List<Vary> varied) {
        List<Map<String, String>> grid = Sweep.grid(varied);
        // All are loaded first, so that a value that won't do is refused before any is played.
        List<Subject> subjects = grid.stream()
                .map(set -> loader.load(Point.request(request, set)))
                .toList();
        List<Point> points = new ArrayList<>();
        for (int i = 0; i < grid.size(); i++) {
            Map<String, String> set = grid.get(i);
            long before =
                    points.stream().mapToLong(point -> point.odds().runs()).sum();
            Batch batch = playOut(
                    List.of(subjects.get(i)),
                    (going, share) -> progress.advanced(
                            before + going.runs(),
                            (points.size() + share) / grid.size(),
                            () -> new Sweep(
                                    varied,
                                    Stream.concat(points.stream(), Stream.of(new Point(set, going.odds(0, true))))
                                            .toList(),
                                    true)));
            if (batch.runs() > 0 || points.isEmpty()) {
                points.add(new Point(set, batch.odds(0, batch.stopped())));
            }
            if (batch.stopped()) {
                return new Sweep(varied, points, true);
            }
        }
        return new Sweep(varied, points, false);
    }

    /** The plan's runs are the most that any one value gets, and those that confirm the answer. */
    public Balance balance(ScenarioRequest request, Vary vary, Goal goal) {
        return new Search(set -> loader.load(Point.request(request, set)), vary, goal, plan, progress).find();
    }

    private interface Answer<F extends Finding> {
        F from(Batch batch, boolean partial);
    }

    private <F extends Finding> F play(List<Subject> sides, Answer<F> answer) {
        Batch batch = playOut(
                sides, (going, share) -> progress.advanced(going.runs(), share, () -> answer.from(going, true)));
        return answer.from(batch, batch.stopped());
    }

    private Batch playOut(List<Subject> sides, BiConsumer<Batch, Double> advanced) {
        Batch batch = new Batch(sides, plan.seed(), plan.threads(), progress);
        Figure chief = Figure.chief(sides.get(0).scenario());
        batch.play(plan.runs(), () -> {
            double share = plan.shareDone(batch.runs(), batch.total().margin(chief));
            advanced.accept(batch, share);
            return share >= 1;
        });
        return batch;
    }
}
