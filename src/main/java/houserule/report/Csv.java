package houserule.report;

import houserule.lab.finding.Advice;
import houserule.lab.finding.Balance;
import houserule.lab.finding.Comparison;
import houserule.lab.finding.CreatureOdds;
import houserule.lab.finding.Deaths;
import houserule.lab.finding.FightOdds;
import houserule.lab.finding.Finding;
import houserule.lab.finding.Overview;
import houserule.lab.finding.RangePoint;
import houserule.lab.finding.RuleImpact;
import houserule.lab.finding.ScenarioOdds;
import houserule.lab.finding.Sweep;
import houserule.lab.stats.Estimate;
import houserule.lab.stats.Metric;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.QuoteMode;

/** Writes a finding as one table for a spreadsheet. Each row ends with what was played to get it. */
public final class Csv {
    private static final CSVFormat FORMAT =
            CSVFormat.EXCEL.builder().setQuoteMode(QuoteMode.NON_NUMERIC).get();

    /** Without a byte order mark, Excel garbles accents. */
    private final StringBuilder out = new StringBuilder("\uFEFF");

    private Csv() {}

    public static String of(Finding finding) {
        Csv csv = new Csv();
        if (finding instanceof ScenarioOdds odds) {
            csv.odds(odds);
        } else if (finding instanceof Comparison comparison) {
            csv.headers(Stream.of("figure", "base", "variant", "difference", "low", "high", "variant_house_rules"));
            csv.differences(
                    List.of(),
                    comparison,
                    comparison.base(),
                    List.of(String.join(", ", comparison.variant().scenario().rules())));
        } else if (finding instanceof RuleImpact impact) {
            csv.headers(Stream.of("rule", "figure", "without", "with", "difference", "low", "high"));
            impact.rules()
                    .forEach(
                            (rule, comparison) -> csv.differences(List.of(rule), comparison, impact.base(), List.of()));
        } else if (finding instanceof Sweep sweep) {
            csv.pointHeaders(sweep.points().get(0), Stream.of());
            sweep.points().forEach(point -> csv.point(point, Stream.of(), sweep.partial()));
        } else if (finding instanceof Overview overview) {
            csv.overview(overview);
        } else if (finding instanceof Advice advice) {
            csv.advice(advice);
        } else if (finding instanceof Balance balance) {
            csv.pointHeaders(balance.best(), Stream.of("stage"));
            csv.point(
                    balance.best(), Stream.of(balance.reached() ? "best" : "closest, out of reach"), balance.partial());
            balance.tried().forEach(point -> csv.point(point, Stream.of("search"), balance.partial()));
        }
        return csv.out.toString();
    }

    private void odds(ScenarioOdds odds) {
        headers(Stream.of("section", "name", "figure", "mean", "low", "high"));
        BiConsumer<List<String>, Estimate> row =
                (what, estimate) -> row(Stream.concat(what.stream(), cells(estimate)), List.of(odds), odds.partial());
        String name = odds.scenario().name();
        odds.figures().forEach((figure, estimate) -> row.accept(List.of("scenario", name, figure.key()), estimate));
        Deaths deaths = odds.deaths();
        row.accept(List.of("deaths", name, "in_won_fights"), deaths.inWonFights());
        row.accept(List.of("deaths", name, "in_wipes"), deaths.inWipes());
        row.accept(List.of("deaths", name, "in_other_fights"), deaths.inOtherFights());
        row.accept(List.of("deaths", name, "outside_fights"), deaths.outsideFights());
        for (FightOdds fight : odds.fights()) {
            BiConsumer<String, Estimate> figure =
                    (key, estimate) -> row.accept(List.of("fight", OddsReport.title(fight), key), estimate);
            figure.accept("reached", fight.reached());
            figure.accept("win_rate", fight.winRate());
            figure.accept("draw_rate", fight.drawRate());
            figure.accept("loss_rate", fight.lossRate());
            figure.accept("missed_rate", fight.missedRate());
            figure.accept("rounds", fight.rounds());
            figure.accept("hp_before", fight.before().hp());
            figure.accept("slot_levels_before", fight.before().slotLevels());
            figure.accept("exhaustion_before", fight.before().exhaustion());
        }
        for (CreatureOdds creature : odds.creatures()) {
            String who = creature.who().name();
            row.accept(List.of("creature", who, "death_rate"), creature.deathRate());
            row.accept(List.of("creature", who, "knockout_rate"), creature.knockoutRate());
            row.accept(List.of("creature", who, "damage_dealt"), creature.damageDealt());
            row.accept(List.of("creature", who, "damage_taken"), creature.damageTaken());
            creature.conditions()
                    .forEach((condition, share) -> row.accept(List.of("condition", who, condition), share));
            creature.fates().forEach((fate, share) -> row.accept(List.of("fate", who, FindingJson.key(fate)), share));
            creature.counters().forEach((counter, mean) -> row.accept(List.of("counter", who, counter), mean));
        }
        odds.fired().forEach((rule, fired) -> row.accept(List.of("rule", rule, "fired"), fired));
    }

    private void advice(Advice advice) {
        ScenarioOdds base = advice.base();
        int given = base.subject().request().sets().size();
        headers(Stream.concat(
                Stream.of("variant", "set", "verdict"),
                figureHeaders(base.figures().keySet())));
        AdviceReport.rows(advice)
                .forEach((label, odds) -> row(
                        Stream.concat(
                                Stream.of(
                                        label,
                                        odds.subject().request().sets().stream()
                                                .skip(given)
                                                .collect(Collectors.joining("; ")),
                                        VerdictWords.word(odds)),
                                odds.figures().values().stream().flatMap(Csv::cells)),
                        List.of(odds),
                        advice.partial()));
    }

    private void overview(Overview overview) {
        headers(Stream.concat(
                Stream.of("file", "name", "verdict", "problems"), figureHeaders(List.of(Metric.values()))));
        for (Overview.Row each : overview.rows()) {
            ScenarioOdds odds = each.odds();
            String file = each.file().toString();
            if (odds == null) {
                write(Stream.<Stream<?>>of(
                                Stream.of(
                                        file,
                                        "",
                                        "faulty",
                                        String.join("; ", each.problems()).replaceAll("\\s+", " ")),
                                blanks(3 * Metric.COUNT),
                                Stream.of(0, overview.seed(), overview.partial()),
                                blanks(2))
                        .flatMap(part -> part));
            } else {
                row(
                        Stream.concat(
                                Stream.of(file, odds.scenario().name(), VerdictWords.word(odds), ""),
                                Stream.of(Metric.values())
                                        .<Object>flatMap(
                                                figure -> odds.figures().containsKey(figure)
                                                        ? cells(odds.get(figure))
                                                        : blanks(3))),
                        List.of(odds),
                        odds.partial());
            }
        }
    }

    private static Stream<String> blanks(int count) {
        return Collections.nCopies(count, "").stream();
    }

    private static Stream<String> figureHeaders(Collection<Metric> figures) {
        return figures.stream().map(Metric::key).flatMap(key -> Stream.of(key, key + "_low", key + "_high"));
    }

    private void differences(List<String> start, Comparison comparison, ScenarioOdds played, List<String> end) {
        ScenarioOdds base = comparison.base();
        ScenarioOdds variant = comparison.variant();
        BiConsumer<List<Object>, Estimate> row = (what, change) -> row(
                Stream.<Stream<?>>of(start.stream(), what.stream(), cells(change), end.stream())
                        .flatMap(part -> part),
                List.of(played, base, variant),
                played.partial());
        comparison
                .difference()
                .forEach((figure, change) ->
                        row.accept(List.of(figure.key(), base.mean(figure), variant.mean(figure)), change));
        comparison
                .conditions()
                .forEach((name, change) -> row.accept(
                        List.of("condition " + name, base.shareWith(name), variant.shareWith(name)), change));
    }

    private void pointHeaders(RangePoint point, Stream<String> more) {
        headers(Stream.of(
                        point.set().keySet().stream(),
                        more,
                        figureHeaders(point.odds().figures().keySet()))
                .flatMap(part -> part));
    }

    private void point(RangePoint point, Stream<String> more, boolean partial) {
        row(
                Stream.<Stream<?>>of(
                                point.set().values().stream().map(Json::typed),
                                more,
                                point.odds().figures().values().stream().flatMap(Csv::cells))
                        .flatMap(part -> part),
                List.of(point.odds()),
                partial);
    }

    private static Stream<Double> cells(Estimate estimate) {
        return Stream.of(estimate.mean(), estimate.low(), estimate.high());
    }

    private void headers(Stream<String> first) {
        write(Stream.concat(first, Stream.of("runs", "seed", "partial", "house_rules", "not_simulated")));
    }

    /** The first of the batches behind the row gives its runs, seed and rules. */
    private void row(Stream<?> first, List<ScenarioOdds> behind, boolean partial) {
        ScenarioOdds odds = behind.get(0);
        write(Stream.concat(
                first,
                Stream.of(
                        odds.runs(),
                        odds.seed(),
                        partial,
                        String.join(", ", odds.scenario().rules()),
                        String.join("; ", ReportBuilder.notSimulated(behind)))));
    }

    private void write(Stream<?> cells) {
        out.append(FORMAT.format(cells.map(SpreadsheetCell::of).toArray())).append("\r\n");
    }
}
