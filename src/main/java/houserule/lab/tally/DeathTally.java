package houserule.lab.tally;

import houserule.combat.Outcome;
import houserule.lab.finding.Deaths;
import houserule.lab.stats.Estimate;
import houserule.lab.stats.Metric;
import houserule.lab.stats.RunMetrics;
import houserule.scenario.Scenario;
import houserule.session.FightResult;
import houserule.session.Run;

/** Counts runs with a death by how the fight went in which it came. */
final class DeathTally {
    private final boolean ofPcs;
    private long inWins;
    private long inWipes;
    private long inOthers;
    private long outside;

    DeathTally(Scenario scenario) {
        ofPcs = scenario.roster().stream()
                .anyMatch(who -> who.pc() && who.role().friendly());
    }

    void add(Run played, RunMetrics reading) {
        if (reading.get(ofPcs ? Metric.ANY_DEATH_RATE : Metric.PARTY_DEATH_RATE) == 0) {
            return;
        }
        boolean win = false;
        boolean wipe = false;
        boolean other = false;
        for (int i = 0; i < played.fights().size(); i++) {
            FightResult fight = played.fights().get(i);
            if (ofPcs ? fight.ledger().pcDied() : fight.ledger().memberDied()) {
                win |= fight.outcome() == Outcome.WIN;
                wipe |= fight.outcome() == Outcome.LOSS;
                other |= fight.outcome() == Outcome.DRAW || fight.outcome() == Outcome.MISSED;
            }
        }
        inWins += win ? 1 : 0;
        inWipes += wipe ? 1 : 0;
        inOthers += other ? 1 : 0;
        outside += win || wipe || other ? 0 : 1;
    }

    void addAll(DeathTally later) {
        inWins += later.inWins;
        inWipes += later.inWipes;
        inOthers += later.inOthers;
        outside += later.outside;
    }

    Deaths deaths(long runs) {
        return new Deaths(rate(inWins, runs), rate(inWipes, runs), rate(inOthers, runs), rate(outside, runs));
    }

    private static Estimate rate(long times, long runs) {
        return Estimate.rate((double) times / runs, runs);
    }
}
