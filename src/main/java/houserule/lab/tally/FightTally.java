package houserule.lab.tally;

import houserule.combat.Outcome;
import houserule.lab.finding.FightOdds;
import houserule.lab.stats.Estimate;
import houserule.lab.stats.RunningSums;
import houserule.scenario.FightStep;
import houserule.scenario.Scenario;
import houserule.session.FightResult;
import houserule.session.PartyState;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** What came of one of a scenario's fights. */
final class FightTally {
    private static final int MOST_ROUNDS = FightOdds.MOST_ROUNDS;
    private static final int PARTY_FIGURES = 6;

    private final long[] outcomes = new long[Outcome.values().length];
    private final RunningSums rounds = new RunningSums();
    private final RunningSums[] before = RunningSums.row(PARTY_FIGURES);
    private final RunningSums[] after = RunningSums.row(PARTY_FIGURES);
    private final long[] lengths = new long[MOST_ROUNDS + 1];
    /** Each round's change, so that a fight that is over needs no more entries. */
    private final long[] partyHp = new long[MOST_ROUNDS + 1];

    private final long[] enemyHp = new long[MOST_ROUNDS + 1];
    private final LossTally losses = new LossTally();
    private final FightStep step;
    private long fought;
    private long retreats;
    private long withDeath;
    private long withDrop;
    private long reached;
    private long lastRun;

    FightTally(FightStep step) {
        this.step = step;
    }

    void add(FightResult fight, long run) {
        if (fight.outcome() != Outcome.WIN && fight.ledger().isKept()) {
            losses.add(fight, step.plan().maxRounds());
        }
        fought++;
        reached += run == lastRun ? 0 : 1;
        lastRun = run;
        outcomes[fight.outcome().ordinal()]++;
        retreats += fight.retreated() && fight.outcome() == Outcome.DRAW ? 1 : 0;
        withDeath += fight.after().pcDeaths() > fight.before().pcDeaths() ? 1 : 0;
        withDrop += fight.after().pcDrops() > fight.before().pcDrops() ? 1 : 0;
        rounds.add(fight.rounds());
        lengths[Math.min(fight.rounds(), MOST_ROUNDS)]++;
        add(before, fight.before());
        add(after, fight.after());
        addChanges(partyHp, fight.partyHp());
        addChanges(enemyHp, fight.enemyHp());
    }

    private static void add(RunningSums[] sums, PartyState party) {
        sums[0].add(party.hp());
        sums[1].add(party.maxHp());
        sums[2].add(party.slotLevels());
        sums[3].add(party.exhaustion());
        sums[4].add(party.standing());
        sums[5].add(party.dead());
    }

    private static void addChanges(long[] changes, int[] hp) {
        for (int round = 0; round < Math.min(hp.length, changes.length); round++) {
            changes[round] += hp[round] - (round == 0 ? 0 : hp[round - 1]);
        }
    }

    void addAll(FightTally other) {
        fought += other.fought;
        losses.addAll(other.losses);
        reached += other.reached;
        retreats += other.retreats;
        withDeath += other.withDeath;
        withDrop += other.withDrop;
        rounds.addAll(other.rounds);
        RunningSums.addAll(before, other.before);
        RunningSums.addAll(after, other.after);
        addAll(outcomes, other.outcomes);
        addAll(lengths, other.lengths);
        addAll(partyHp, other.partyHp);
        addAll(enemyHp, other.enemyHp);
    }

    private static void addAll(long[] sums, long[] other) {
        Arrays.setAll(sums, i -> sums[i] + other[i]);
    }

    boolean wasFought() {
        return fought > 0;
    }

    FightOdds odds(Scenario scenario, long runs) {
        int longest = MOST_ROUNDS;
        while (lengths[longest] == 0) {
            longest--;
        }
        return new FightOdds(
                step,
                Estimate.rate((double) reached / runs, runs),
                fought,
                rate(outcomes[Outcome.WIN.ordinal()]),
                rate(outcomes[Outcome.DRAW.ordinal()]),
                rate(outcomes[Outcome.LOSS.ordinal()] + outcomes[Outcome.MISSED.ordinal()]),
                rate(outcomes[Outcome.MISSED.ordinal()]),
                rate(retreats),
                rate(withDeath),
                rate(withDrop),
                rounds.mean(fought, reached),
                party(before),
                party(after),
                means(lengths, longest),
                means(running(partyHp), longest),
                means(running(enemyHp), longest),
                LossReading.of(losses, fought - outcomes[Outcome.WIN.ordinal()], scenario));
    }

    private Estimate rate(long times) {
        return Estimate.rate((double) times / fought, reached);
    }

    private FightOdds.Party party(RunningSums[] sums) {
        List<Estimate> means =
                Stream.of(sums).map(sum -> sum.mean(fought, reached)).toList();
        return new FightOdds.Party(means.get(0), means.get(1), means.get(2), means.get(3), means.get(4), means.get(5));
    }

    private static long[] running(long[] changes) {
        long[] sums = changes.clone();
        Arrays.parallelPrefix(sums, Long::sum);
        return sums;
    }

    private List<Double> means(long[] sums, int last) {
        return Arrays.stream(sums, 0, last + 1)
                .mapToObj(sum -> (double) sum / fought)
                .toList();
    }
}
