package houserule.report;

import houserule.lab.finding.FightOdds;
import houserule.lab.finding.LossReason;
import houserule.lab.finding.ScenarioOdds;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** Why fights are lost, in sentences. */
final class LossWords {
    private static final int MOST_FIGHTS = 3;

    /** Fewer losses than this may be a fluke. */
    private static final int FEW = 10;

    /** A fight that has less than this share of all the losses is left to the tables. */
    private static final double WORTH_A_WORD = 0.1;

    private LossWords() {}

    static void tell(ScenarioOdds odds, ReportBuilder draft) {
        for (FightOdds fight : mostLost(odds)) {
            long times = fight.losses().times();
            boolean lost = fight.lossRate().mean() + fight.retreatRate().mean()
                    >= fight.drawRate().mean() / 2;
            String which = odds.scenario().fights().size() == 1
                    ? "fights are "
                    : "\"" + fight.step().title() + "\" (step " + fight.step().step() + ") is ";
            draft.list(
                    "Why " + which + (lost ? "lost" : "not won") + " (" + Formatting.number((double) times) + " of "
                            + Formatting.number((double) fight.timesFought()) + ")",
                    sentences(fight));
        }
    }

    /** The fights in which most of the losses come, the worst first. */
    static List<FightOdds> mostLost(ScenarioOdds odds) {
        long all = odds.fights().stream()
                .mapToLong(fight -> fight.losses().times())
                .sum();
        return odds.fights().stream()
                .filter(fight -> fight.losses().studied() > 0 && fight.losses().times() >= WORTH_A_WORD * all)
                .sorted(Comparator.comparingLong(fight -> -fight.losses().times()))
                .limit(MOST_FIGHTS)
                .toList();
    }

    private static List<String> sentences(FightOdds fight) {
        return Stream.concat(
                        fight.losses().reasons().stream().map(LossWords::sentence),
                        Stream.of("The enemies had " + hitPoints(fight.losses().enemyHpLeft()) + " left, on average."
                                + (fight.losses().studied() < FEW
                                        ? " So few losses may mislead: play more runs."
                                        : "")))
                .toList();
    }

    static String sentence(LossReason reason) {
        String share = Formatting.wholePercent(reason.share());
        String who = reason.who();
        String what = reason.what();
        String undone = hitPoints(reason.amount()) + " a fight, or " + share + " of the party's damage.";
        return switch (reason.kind()) {
            case GOAL_MISSED -> "The goal was missed in " + ofThem(reason) + ": " + what + ".";
            case OUT_OF_ROUNDS ->
                (reason.share() == 1 ? "All" : share)
                        + " of the fights that weren't won were still on when the rounds ran out.";
            case RESISTED -> share + " of the party's damage was resisted, above all " + what + " against " + who + ".";
            case UNSTOPPED_HEALING ->
                "Nobody could stop " + whose(who, what, "healing") + ", which gave back " + undone;
            case HEALING -> whose(who, what, "healing") + " gave back " + undone;
            case KEPT_UP ->
                whose(who, what, "") + " kept it from dropping " + tenths(reason.amount()) + " times a fight.";
            case TURNS_LOST ->
                "The party lost " + share + " of its turns" + (what.isEmpty() ? "." : " to a condition: " + what + ".");
            case IDLE ->
                "On " + share
                        + " of its turns the party attacked nobody and cast nothing: it was moving, or had nothing that would tell.";
            case MISSES -> share + " of the party's attacks missed.";
            case SAVES_PASSED -> "The enemies made " + share + " of their saves against the party.";
            case WOUNDED -> "The party came to the fight with " + share + " of its hit points.";
            case SLOTS_SPENT -> "The party came to the fight with " + share + " of its spell slots.";
            case OUTNUMBERED -> "The enemies had " + tenths(reason.amount()) + " turns for each of the party's.";
            case DAMAGE ->
                (who.isEmpty() ? Formatting.capital(what) : what.isEmpty() ? who : whose(who, what, "")) + " dealt "
                        + share + " of the damage that the party took, " + hitPoints(reason.amount()) + " a fight.";
            case FIRST_DOWN ->
                who + " was the first to drop in " + ofThem(reason) + ", in round "
                        + Math.max(1, Math.round(reason.amount())) + " on average.";
        };
    }

    /** A rule's name may be a sentence, which goes in quotes. */
    private static String whose(String who, String what, String otherwise) {
        boolean sentence = what.matches(".* \\p{Ll}+ \\p{Ll}+.*") && !what.matches(".* \\p{Lu}\\S*");
        return who + "'s " + (what.isEmpty() ? otherwise : sentence ? "\"" + what + "\"" : what);
    }

    private static String ofThem(LossReason reason) {
        return (reason.share() == 1 ? "all" : Formatting.wholePercent(reason.share())) + " of the losses";
    }

    private static String hitPoints(double amount) {
        return Formatting.count(Math.round(amount), "hit point");
    }

    private static String tenths(double amount) {
        return String.format(Locale.ROOT, "%.1f", amount);
    }
}
