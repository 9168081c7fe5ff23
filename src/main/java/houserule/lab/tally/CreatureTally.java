package houserule.lab.tally;

import houserule.game.block.Identity;
import houserule.game.block.Role;
import houserule.game.state.Combatant;
import houserule.game.state.Fate;
import houserule.game.state.NamedAmounts;
import houserule.game.state.Toll;
import houserule.lab.finding.CreatureOdds;
import houserule.lab.stats.Estimate;
import houserule.lab.stats.RunMetrics;
import houserule.lab.stats.RunningSums;
import houserule.lab.stats.SumsByName;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SortedMap;
import java.util.stream.LongStream;

/** What befell one creature of the roster. In a repeated fight it appears several times in a run. */
final class CreatureTally {
    private final RunningSums dealt = new RunningSums();
    private final RunningSums taken = new RunningSums();
    private final SumsByName conditions = new SumsByName();
    private final SumsByName counters = new SumsByName();
    private final SumsByName killers = new SumsByName();
    private final UsageTally usage = new UsageTally();
    private final long[] fates = new long[Fate.values().length];
    private final NamedAmounts leftIn = new NamedAmounts();
    private long appearances;
    private long deaths;
    private long knockouts;

    private long dealtNow;
    private long takenNow;
    private boolean seenNow;
    private boolean diedNow;
    private boolean droppedNow;

    /** Notes an appearance. The latest comes first, so that its counters are the ones kept. */
    void see(Combatant creature, long run) {
        Toll toll = creature.toll();
        seenNow = true;
        appearances++;
        usage.see(creature);
        Fate fate = creature.isDead() ? Fate.DIED : Objects.requireNonNullElse(toll.fate(), Fate.STILL_FIGHTING);
        fates[fate.ordinal()]++;
        if (fate == Fate.HELPLESS && !toll.leftIn().isEmpty()) {
            leftIn.add("", toll.leftIn(), 1);
        }
        dealtNow += toll.damageDealt();
        takenNow += toll.damageTaken();
        droppedNow |= toll.drops() > 0;
        if (RunMetrics.died(creature)) {
            diedNow = true;
            String killer = creature.role().friendly() ? toll.killedBy() : null;
            if (killer != null) {
                killers.add(killer, 1, run);
            }
        }
        List<String> had = creature.effects().everHad();
        for (int i = 0; i < had.size(); i++) {
            conditions.add(had.get(i), 1, run);
        }
        if (!creature.resources().counters().isEmpty()) {
            creature.resources().counters().forEach((name, value) -> counters.add(name, value, run));
        }
    }

    void endRun() {
        dealt.add((double) dealtNow);
        taken.add((double) takenNow);
        deaths += diedNow ? 1 : 0;
        knockouts += droppedNow ? 1 : 0;
        fates[Fate.NEVER_CAME.ordinal()] += seenNow ? 0 : 1;
        seenNow = false;
        dealtNow = 0;
        takenNow = 0;
        diedNow = false;
        droppedNow = false;
    }

    void addAll(CreatureTally other) {
        dealt.addAll(other.dealt);
        taken.addAll(other.taken);
        conditions.addAll(other.conditions);
        counters.addAll(other.counters);
        killers.addAll(other.killers);
        leftIn.addAll(other.leftIn);
        usage.addAll(other.usage);
        Arrays.setAll(fates, i -> fates[i] + other.fates[i]);
        appearances += other.appearances;
        deaths += other.deaths;
        knockouts += other.knockouts;
    }

    boolean overflowed() {
        return conditions.overflowed() || counters.overflowed();
    }

    CreatureOdds odds(Identity who, long runs, boolean anyFight) {
        SortedMap<String, Estimate> had = conditions.estimates(count -> count.rate(runs));
        boolean fought = anyFight && appearances > 0 && who.role() != Role.NPC;
        return new CreatureOdds(
                who,
                Estimate.rate((double) deaths / runs, runs),
                Estimate.rate((double) knockouts / runs, runs),
                dealt.mean(runs),
                taken.mean(runs),
                had,
                counters.estimates(count -> count.mean(runs)),
                killers.estimates(count -> count.rate(runs)),
                appearances > 0,
                fought ? usage.unused(who.block(), key -> had.get(key) != null) : List.of(),
                who.role() == Role.ENEMY ? fates(runs) : Map.of(),
                leftIn.largestFirst().stream().map(NamedAmounts.Entry::what).toList());
    }

    private Map<Fate, Estimate> fates(long runs) {
        long all = LongStream.of(fates).sum();
        Map<Fate, Estimate> shares = new EnumMap<>(Fate.class);
        for (Fate fate : Fate.values()) {
            if (fates[fate.ordinal()] > 0) {
                shares.put(fate, Estimate.rate((double) fates[fate.ordinal()] / all, runs));
            }
        }
        return shares;
    }
}
