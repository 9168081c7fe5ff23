package houserule.report;

import houserule.lab.finding.Balance;
import houserule.lab.finding.ScenarioOdds;
import houserule.lab.play.Notices;
import houserule.lab.stats.Estimate;
import houserule.lab.stats.Metric;
import java.util.List;
import java.util.Map;

/** The report of a search for the value that meets a goal. */
final class BalanceReport {
    private BalanceReport() {}

    static Report of(Balance balance, ReplayCommands replay) {
        ScenarioOdds best = balance.best().odds();
        long searched =
                balance.tried().stream().mapToLong(point -> point.odds().runs()).sum();
        ReportBuilder draft = new ReportBuilder().add(headline(balance)).say(caveat(balance));
        draft.charts(SweepReport.curves(balance.vary(), balance.tried(), balance.goal()))
                .table(
                        "The search",
                        SweepReport.grid(
                                List.of(balance.vary()),
                                balance.tried(),
                                balance.goal().figure(),
                                true))
                .table(
                        balance.best().label()
                                + (balance.partial()
                                        ? ", not confirmed"
                                        : ", confirmed on fresh luck (" + Formatting.played(best) + ")"),
                        OddsReport.figures(best))
                .add(new Block.Commands(Map.of("The full odds", replay.sim(best))));
        return draft.cautions(Map.of("", best))
                .replays("Replay " + balance.best().label(), best, replay)
                .finish(
                        best.scenario().name(),
                        Notices.runs(searched) + " on "
                                + Formatting.count(balance.tried().size(), "value") + ", seed " + balance.seed(),
                        SweepReport.unvaried(best, 1),
                        balance.partial());
    }

    private static Block headline(Balance balance) {
        Metric figure = balance.goal().figure();
        Estimate got = balance.best().odds().get(figure);
        String target = Formatting.value(figure, balance.goal().value());
        String result = Formatting.value(figure, got.mean()) + " (" + Formatting.interval(figure, got) + ")";
        String value = balance.best().label();
        if (balance.partial()) {
            return new Block.Headline(
                    "Unfinished",
                    "So far " + value + " is closest to the target of " + target + ": " + figure.phrase() + " is "
                            + result + ".");
        }
        if (balance.reached() && !hits(balance)) {
            return new Block.Headline(
                    "Closest: " + value,
                    "No value of " + balance.vary().field() + " was seen to hit the target of " + target
                            + ". With this one " + figure.phrase() + " is " + result + ".");
        }
        return balance.reached()
                ? new Block.Headline(
                        value,
                        Formatting.capital(figure.phrase()) + " is then " + result + ", against a target of " + target
                                + ".")
                : new Block.Headline(
                        "Out of reach",
                        "The range can't bring " + figure.phrase() + " to " + target + ". The closest is " + value
                                + ", with " + result + ".");
    }

    private static String caveat(Balance balance) {
        if (balance.partial()) {
            return "";
        } else if (!balance.reached()) {
            return "Widen the range, or vary something else.";
        }
        return hits(balance) ? "" : "To come closer, keep this value and vary something finer, such as hit points.";
    }

    private static boolean hits(Balance balance) {
        return balance.best()
                .odds()
                .get(balance.goal().figure())
                .holds(balance.goal().value());
    }
}
