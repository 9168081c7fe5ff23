package houserule.report;

import houserule.lab.Balance;
import houserule.lab.Estimate;
import houserule.lab.Figure;
import houserule.lab.Notices;
import houserule.lab.Odds;
import java.util.List;
import java.util.Map;

/** The report of a search for the value that meets a goal. */
final class BalanceReport {
    private BalanceReport() {}

    static Report of(Balance balance, Replay replay) {
        Odds best = balance.best().odds();
        long searched =
                balance.tried().stream().mapToLong(point -> point.odds().runs()).sum();
        Draft draft = new Draft().add(headline(balance)).say(caveat(balance));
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
                                        : ", confirmed on fresh luck (" + Shown.played(best) + ")"),
                        OddsReport.figures(best))
                .add(new Block.Commands(Map.of("The full odds", replay.sim(best))));
        return draft.cautions(Map.of("", best))
                .replays("Replay " + balance.best().label(), best, replay)
                .finish(
                        best.scenario().name(),
                        Notices.runs(searched) + " on "
                                + Shown.count(balance.tried().size(), "value") + ", seed " + balance.seed(),
                        SweepReport.unvaried(best, 1),
                        balance.partial());
    }

    private static Block headline(Balance balance) {
        Figure figure = balance.goal().figure();
        Estimate got = balance.best().odds().get(figure);
        String target = Shown.value(figure, balance.goal().value());
        String result = Shown.value(figure, got.mean()) + " (" + Shown.interval(figure, got) + ")";
        String value = balance.best().label();
        if (balance.partial()) {
            return new Block.Headline(
                    "Unfinished",
                    "So far " + value + " is closest to the target of " + target + ": " + figure.phrase() + " is "
                            + result + ".");
        }
        return balance.reached()
                ? new Block.Headline(
                        value,
                        Shown.capital(figure.phrase()) + " is then " + result + ", against a target of " + target + ".")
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
        Estimate got = balance.best().odds().get(balance.goal().figure());
        return Math.abs(got.mean() - balance.goal().value()) <= 2 * got.margin()
                ? ""
                : "No value hits the target: it lies between two steps of "
                        + balance.vary().field()
                        + ". To come closer, keep this value with --set and vary something finer, such as hit points.";
    }
}
