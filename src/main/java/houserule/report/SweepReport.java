package houserule.report;

import houserule.input.Names;
import houserule.lab.finding.RangePoint;
import houserule.lab.finding.ScenarioOdds;
import houserule.lab.finding.Sweep;
import houserule.lab.finding.Verdict;
import houserule.lab.play.LoadedScenario;
import houserule.lab.play.Notices;
import houserule.lab.question.BalanceTarget;
import houserule.lab.question.FieldRange;
import houserule.lab.stats.Metric;
import houserule.report.chart.Chart;
import houserule.report.chart.HeatMap;
import houserule.report.chart.LineChart;
import houserule.report.chart.SeriesStyle;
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

    static Report of(Sweep sweep, ReplayCommands replay) {
        List<RangePoint> points = sweep.points();
        ScenarioOdds first = points.get(0).odds();
        List<Metric> rates = Formatting.chiefRates(first);
        Metric chief = rates.get(0);
        RangePoint middle = points.stream()
                .min(Comparator.comparingDouble(point -> Math.abs(point.odds().mean(chief) - 0.5)))
                .orElseThrow();
        ReportBuilder draft = new ReportBuilder().add(sweep.partial() ? unfinished(sweep) : headline(points, chief));
        if (sweep.varied().size() == 1) {
            draft.charts(curves(sweep.varied().get(0), points, null));
        } else {
            draft.charts(rates.stream().map(rate -> heatMap(sweep, rate)).toList());
            if (sweep.varied().get(1).values().size() <= MOST_MATRIX_COLUMNS) {
                draft.table(
                        Formatting.capital(chief.phrase()) + ", with "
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
                        Formatting.count(points.size(), "point") + (even ? " of " + Notices.runs(first.runs()) : "")
                                + ", seed " + first.seed(),
                        unvaried(first, sweep.varied().size()),
                        sweep.partial());
    }

    /** A point's subject, less the values that were set to make it. */
    static LoadedScenario unvaried(ScenarioOdds odds, int varied) {
        ScenarioRequest request = odds.subject().request();
        List<String> sets = request.sets().subList(0, request.sets().size() - varied);
        return new LoadedScenario(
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

    static Map<String, ScenarioOdds> labelled(List<RangePoint> points) {
        Map<String, ScenarioOdds> labelled = new LinkedHashMap<>();
        points.forEach(point -> labelled.put(point.label(), point.odds()));
        return labelled;
    }

    private static Block.DataTable conditions(List<RangePoint> points) {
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
        return new Block.DataTable(
                fields.size(),
                Stream.concat(fields.stream(), names.stream()).toList(),
                points.stream()
                        .filter(point -> !names.isEmpty())
                        .map(point -> Stream.concat(
                                        point.set().values().stream(),
                                        names.stream()
                                                .map(name -> Formatting.percent(
                                                        point.odds().shareWith(name))))
                                .toList())
                        .toList());
    }

    private static Block unfinished(Sweep sweep) {
        int all =
                sweep.varied().stream().mapToInt(range -> range.values().size()).reduce(1, Math::multiplyExact);
        return new Block.Headline(
                "Unfinished",
                "It has got to point " + sweep.points().size() + " of " + all + ", so there is no conclusion yet.");
    }

    private static Block headline(List<RangePoint> points, Metric chief) {
        double harm = chief == Metric.WIN_RATE ? -1 : 1;
        Comparator<RangePoint> order = Comparator.comparingDouble(
                        (RangePoint point) -> point.odds().mean(chief))
                .thenComparingDouble(point -> harm * point.odds().mean(Metric.PARTY_DAMAGE_TAKEN));
        RangePoint least = Collections.min(points, order);
        RangePoint most = Collections.max(points, order);
        String low = Formatting.percent(least.odds().mean(chief));
        String high = Formatting.percent(most.odds().mean(chief));
        String what = Formatting.capital(chief.phrase());
        return low.equals(high)
                ? new Block.Headline("Flat", what + " is " + low + " at every point.")
                : new Block.Headline(
                        low + " to " + high,
                        what + " is highest at " + most.label() + " and lowest at " + least.label() + ".");
    }

    static Block.DataTable grid(List<FieldRange> varied, List<RangePoint> points, Metric chief, boolean withRuns) {
        List<Metric> others = Formatting.figures(points.get(0).odds()).stream()
                .filter(figure -> figure != chief
                        && (figure == Metric.ROUNDS
                                || Formatting.chiefRates(points.get(0).odds()).contains(figure)))
                .toList();
        List<String> headers =
                new ArrayList<>(varied.stream().map(FieldRange::field).toList());
        headers.addAll(List.of("Verdict", chief.label(), "95% interval"));
        others.forEach(figure -> headers.add(figure.label()));
        if (withRuns) {
            headers.add("Runs");
        }
        List<List<String>> rows = new ArrayList<>();
        for (RangePoint point : points) {
            ScenarioOdds odds = point.odds();
            List<String> row = new ArrayList<>(point.set().values());
            row.addAll(List.of(
                    Names.key(Verdict.of(odds).danger()),
                    Formatting.value(chief, odds.mean(chief)),
                    Formatting.interval(chief, odds.get(chief))));
            others.forEach(figure -> row.add(Formatting.value(figure, odds.mean(figure))));
            if (withRuns) {
                row.add(Formatting.number((double) odds.runs()));
            }
            rows.add(row);
        }
        return new Block.DataTable(varied.size() + 1, headers, rows);
    }

    /** The chief rates over a range, with the goal's figure first if there is one; and the cost in hit points. */
    static List<Chart> curves(FieldRange vary, List<RangePoint> points, @Nullable BalanceTarget goal) {
        ScenarioOdds first = points.get(0).odds();
        LineChart.Axis axis = new LineChart.Axis(
                vary.field(), points.stream().map(point -> point.value(vary)).toList());
        List<Metric> rates = Stream.concat(
                        Stream.ofNullable(goal).map(BalanceTarget::figure).filter(Metric::isRate),
                        Formatting.chiefRates(first).stream())
                .distinct()
                .limit(SeriesStyle.LINES.size())
                .toList();
        boolean rateGoal = goal != null && goal.figure().isRate();
        Metric amount = goal != null && !rateGoal ? goal.figure() : Metric.PARTY_DAMAGE_TAKEN;
        Double target = goal == null ? null : goal.value();
        return List.of(
                new LineChart(
                        "The odds",
                        "Share of runs; the bands are 95% intervals.",
                        axis,
                        true,
                        rates.stream().map(rate -> series(rate, points)).toList(),
                        rateGoal ? target : null),
                new LineChart(
                        amount.label(),
                        "Mean in a run; the band is its 95% interval.",
                        axis,
                        false,
                        List.of(series(amount, points)),
                        rateGoal ? null : target));
    }

    private static LineChart.Series series(Metric figure, List<RangePoint> points) {
        return new LineChart.Series(
                figure.label(),
                points.stream().map(point -> point.odds().get(figure)).toList());
    }

    private static Chart heatMap(Sweep sweep, Metric rate) {
        FieldRange down = sweep.varied().get(0);
        FieldRange across = sweep.varied().get(1);
        return new HeatMap(
                Formatting.capital(rate.phrase()),
                "Percent of runs; the stronger the colour, the likelier.",
                new LineChart.Axis(down.field(), down.values()),
                new LineChart.Axis(across.field(), across.values()),
                sweep.points().stream().map(point -> point.odds().mean(rate)).toList());
    }

    private static Block.DataTable matrix(Sweep sweep, Metric rate) {
        FieldRange down = sweep.varied().get(0);
        List<String> across = sweep.varied().get(1).values();
        List<List<String>> rows = new ArrayList<>();
        for (int start = 0; start < sweep.points().size(); start += across.size()) {
            List<String> row = new ArrayList<>(List.of(sweep.points().get(start).value(down)));
            for (int i = start; i < start + across.size(); i++) {
                row.add(
                        i < sweep.points().size()
                                ? Formatting.percent(
                                        sweep.points().get(i).odds().mean(rate))
                                : "");
            }
            rows.add(row);
        }
        return new Block.DataTable(
                1, Stream.concat(Stream.of(down.field()), across.stream()).toList(), rows);
    }
}
