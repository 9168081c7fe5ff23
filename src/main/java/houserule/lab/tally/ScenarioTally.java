package houserule.lab.tally;

import houserule.game.log.RuleUse;
import houserule.game.state.Combatant;
import houserule.lab.finding.ScenarioOdds;
import houserule.lab.play.LoadedScenario;
import houserule.lab.play.Notices;
import houserule.lab.stats.Estimate;
import houserule.lab.stats.Metric;
import houserule.lab.stats.RunMetrics;
import houserule.lab.stats.RunningSums;
import houserule.lab.stats.SumsByName;
import houserule.scenario.Scenario;
import houserule.session.FightResult;
import houserule.session.Run;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The sums over some runs of one scenario. Its size doesn't depend on how many there are. */
public final class ScenarioTally {
    private final LoadedScenario subject;
    private final RunningSums[] figures = RunningSums.row(Metric.COUNT);
    private final RunningSums[] firings;
    private final CreatureTally[] creatures;
    private final FightTally[] fights;
    private final SumsByName conditions = new SumsByName();
    private final SumsByName notices = new SumsByName();
    private final RuleUse ruleUse = new RuleUse();
    private final RunPicker picker = new RunPicker();
    private final DeathTally deaths;
    private long runs;

    ScenarioTally(LoadedScenario subject) {
        this.subject = subject;
        Scenario scenario = subject.scenario();
        deaths = new DeathTally(scenario);
        firings = RunningSums.row(scenario.rules().size());
        creatures = new CreatureTally[scenario.roster().size()];
        Arrays.setAll(creatures, slot -> new CreatureTally());
        fights = new FightTally[scenario.fights().size()];
        Arrays.setAll(fights, index -> new FightTally(scenario.fights().get(index)));
    }

    public RunMetrics add(Run played, long run) {
        runs++;
        RunMetrics reading = new RunMetrics(played, run);
        for (int i = 0; i < figures.length; i++) {
            figures[i].add(reading.figures()[i]);
        }
        ruleUse.addAll(played.ruleUse());
        int[] fired = played.firings();
        for (int i = 0; i < firings.length; i++) {
            firings[i].add(fired[i]);
        }
        for (int i = 0; i < played.fights().size(); i++) {
            FightResult fight = played.fights().get(i);
            fights[fight.fight()].add(fight, run);
        }
        for (int i = played.creatures().size() - 1; i >= 0; i--) {
            Combatant creature = played.creatures().get(i);
            if (creature.identity().slot() >= 0) {
                creatures[creature.identity().slot()].see(creature, run);
            }
        }
        for (CreatureTally creature : creatures) {
            creature.endRun();
        }
        for (int i = 0; i < reading.conditions().size(); i++) {
            conditions.add(reading.conditions().get(i), 1, run);
        }
        for (String notice : Notices.of(played)) {
            notices.add(notice, 1, run);
        }
        deaths.add(played, reading);
        picker.add(played, reading);
        return reading;
    }

    public void addAll(ScenarioTally later) {
        runs += later.runs;
        RunningSums.addAll(figures, later.figures);
        RunningSums.addAll(firings, later.firings);
        for (int i = 0; i < creatures.length; i++) {
            creatures[i].addAll(later.creatures[i]);
        }
        for (int i = 0; i < fights.length; i++) {
            fights[i].addAll(later.fights[i]);
        }
        conditions.addAll(later.conditions);
        notices.addAll(later.notices);
        ruleUse.addAll(later.ruleUse);
        deaths.addAll(later.deaths);
        picker.addAll(later.picker);
    }

    public Estimate estimate(Metric figure) {
        RunningSums sums = figures[figure.ordinal()];
        return figure.isRate() ? sums.rate(runs) : sums.mean(runs);
    }

    public ScenarioOdds odds(long seed, boolean partial) {
        Scenario scenario = subject.scenario();
        Map<Metric, Estimate> estimates = new EnumMap<>(Metric.class);
        Metric.of(scenario).forEach(figure -> estimates.put(figure, estimate(figure)));
        Map<String, Estimate> fired = new LinkedHashMap<>();
        for (int i = 0; i < firings.length; i++) {
            fired.put(scenario.rules().get(i), firings[i].mean(runs));
        }
        SortedMap<String, Estimate> had = conditions.estimates(count -> count.rate(runs));
        return new ScenarioOdds(
                subject,
                seed,
                runs,
                partial,
                estimates,
                deaths.deaths(runs),
                IntStream.range(0, creatures.length)
                        .mapToObj(slot -> creatures[slot].odds(
                                scenario.roster().get(slot),
                                runs,
                                !scenario.fights().isEmpty()))
                        .toList(),
                IntStream.range(0, fights.length)
                        .filter(i -> fights[i].wasFought())
                        .mapToObj(i -> fights[i].odds(scenario, runs))
                        .toList(),
                fired,
                had,
                picker.pick(estimates, had),
                notes(partial));
    }

    private List<String> notes(boolean partial) {
        Scenario scenario = subject.scenario();
        List<String> notes = new ArrayList<>();
        if (partial) {
            notes.add("This result is partial: it was stopped after " + Notices.runs(runs) + ".");
        }
        if (runs < 30) {
            notes.add("With only " + Notices.runs(runs) + ", the intervals of averages can be far too narrow.");
        }
        notes.addAll(scenario.notes());
        notices.estimates(count -> count.rate(runs))
                .forEach((notice, share) -> notes.add(Notices.often(notice, Math.round(share.mean() * runs), runs)));
        notes.addAll(Notices.ofIdleRules(scenario, rule -> !firings[rule].isZero(), ruleUse));
        for (int i = 0; i < fights.length; i++) {
            if (!fights[i].wasFought()) {
                notes.add("No run came to the fight of step "
                        + scenario.fights().get(i).step() + ".");
            }
        }
        if (scenario.roster().stream().noneMatch(who -> who.pc() && who.role().friendly())) {
            notes.add("Nobody in the party is a PC, so the rates of PC deaths and knock-outs are 0 whatever happens.");
        }
        if (notices.overflowed() || Stream.of(creatures).anyMatch(CreatureTally::overflowed)) {
            notes.add("Only the first " + SumsByName.MOST_NAMES + " kinds of condition, counter and note are counted.");
        }
        return notes;
    }
}
