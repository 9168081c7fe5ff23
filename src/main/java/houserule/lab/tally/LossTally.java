package houserule.lab.tally;

import houserule.combat.Outcome;
import houserule.game.state.FightLedger;
import houserule.game.state.FightLedger.Account;
import houserule.game.state.FightLedger.Count;
import houserule.game.state.NamedAmounts;
import houserule.session.FightResult;
import java.util.Arrays;

/** The ledgers of the times that the party didn't win a fight, added up. {@link LossReading} says what stands out in them. */
final class LossTally {
    private static final Count[] COUNTS = Count.values();
    private static final Account[] ACCOUNTS = Account.values();

    private final long[] counts = new long[COUNTS.length];
    private final NamedAmounts[] accounts = new NamedAmounts[ACCOUNTS.length];
    long times;

    /** The times that it was beaten or fled, and that the fight was still on at the limit of rounds. */
    long outfought;

    long outOfRounds;
    long hpBefore;
    long maxHpBefore;
    long slotLevelsBefore;
    long enemyHpLeft;

    LossTally() {
        Arrays.setAll(accounts, i -> new NamedAmounts());
    }

    void add(FightResult fight, int maxRounds) {
        times++;
        if (fight.outcome() == Outcome.DRAW && fight.rounds() >= maxRounds && !fight.retreated()) {
            outOfRounds++;
        } else if (fight.outcome() != Outcome.MISSED) {
            outfought++;
        }
        hpBefore += fight.before().hp();
        maxHpBefore += fight.before().maxHp();
        slotLevelsBefore += fight.before().slotLevels();
        enemyHpLeft += fight.enemyHpLeft();
        FightLedger ledger = fight.ledger();
        for (int i = 0; i < COUNTS.length; i++) {
            counts[i] += ledger.get(COUNTS[i]);
        }
        for (int i = 0; i < ACCOUNTS.length; i++) {
            NamedAmounts amounts = ledger.get(ACCOUNTS[i]);
            if (amounts != null) {
                accounts[i].addAll(amounts);
            }
        }
    }

    void addAll(LossTally later) {
        times += later.times;
        outfought += later.outfought;
        outOfRounds += later.outOfRounds;
        hpBefore += later.hpBefore;
        maxHpBefore += later.maxHpBefore;
        slotLevelsBefore += later.slotLevelsBefore;
        enemyHpLeft += later.enemyHpLeft;
        Arrays.setAll(counts, i -> counts[i] + later.counts[i]);
        for (int i = 0; i < accounts.length; i++) {
            accounts[i].addAll(later.accounts[i]);
        }
    }

    long get(Count count) {
        return counts[count.ordinal()];
    }

    NamedAmounts get(Account account) {
        return accounts[account.ordinal()];
    }
}
