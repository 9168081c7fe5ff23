package houserule.report;

import houserule.game.block.Identity;
import houserule.game.block.Role;
import houserule.lab.finding.ScenarioOdds;
import houserule.lab.play.Notices;
import houserule.lab.stats.Estimate;
import houserule.lab.stats.Metric;
import houserule.scenario.Scenario;
import java.util.List;
import java.util.Locale;

/** Figures and lists as a report writes them. */
public final class Formatting {
    private Formatting() {}

    /** What is rare never shows as 0%, nor what is likely as 100%. */
    public static String percent(double share) {
        if (share == 0 || share == 1) {
            return share == 0 ? "0%" : "100%";
        }
        return share < 0.0005 ? "<0.1%" : share >= 0.9995 ? ">99.9%" : format("%.1f%%", 100 * share);
    }

    /** The same to the nearest whole number. */
    static String wholePercent(double share) {
        long whole = Math.round(100 * share);
        return (share == 0 || share == 1 ? whole : Math.max(1, Math.min(99, whole))) + "%";
    }

    public static String number(double value) {
        if (value == Math.rint(value)) {
            return format("%,d", (long) value);
        }
        double size = Math.abs(value);
        return size < 0.0005 ? "<0.001" : format(size < 0.01 ? "%.3f" : size < 10 ? "%.2f" : "%,.1f", value);
    }

    public static String value(Metric figure, double value) {
        return figure.isRate() ? percent(value) : number(value);
    }

    static String interval(Metric figure, Estimate estimate) {
        return value(figure, estimate.low()) + " to " + value(figure, estimate.high());
    }

    /** A rate with its interval in brackets. */
    static String rate(Estimate rate) {
        return percent(rate.mean()) + " (" + interval(Metric.WIN_RATE, rate) + ")";
    }

    /** A difference with its sign; that of a rate is in percentage points. */
    public static String change(Metric figure, double change) {
        return (change > 0 ? "+" : change < 0 ? "-" : "")
                + (figure.isRate() ? points(Math.abs(change)) : number(Math.abs(change)));
    }

    static String changeInterval(Metric figure, Estimate change) {
        return change(figure, change.low()) + " to " + change(figure, change.high());
    }

    static String points(double share) {
        return share == 0 ? "0" : format(share < 0.001 ? "%.2f" : "%.1f", 100 * share);
    }

    /** A bound in percentage points, rounded up so that it still holds. */
    static String under(double share) {
        double unit = share < 0.001 ? 10_000 : 1000;
        return points(Math.ceil(share * unit) / unit) + " points";
    }

    static String rules(Scenario scenario) {
        return scenario.rules().isEmpty() ? "none (the base game)" : String.join(", ", scenario.rules());
    }

    static String played(ScenarioOdds odds) {
        return Notices.runs(odds.runs()) + ", seed " + odds.seed();
    }

    public static String count(long count, String thing) {
        return format("%,d %s%s", count, thing, count == 1 ? "" : "s");
    }

    public static String capital(String text) {
        return text.substring(0, 1).toUpperCase(Locale.ROOT) + text.substring(1);
    }

    /** The figures that tell a reader something about this party. */
    static List<Metric> figures(ScenarioOdds odds) {
        List<Identity> roster = odds.scenario().roster();
        boolean anyPc = roster.stream().anyMatch(who -> who.pc() && who.role().friendly());
        boolean others = roster.stream().anyMatch(who -> !who.pc() && who.role() == Role.PARTY);
        boolean slots = odds.fights().stream()
                .anyMatch(fight -> fight.before().slotLevels().mean() > 0);
        return odds.figures().keySet().stream()
                .filter(figure -> switch (figure) {
                    case ANY_DEATH_RATE, ANY_KNOCKOUT_RATE -> anyPc;
                    case PARTY_DEATH_RATE -> others || !anyPc;
                    case SLOT_LEVELS_SPENT -> slots;
                    case MISSED_RATE -> hasGoalToMiss(odds);
                    default -> true;
                })
                .toList();
    }

    /** That of a PC's death or, with no PCs, of anyone's in the party. */
    static Metric deathRate(ScenarioOdds odds) {
        return figures(odds).contains(Metric.ANY_DEATH_RATE) ? Metric.ANY_DEATH_RATE : Metric.PARTY_DEATH_RATE;
    }

    public static boolean hasGoalToMiss(ScenarioOdds odds) {
        return odds.scenario().fights().stream()
                .map(fight -> fight.plan().plot())
                .anyMatch(plot -> plot != null && !plot.loseWhen().isEmpty());
    }

    /** The rates that matter most: of a win, a death and a knock-out. */
    static List<Metric> chiefRates(ScenarioOdds odds) {
        return figures(odds).stream()
                .filter(figure -> figure.isRate()
                        && figure != Metric.DRAW_RATE
                        && figure != Metric.WIPE_RATE
                        && figure != Metric.MISSED_RATE)
                .toList();
    }

    @SuppressWarnings("AnnotateFormatMethod") // the annotation is not on the class path
    private static String format(String pattern, Object... values) {
        return String.format(Locale.ROOT, pattern, values);
    }
}
