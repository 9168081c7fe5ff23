package houserule.report;

import houserule.input.Names;
import houserule.lab.Figure;
import houserule.lab.Goal;
import houserule.lab.Notices;
import houserule.lab.Odds;
import houserule.lab.Point;
import houserule.lab.Subject;
import houserule.lab.Sweep;
import houserule.lab.Vary;
import houserule.lab.Verdict;
import houserule.report.chart.Chart;
import houserule.report.chart.HeatMap;
import houserule.report.chart.Ink;
import houserule.report.chart.Lines;
import houserule.scenario.ScenarioRequest;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The report of the odds over one or two ranges. */
final class SweepReport {
    private static final int MOST_MATRIX_COLUMNS = 12;
    private static final int MOST_CONDITIONS = 6;

    private SweepReport() {}

    static Report of(Sweep sweep, Replay replay) {
        List<Point> points = sweep.points();
        Odds first = points.get(0).odds();
        List<Figure> rates = Shown.chiefRates(first);
        Figure chief = rates.get(0);
        Point middle = points.stream()
                .min(Comparator.comparingDouble(point -> Math.abs(point.odds().mean(chief) - 0.5)))
                .orElseThrow();
        Draft draft = new Draft().add(headline(points, chief));
        if (sweep.varied().size() == 1) {
            draft.charts(curves(sweep.varied().get(0), points, null));
        } else {
            draft.charts(rates.stream().map(rate -> heatMap(sweep, rate)).toList());
            if (sweep.varied().get(1).values().size() <= MOST_MATRIX_COLUMNS) {
                draft.table(
                        Shown.capital(chief.phrase()) + ", with "
                                + sweep.varied().get(1).field() + " across",
                        matrix(sweep, chief));
            }
        }
        boolean even = points.stream().allMatch(point -> point.odds().runs() == first.runs());
        return draft.table("Each point", grid(sweep.varied(), points, chief, !even))
                .table("The conditions in the party that vary most", conditions(points))
                .cautions(labelled(points))
                .replays("Replay " + middle.label(), middle.odds(), replay)
                .finish(
                        first.scenario().name(),
                        Shown.count(points.size(), "point") + (even ? " of " + Notices.runs(first.runs()) : "")
                                + ", seed " + first.seed(),
                        unvaried(first, sweep.varied().size()),
                        sweep.partial());
    }

    /** A point's subject, less the values that were set to make it. */
    static Subject unvaried(Odds odds, int varied) {
        ScenarioRequest request = odds.subject().request();
        List<String> sets = request.sets().subList(0, request.sets().size() - varied);
        return new Subject(
                new ScenarioRequest(
                        request.file(),
                        request.text(),
                        request.rulesDir(),
                        sets,
                        request.with(),
                        request.without(),
                        request.root()),
                odds.scenario());
    }

    static Map<String, Odds> labelled(List<Point> points) {
        Map<String, Odds> labelled = new LinkedHashMap<>();
        points.forEach(point -> labelled.put(point.label(), point.odds()));
        return labelled;
    }

    private static Block.Grid conditions(List<Point> points) {
        ToDoubleFunction<String> spread = name -> {
            DoubleSummaryStatistics shares = points.stream()
                    .mapToDouble(point -> point.odds().shareWith(name))
                    .summaryStatistics();
            return shares.getMax() - shares.getMin();
        };
        List<String> names = points.stream()
                .flatMap(point -> point.odds().partyConditions().keySet().stream())
                .distinct()
                .filter(name -> spread.applyAsDouble(name) > 0)
                .sorted(Comparator.comparingDouble(spread).reversed())
                .limit(MOST_CONDITIONS)
                .toList();
        Set<String> fields = points.get(0).set().keySet();
        return new Block.Grid(
                fields.size(),
                Stream.concat(fields.stream(), names.stream()).toList(),
                points.stream()
                        .filter(point -> !names.isEmpty())
                        .map(point -> Stream.concat(
                                        point.set().values().stream(),
                                        names.stream()
                                                .map(name -> Shown.percent(
                                                        point.odds().shareWith(name))))
                                .toList())
                        .toList());
    }

    private static Block headline(List<Point> points, Figure chief) {
        double harm = chief == Figure.WIN_RATE ? -1 : 1;
        Comparator<Point> order = Comparator.comparingDouble(
                        (Point point) -> point.odds().mean(chief))
                .thenComparingDouble(point -> harm * point.odds().mean(Figure.PARTY_DAMAGE_TAKEN));
        Point least = Collections.min(points, order);
        Point most = Collections.max(points, order);
        String low = Shown.percent(least.odds().mean(chief));
        String high = Shown.percent(most.odds().mean(chief));
        String what = Shown.capital(chief.phrase());
        return low.equals(high)
                ? new Block.Headline("Flat", what + " is " + low + " at every point.")
                : new Block.Headline(
                        low + " to " + high,
                        what + " is highest at " + most.label() + " and lowest at " + least.label() + ".");
    }

    static Block.Grid grid(List<Vary> varied, List<Point> points, Figure chief, boolean withRuns) {
        List<Figure> others = Shown.figures(points.get(0).odds()).stream()
                .filter(figure -> figure != chief
                        && (figure == Figure.ROUNDS
                                || Shown.chiefRates(points.get(0).odds()).contains(figure)))
                .toList();
        List<String> headers = new ArrayList<>(varied.stream().map(Vary::field).toList());
        headers.addAll(List.of("Verdict", chief.label(), "95% interval"));
        others.forEach(figure -> headers.add(figure.label()));
        if (withRuns) {
            headers.add("Runs");
        }
        List<List<String>> rows = new ArrayList<>();
        for (Point point : points) {
            Odds odds = point.odds();
            List<String> row = new ArrayList<>(point.set().values());
            row.addAll(List.of(
                    Names.key(Verdict.of(odds).danger()),
                    Shown.value(chief, odds.mean(chief)),
                    Shown.interval(chief, odds.get(chief))));
            others.forEach(figure -> row.add(Shown.value(figure, odds.mean(figure))));
            if (withRuns) {
                row.add(Shown.number((double) odds.runs()));
            }
            rows.add(row);
        }
        return new Block.Grid(varied.size() + 1, headers, rows);
    }

    /** The chief rates over a range, with the goal's figure first if there is one; and the cost in hit points. */
    static List<Chart> curves(Vary vary, List<Point> points, @Nullable Goal goal) {
        Odds first = points.get(0).odds();
        Lines.Axis axis = new Lines.Axis(
                vary.field(), points.stream().map(point -> point.value(vary)).toList());
        List<Figure> rates = Stream.concat(
                        Stream.ofNullable(goal).map(Goal::figure).filter(Figure::isRate),
                        Shown.chiefRates(first).stream())
                .distinct()
                .limit(Ink.LINES.size())
                .toList();
        boolean rateGoal = goal != null && goal.figure().isRate();
        Figure amount = goal != null && !rateGoal ? goal.figure() : Figure.PARTY_DAMAGE_TAKEN;
        Double target = goal == null ? null : goal.value();
        return List.of(
                new Lines(
                        "The odds",
                        "Share of runs; the bands are 95% intervals.",
                        axis,
                        true,
                        rates.stream().map(rate -> series(rate, points)).toList(),
                        rateGoal ? target : null),
                new Lines(
                        amount.label(),
                        "Mean in a run; the band is its 95% interval.",
                        axis,
                        false,
                        List.of(series(amount, points)),
                        rateGoal ? null : target));
    }

    private static Lines.Series series(Figure figure, List<Point> points) {
        return new Lines.Series(
                figure.label(),
                points.stream().map(point -> point.odds().get(figure)).toList());
    }

    private static Chart heatMap(Sweep sweep, Figure rate) {
        Vary down = sweep.varied().get(0);
        Vary across = sweep.varied().get(1);
        return new HeatMap(
                Shown.capital(rate.phrase()),
                "Percent of runs; the stronger the colour, the likelier.",
                new Lines.Axis(down.field(), down.values()),
                new Lines.Axis(across.field(), across.values()),
                sweep.points().stream().map(point -> point.odds().mean(rate)).toList());
    }

    private static Block.Grid matrix(Sweep sweep, Figure rate) {
        Vary down = sweep.varied().get(0);
        List<String> across = sweep.varied().get(1).values();
        List<List<String>> rows = new ArrayList<>();
        for (int start = 0; start < sweep.points().size(); start += across.size()) {
            List<String> row = new ArrayList<>(List.of(sweep.points().get(start).value(down)));
            for (int i = start; i < start + across.size(); i++) {
                row.add(
                        i < sweep.points().size()
                                ? Shown.percent(sweep.points().get(i).odds().mean(rate))
                                : "");
            }
            rows.add(row);
        }
        return new Block.Grid(
                1, Stream.concat(Stream.of(down.field()), across.stream()).toList(), rows);
    }
}
