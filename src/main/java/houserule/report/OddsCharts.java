package houserule.report;

import houserule.lab.FightOdds;
import houserule.lab.Figure;
import houserule.lab.Odds;
import houserule.report.chart.Bars;
import houserule.report.chart.Chart;
import houserule.report.chart.Columns;
import houserule.report.chart.Ink;
import houserule.report.chart.Lines;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The charts of one batch. */
final class OddsCharts {
    private static final int MOST_BARS = 12;
    private static final int MOST_FIGHTS = 3;
    /** Hit points are followed until this share of the fights is over. */
    private static final double MOST_FIGHTS_OVER = 0.98;

    private OddsCharts() {}

    static List<Chart> of(Odds odds) {
        List<Chart> charts = new ArrayList<>(List.of(outcomes(odds)));
        charts.addAll(ofFights(odds, ""));
        Stream.of(damage(odds), conditions(odds), firings(odds))
                .filter(bars -> !bars.bars().isEmpty())
                .forEach(charts::add);
        return charts;
    }

    /** Rounds and hit points, for the fights that cost the most. */
    static List<Chart> ofFights(Odds odds, String whose) {
        List<Chart> charts = new ArrayList<>();
        boolean several = odds.fights().size() > 1;
        if (several) {
            charts.add(wear(odds, whose));
        }
        Set<FightOdds> hardest = odds.fights().stream()
                .sorted(Comparator.comparingDouble(
                        fight -> fight.after().hp().mean() - fight.before().hp().mean()))
                .limit(MOST_FIGHTS)
                .collect(Collectors.toSet());
        for (FightOdds fight : odds.fights()) {
            if (hardest.contains(fight)) {
                String which = whose + (several ? ": " + fight.step().title() : "");
                charts.add(lengths(fight, which));
                charts.add(hitPoints(fight, which));
            }
        }
        return charts;
    }

    static Bars outcomes(Odds odds) {
        return new Bars(
                "Outcomes",
                "Share of runs, with 95% intervals.",
                1,
                Shown.figures(odds).stream()
                        .filter(Figure::isRate)
                        .map(rate -> new Bars.Bar(
                                rate.label(),
                                odds.get(rate),
                                Shown.percent(odds.mean(rate)),
                                rate == Figure.WIN_RATE
                                        ? Ink.FIRST
                                        : rate == Figure.DRAW_RATE ? Ink.THIRD : Ink.SECOND))
                        .toList());
    }

    private static Chart lengths(FightOdds fight, String which) {
        int last = fight.lengths().size() - 1;
        return new Columns(
                "Rounds" + which,
                "Share of fights that took each number of rounds."
                        + (last == FightOdds.MOST_ROUNDS ? " The last holds all longer ones." : ""),
                fight.lengths());
    }

    private static Chart hitPoints(FightOdds fight, String which) {
        int shown = 0;
        for (double over = 0; shown < fight.lengths().size() && over < MOST_FIGHTS_OVER; shown++) {
            over += fight.lengths().get(shown);
        }
        return new Lines(
                "Hit points" + which,
                "Each side's mean total at the start and after each round.",
                new Lines.Axis(
                        "Round",
                        IntStream.range(0, shown).mapToObj(Integer::toString).toList()),
                false,
                List.of(
                        Lines.Series.plain("Party", fight.partyHp().subList(0, shown)),
                        Lines.Series.plain("Enemies", fight.enemyHp().subList(0, shown))),
                null);
    }

    private static Chart wear(Odds odds, String whose) {
        return new Lines(
                "Hit points from fight to fight" + whose,
                "The party's mean total, in the runs that came to each fight.",
                new Lines.Axis(
                        "Step",
                        odds.fights().stream()
                                .map(fight -> Integer.toString(fight.step().step()))
                                .toList()),
                false,
                List.of(
                        new Lines.Series(
                                "Before",
                                odds.fights().stream()
                                        .map(fight -> fight.before().hp())
                                        .toList()),
                        new Lines.Series(
                                "After",
                                odds.fights().stream()
                                        .map(fight -> fight.after().hp())
                                        .toList())),
                null);
    }

    private static Bars damage(Odds odds) {
        return largest(
                "Damage by source",
                "Mean damage dealt in a run. Enemies' bars are hollow.",
                0,
                odds.creatures().stream()
                        .map(each -> new Bars.Bar(
                                each.who().name(),
                                each.damageDealt(),
                                Shown.number(each.damageDealt().mean()),
                                each.who().role().friendly() ? Ink.FIRST : Ink.HOLLOW)));
    }

    private static Bars conditions(Odds odds) {
        return largest(
                "Conditions",
                "Share of runs in which anyone in the party had it.",
                1,
                odds.partyConditions().entrySet().stream()
                        .map(had -> new Bars.Bar(
                                had.getKey(),
                                had.getValue(),
                                Shown.percent(had.getValue().mean()),
                                Ink.SECOND)));
    }

    private static Bars firings(Odds odds) {
        return largest(
                "House rules",
                "Mean times that each fired in a run.",
                0,
                odds.fired().entrySet().stream()
                        .map(rule -> new Bars.Bar(
                                rule.getKey(),
                                rule.getValue(),
                                Shown.number(rule.getValue().mean()),
                                Ink.THIRD)));
    }

    private static Bars largest(String title, String caption, double reach, Stream<Bars.Bar> all) {
        List<Bars.Bar> bars = all.filter(bar -> bar.value().mean() > 0)
                .sorted(Comparator.comparingDouble(bar -> -bar.value().mean()))
                .toList();
        String cut = bars.size() > MOST_BARS ? " The largest " + MOST_BARS + " of " + bars.size() + "." : "";
        return new Bars(
                title, caption + cut, reach, bars.stream().limit(MOST_BARS).toList());
    }
}
