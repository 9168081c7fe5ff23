package houserule.report;

import houserule.input.Names;
import houserule.input.WordList;
import houserule.lab.finding.CreatureOdds;
import houserule.lab.finding.Deaths;
import houserule.lab.finding.ScenarioOdds;
import houserule.lab.finding.Verdict;
import houserule.lab.finding.XpBudget;
import houserule.lab.stats.Estimate;
import houserule.lab.stats.Metric;
import houserule.scenario.FightStep;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A {@link Verdict} in sentences. */
public final class VerdictWords {
    private static final int MOST_KILLERS = 3;
    private static final int MOST_ALLIES = 3;
    private static final double ROUNDING = 1e-12;

    private VerdictWords() {}

    static void tell(ScenarioOdds odds, ReportBuilder draft) {
        Verdict verdict = Verdict.of(odds);
        draft.add(new Block.Headline(Formatting.capital(word(odds)), outcome(odds) + allies(verdict)));
        draft.say(Stream.of(cost(odds, verdict), budget(odds), deaths(odds), risk(verdict.mostAtRisk()))
                .filter(sentence -> !sentence.isEmpty())
                .collect(Collectors.joining(" ")));
    }

    /** The verdict in a word. */
    public static String word(ScenarioOdds odds) {
        Verdict.Danger danger = Verdict.of(odds).danger();
        return odds.fights().isEmpty() && danger == Verdict.Danger.TRIVIAL ? "safe" : Names.key(danger);
    }

    private static String outcome(ScenarioOdds odds) {
        List<Metric> shown = Formatting.figures(odds);
        String wins = odds.fights().isEmpty()
                ? ""
                : "The party wins " + (isOneFight(odds) ? "" : "every fight ") + often(odds, Metric.WIN_RATE)
                        + missed(odds) + fled(odds) + ". ";
        if (!shown.contains(Metric.ANY_DEATH_RATE)) {
            return wins + "It loses someone " + often(odds, Metric.PARTY_DEATH_RATE) + ".";
        }
        return wins + "A PC drops to 0 hit points " + often(odds, Metric.ANY_KNOCKOUT_RATE) + ", and one dies "
                + often(odds, Metric.ANY_DEATH_RATE) + ".";
    }

    private static String allies(Verdict verdict) {
        List<String> fates = new ArrayList<>(verdict.alliesAtRisk().stream()
                .limit(MOST_ALLIES)
                .map(ally -> ally.who().name()
                        + (ally.who().block().isObject() ? " is destroyed " : " dies ")
                        + often(ally.deathRate().mean()))
                .toList());
        int others = verdict.alliesAtRisk().size() - fates.size();
        if (others > 0) {
            fates.add(others + (others == 1 ? " more ally is" : " more allies are") + " often lost");
        }
        return fates.isEmpty() ? "" : " " + WordList.and(fates) + ".";
    }

    private static String missed(ScenarioOdds odds) {
        return odds.mean(Metric.MISSED_RATE) == 0
                ? ""
                : ", and misses " + (isOneFight(odds) ? "its" : "a") + " goal " + often(odds, Metric.MISSED_RATE);
    }

    private static String fled(ScenarioOdds odds) {
        return isOneFight(odds) && odds.retreats() > 0 ? ", and flees in " + Formatting.percent(odds.retreats()) : "";
    }

    private static String often(ScenarioOdds odds, Metric rate) {
        return often(odds.mean(rate));
    }

    private static String often(double share) {
        return share == 0
                ? "in none of the runs"
                : share == 1 ? "in every run" : "in " + Formatting.percent(share) + " of runs";
    }

    static boolean isOneFight(ScenarioOdds odds) {
        return odds.scenario().fights().size() == 1
                && odds.fights().stream().allMatch(fight -> fight.timesFought() == odds.runs());
    }

    private static String cost(ScenarioOdds odds, Verdict verdict) {
        if (odds.fights().isEmpty()) {
            return "";
        }
        String slots = Formatting.figures(odds).contains(Metric.SLOT_LEVELS_SPENT)
                ? " and " + Math.round(100 * verdict.slotShare()) + "% of its spell slots"
                : "";
        return "On average " + (isOneFight(odds) ? "the" : "a") + " fight costs the party "
                + Math.round(100 * verdict.hpShare()) + "% of its hit points" + slots + ".";
    }

    private static String thresholds(XpBudget budget) {
        List<String> parts = new ArrayList<>();
        budget.thresholds()
                .forEach((rating, xp) -> parts.add(rating
                        + (!parts.isEmpty() ? " at " : budget.areCeilings() ? " ends at " : " starts at ")
                        + Formatting.number(xp)));
        return WordList.and(parts);
    }

    private static String budget(ScenarioOdds odds) {
        if (odds.scenario().fights().size() != 1) {
            return "";
        }
        FightStep fight = odds.scenario().fights().get(0);
        return XpBudget.of(odds.scenario(), fight)
                .map(budget -> "The usual XP budget calls it " + budget.rating() + " ("
                        + Formatting.number((double) budget.adjustedXp())
                        + (budget.areCeilings() ? " XP; " : " adjusted XP; ") + thresholds(budget) + ")"
                        + (fight.allies().isEmpty() ? "." : ", leaving the allies out."))
                .orElse("The usual XP budget can't rate it: that takes PCs, and a cr for each enemy.");
    }

    /** Such as "A PC dies in a won fight in 1.3% of runs, and in a wipe in 16.3%." */
    private static String deaths(ScenarioOdds odds) {
        Deaths deaths = odds.deaths();
        if (deaths.inWonFights().mean()
                        + deaths.inWipes().mean()
                        + deaths.inOtherFights().mean()
                == 0) {
            return "";
        }
        List<String> where = new ArrayList<>();
        BiConsumer<String, Estimate> add = (place, rate) -> {
            if (rate.mean() > 0) {
                where.add(
                        place + " " + (where.isEmpty() ? often(rate.mean()) : "in " + Formatting.percent(rate.mean())));
            }
        };
        add.accept("in a won fight", deaths.inWonFights());
        add.accept("in a wipe", deaths.inWipes());
        add.accept("in a retreat, a draw or a missed goal", deaths.inOtherFights());
        add.accept("between fights", deaths.outsideFights());
        return (Formatting.figures(odds).contains(Metric.ANY_DEATH_RATE) ? "A PC" : "Someone") + " dies "
                + WordList.and(where) + (deaths.inWonFights().mean() == 0 ? ", and never in a won fight." : ".");
    }

    private static String risk(@Nullable CreatureOdds most) {
        if (most == null) {
            return "";
        }
        double deaths = most.deathRate().mean();
        String start = most.who().name() + " is most at risk, ";
        if (deaths == 0) {
            return start + "dropping to 0 in "
                    + Formatting.percent(most.knockoutRate().mean()) + " of runs.";
        }
        double forGood =
                most.killedBy().values().stream().mapToDouble(Estimate::mean).sum();
        String raised = deaths - forGood < ROUNDING
                ? ""
                : " (and raised again in " + Formatting.percent(deaths - forGood) + ")";
        List<String> killers = most.killedBy().entrySet().stream()
                .sorted(Comparator.comparingDouble(killer -> -killer.getValue().mean()))
                .limit(MOST_KILLERS)
                .map(killer -> killer.getKey() + " ("
                        + Math.round(100 * killer.getValue().mean() / forGood) + "%)")
                .toList();
        return start + "dying in " + Formatting.percent(deaths) + " of runs" + raised
                + (killers.isEmpty() ? "." : ", killed by " + WordList.and(killers) + ".");
    }
}
