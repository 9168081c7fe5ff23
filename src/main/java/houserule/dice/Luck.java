package houserule.dice;

import houserule.input.Names;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * All the chance in one run.
 *
 * <p>A roll is a hash of the seed, the run, the roller, the purpose, the moment, and how many such rolls the moment has
 * seen. So an extra roll disturbs no other purpose, and its own only until the next round or step. That is what lets
 * two variants of a scenario be played on the same luck.
 */
public final class Luck {
    static final long GOLDEN = 0x9e3779b97f4a7c15L;

    private final long key;
    private long moment;
    private List<ForcedRoll> forced = new ArrayList<>(0);
    private List<ForcedRoll> unused = List.of();

    public Luck(long seed, long run) {
        key = mix(mix(seed + GOLDEN) + run * GOLDEN);
        moment = key;
    }

    /** The SplitMix64 finaliser. */
    static long mix(long value) {
        long z = (value ^ (value >>> 30)) * 0xbf58476d1ce4e5b9L;
        z = (z ^ (z >>> 27)) * 0x94d049bb133111ebL;
        return z ^ (z >>> 31);
    }

    /** Moves on to a round of a step. No pair may come twice in a run. */
    public void at(int step, int round) {
        moment = mix(key + (((long) step << 32) + round + 1) * GOLDEN);
    }

    long moment() {
        return moment;
    }

    /** Forces these rolls, ahead of any that an enclosing step forces, until they are made or withdrawn. */
    public void force(List<ForcedRoll> rolls) {
        if (!rolls.isEmpty()) {
            forced.addAll(0, rolls);
        }
    }

    /** Stops forcing these rolls. Those that were never made are kept as {@link #unused}. */
    public void withdraw(List<ForcedRoll> rolls) {
        for (int i = 0; i < rolls.size(); i++) {
            if (forced.remove(rolls.get(i))) {
                unused = new ArrayList<>(unused);
                unused.add(rolls.get(i));
            }
        }
    }

    public List<ForcedRoll> unused() {
        return unused;
    }

    boolean forcesAny() {
        return !forced.isEmpty();
    }

    /** Takes the next forced roll for a roller: one that names it comes before one for anybody. */
    @Nullable
    ForcedRoll take(String roller, String group, String purpose) {
        String wanted = Names.key(purpose);
        int found = -1;
        for (int i = 0; i < forced.size(); i++) {
            ForcedRoll roll = forced.get(i);
            if (roll.purpose().equals(wanted)) {
                if (roller.equals(roll.roller()) || group.equals(roll.roller())) {
                    return forced.remove(i);
                } else if (roll.roller() == null && found < 0) {
                    found = i;
                }
            }
        }
        return found < 0 ? null : forced.remove(found);
    }
}
