package houserule.lab.tally;

import houserule.game.block.Identity;
import houserule.game.block.Role;
import houserule.game.state.FightLedger.Account;
import houserule.game.state.FightLedger.Count;
import houserule.game.state.NamedAmounts;
import houserule.input.WordList;
import houserule.lab.finding.LossReason;
import houserule.lab.finding.LossReason.Kind;
import houserule.lab.finding.Losses;
import houserule.scenario.Scenario;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * Picks what stands out in the fights that the party didn't win.
 *
 * <p>A handicap is weighed by the share of the party's strength that it took, over and above what an ordinary fight takes:
 * even a party that wins misses two attacks in five.
 */
final class LossReading {
    /** A handicap that took less than this is not told, and no more than so many are. */
    private static final double TELLING = 0.12;

    private static final int MOST_HANDICAPS = 4;
    private static final int MOST_NAMES = 3;

    /** The share of the losses from which one way of losing is told. */
    private static final double OFTEN = 0.1;

    private static final double USUAL_MISSES = 0.45;
    private static final double USUAL_SAVES = 0.5;
    private static final double USUAL_IDLING = 0.2;

    /** As a party goes down, its enemies have more of the turns even if they started even. */
    private static final double USUAL_ENEMY_TURNS = 0.58;

    /** Spell slots are about so much of what a party has, and a rule that keeps an enemy up once takes about so much. */
    private static final double WEIGHT_OF_SLOTS = 0.3;

    private static final double WEIGHT_OF_KEEPING_UP = 0.12;
    private static final double NEARLY_ALWAYS = 0.95;

    private record Handicap(LossReason reason, double weight) {}

    private final LossTally sums;
    private final List<Identity> party;
    private final List<Handicap> handicaps = new ArrayList<>();

    private LossReading(LossTally sums, Scenario scenario) {
        this.sums = sums;
        party = scenario.members().stream()
                .filter(who -> who.role() == Role.PARTY)
                .toList();
    }

    /** @param times all the losses, of which the sums may hold only the first */
    static Losses of(LossTally sums, long times, Scenario scenario) {
        return sums.times == 0
                ? new Losses(times, 0, 0, List.of())
                : new Losses(
                        times,
                        sums.times,
                        (double) sums.enemyHpLeft / sums.times,
                        new LossReading(sums, scenario).reasons());
    }

    private List<LossReason> reasons() {
        List<LossReason> reasons = new ArrayList<>();
        sums.get(Account.GOAL_MISSED).largestFirst().stream()
                .limit(MOST_NAMES)
                .filter(goal -> each(goal.amount()) >= OFTEN)
                .forEach(
                        goal -> reasons.add(new LossReason(Kind.GOAL_MISSED, "", goal.what(), each(goal.amount()), 0)));
        if (each(sums.outOfRounds) >= OFTEN) {
            reasons.add(new LossReason(Kind.OUT_OF_ROUNDS, "", "", each(sums.outOfRounds), 0));
        }
        weighDefenses();
        weighTurns();
        weighRolls();
        weighWear();
        handicaps.stream()
                .filter(handicap -> handicap.weight >= TELLING)
                .sorted(Comparator.comparingDouble(handicap -> -handicap.weight))
                .limit(MOST_HANDICAPS)
                .forEach(handicap -> reasons.add(handicap.reason));
        if (each(sums.outfought) >= OFTEN) {
            addWounds(reasons);
        }
        return reasons;
    }

    private void weighDefenses() {
        long rolled = sums.get(Count.DAMAGE_ROLLED);
        long dealt = sums.get(Count.DAMAGE_DEALT);
        NamedAmounts resisted = sums.get(Account.RESISTED);
        resisted.largest().ifPresent(most -> {
            List<String> types = resisted.largestFirst().stream()
                    .filter(entry -> entry.who().equals(most.who()) && share(entry.amount(), resisted.total()) >= OFTEN)
                    .limit(MOST_NAMES)
                    .map(NamedAmounts.Entry::what)
                    .toList();
            weigh(new LossReason(
                    Kind.RESISTED,
                    most.who(),
                    WordList.and(types),
                    share(rolled - dealt, rolled),
                    each(rolled - dealt)));
        });
        for (NamedAmounts.Entry healing : sums.get(Account.HEALING).largestFirst()) {
            double unstopped = share(
                    sums.get(Account.TURNS_MENDED).of(healing.who(), healing.what()),
                    sums.get(Account.TURNS_HURT).of(healing.who(), ""));
            weigh(new LossReason(
                    unstopped >= NEARLY_ALWAYS ? Kind.UNSTOPPED_HEALING : Kind.HEALING,
                    healing.who(),
                    healing.what(),
                    share(healing.amount(), dealt),
                    each(healing.amount())));
        }
        sums.get(Account.KEPT_UP)
                .largest()
                .ifPresent(kept -> handicaps.add(new Handicap(
                        new LossReason(Kind.KEPT_UP, kept.who(), kept.what(), 0, each(kept.amount())),
                        WEIGHT_OF_KEEPING_UP * each(kept.amount()))));
    }

    private void weighTurns() {
        long turns = sums.get(Count.TURNS);
        for (NamedAmounts.Entry lost : sums.get(Account.TURNS_LOST).largestFirst()) {
            weigh(new LossReason(Kind.TURNS_LOST, "", lost.what(), share(lost.amount(), turns), 0));
        }
        weigh(new LossReason(Kind.IDLE, "", "", share(sums.get(Count.IDLE_TURNS), turns), 0), USUAL_IDLING);
        long theirs = sums.get(Count.ENEMY_TURNS);
        if (turns > 0) {
            weigh(
                    new LossReason(Kind.OUTNUMBERED, "", "", share(theirs, theirs + turns), (double) theirs / turns),
                    USUAL_ENEMY_TURNS);
        }
    }

    /** A roll that comes up less than once in a fight explains nothing. */
    private void weighRolls() {
        long attacks = sums.get(Count.ATTACKS);
        long saves = sums.get(Count.SAVES_FORCED);
        if (attacks >= sums.times) {
            weigh(new LossReason(Kind.MISSES, "", "", share(sums.get(Count.MISSES), attacks), 0), USUAL_MISSES);
        }
        if (saves >= sums.times) {
            LossReason passed =
                    new LossReason(Kind.SAVES_PASSED, "", "", share(sums.get(Count.SAVES_PASSED), saves), 0);
            handicaps.add(new Handicap(passed, excess(passed, USUAL_SAVES) * Math.sqrt(share(saves, saves + attacks))));
        }
    }

    private void weighWear() {
        double health = share(sums.hpBefore, sums.maxHpBefore);
        handicaps.add(new Handicap(new LossReason(Kind.WOUNDED, "", "", health, 0), 1 - health));
        long slotLevels = party.stream()
                .flatMap(who -> who.block().repertoire().resources().stream())
                .mapToLong(kind -> (long) kind.slotLevel() * kind.max())
                .sum();
        if (slotLevels > 0) {
            double slots = share(sums.slotLevelsBefore, slotLevels * sums.times);
            handicaps.add(
                    new Handicap(new LossReason(Kind.SLOTS_SPENT, "", "", slots, 0), WEIGHT_OF_SLOTS * (1 - slots)));
        }
    }

    private void addWounds(List<LossReason> reasons) {
        NamedAmounts wounds = sums.get(Account.WOUNDS);
        wounds.largest()
                .filter(most -> most.amount() > 0)
                .ifPresent(most -> reasons.add(new LossReason(
                        Kind.DAMAGE,
                        most.who(),
                        most.what(),
                        share(most.amount(), wounds.total()),
                        each(most.amount()))));
        sums.get(Account.FIRST_DOWN)
                .largest()
                .filter(first -> party.size() > 1 && each(first.amount()) >= Math.min(0.75, 2.0 / party.size()))
                .ifPresent(first -> reasons.add(new LossReason(
                        Kind.FIRST_DOWN,
                        first.who(),
                        "",
                        each(first.amount()),
                        (double) sums.get(Account.FIRST_DOWN_ROUND).of(first.who(), "") / first.amount())));
    }

    private void weigh(LossReason reason) {
        weigh(reason, 0);
    }

    private void weigh(LossReason reason, double usual) {
        handicaps.add(new Handicap(reason, excess(reason, usual)));
    }

    private static double excess(LossReason reason, double usual) {
        return (reason.share() - usual) / (1 - usual);
    }

    /** A sum, for each fight. */
    private double each(long sum) {
        return (double) sum / sums.times;
    }

    private static double share(long part, long whole) {
        return whole == 0 ? 0 : Math.min(1, (double) part / whole);
    }
}
