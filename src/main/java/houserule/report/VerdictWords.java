package houserule.report;

import houserule.input.Names;
import houserule.lab.CreatureOdds;
import houserule.lab.Estimate;
import houserule.lab.Figure;
import houserule.lab.Odds;
import houserule.lab.Verdict;
import houserule.lab.XpBudget;
import houserule.scenario.FightStep;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A {@link Verdict} in sentences. */
final class VerdictWords {
    private static final int MOST_KILLERS = 3;
    private static final double ROUNDING = 1e-12;

    private VerdictWords() {}

    static void tell(Odds odds, Draft draft) {
        Verdict verdict = Verdict.of(odds);
        boolean harmless = odds.fights().isEmpty() && verdict.danger() == Verdict.Danger.TRIVIAL;
        draft.add(new Block.Headline(harmless ? "Safe" : Shown.capital(Names.key(verdict.danger())), outcome(odds)));
        draft.say(Stream.of(cost(odds, verdict), budget(odds), risk(verdict.mostAtRisk()))
                .filter(sentence -> !sentence.isEmpty())
                .collect(Collectors.joining(" ")));
    }

    private static String outcome(Odds odds) {
        List<Figure> shown = Shown.figures(odds);
        String wins = odds.fights().isEmpty()
                ? ""
                : "The party wins " + (isOneFight(odds) ? "" : "every fight ") + often(odds, Figure.WIN_RATE)
                        + fled(odds) + ". ";
        if (!shown.contains(Figure.ANY_DEATH_RATE)) {
            return wins + "It loses someone " + often(odds, Figure.PARTY_DEATH_RATE) + ".";
        }
        return wins + "A PC drops to 0 hit points " + often(odds, Figure.ANY_KNOCKOUT_RATE) + ", and one dies "
                + often(odds, Figure.ANY_DEATH_RATE) + ".";
    }

    private static String fled(Odds odds) {
        return isOneFight(odds) && odds.retreats() > 0 ? ", and flees in " + Shown.percent(odds.retreats()) : "";
    }

    private static String often(Odds odds, Figure rate) {
        double share = odds.mean(rate);
        return share == 0
                ? "in none of the runs"
                : share == 1 ? "in every run" : "in " + Shown.percent(share) + " of runs";
    }

    static boolean isOneFight(Odds odds) {
        return odds.scenario().fights().size() == 1
                && odds.fights().stream().allMatch(fight -> fight.timesFought() == odds.runs());
    }

    private static String cost(Odds odds, Verdict verdict) {
        if (odds.fights().isEmpty()) {
            return "";
        }
        String slots = Shown.figures(odds).contains(Figure.SLOT_LEVELS_SPENT)
                ? " and " + Math.round(100 * verdict.slotShare()) + "% of its spell slots"
                : "";
        return "On average " + (isOneFight(odds) ? "the" : "a") + " fight costs the party "
                + Math.round(100 * verdict.hpShare()) + "% of its hit points" + slots + ".";
    }

    private static String budget(Odds odds) {
        if (odds.scenario().fights().size() != 1) {
            return "";
        }
        FightStep fight = odds.scenario().fights().get(0);
        return XpBudget.of(odds.scenario(), fight)
                .map(budget -> "The usual XP budget calls it " + budget.rating() + " ("
                        + Shown.number((double) budget.adjustedXp()) + " adjusted XP; "
                        + Shown.and(IntStream.range(0, budget.thresholds().size())
                                .mapToObj(i -> XpBudget.RATINGS.get(i + 1)
                                        + (i == 0 ? " starts at " : " at ")
                                        + Shown.number(budget.thresholds().get(i)))
                                .toList())
                        + ")" + (fight.allies().isEmpty() ? "." : ", leaving the allies out."))
                .orElse("The usual XP budget can't rate it: that takes PCs, and a cr for each enemy.");
    }

    private static String risk(@Nullable CreatureOdds most) {
        if (most == null) {
            return "";
        }
        double deaths = most.deathRate().mean();
        String start = most.who().name() + " is most at risk, ";
        if (deaths == 0) {
            return start + "dropping to 0 in "
                    + Shown.percent(most.knockoutRate().mean()) + " of runs.";
        }
        double forGood =
                most.killedBy().values().stream().mapToDouble(Estimate::mean).sum();
        String raised =
                deaths - forGood < ROUNDING ? "" : " (and raised again in " + Shown.percent(deaths - forGood) + ")";
        List<String> killers = most.killedBy().entrySet().stream()
                .sorted(Comparator.comparingDouble(killer -> -killer.getValue().mean()))
                .limit(MOST_KILLERS)
                .map(killer -> killer.getKey() + " ("
                        + Math.round(100 * killer.getValue().mean() / forGood) + "%)")
                .toList();
        return start + "dying in " + Shown.percent(deaths) + " of runs" + raised
                + (killers.isEmpty() ? "." : ", killed by " + Shown.and(killers) + ".");
    }
}
