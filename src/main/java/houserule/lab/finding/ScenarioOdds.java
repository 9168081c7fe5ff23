package houserule.lab.finding;

import houserule.lab.play.LoadedScenario;
import houserule.lab.stats.Estimate;
import houserule.lab.stats.Metric;
import houserule.scenario.Scenario;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SortedMap;

/**
 * What a batch of one scenario came to.
 *
 * @param figures none about fights, if the scenario has none
 * @param fights those that some run came to
 * @param fired times in a run, for each house rule in play
 * @param partyConditions the share of runs in which anyone in the party had each
 */
public record ScenarioOdds(
        LoadedScenario subject,
        long seed,
        long runs,
        boolean partial,
        Map<Metric, Estimate> figures,
        Deaths deaths,
        List<CreatureOdds> creatures,
        List<FightOdds> fights,
        Map<String, Estimate> fired,
        SortedMap<String, Estimate> partyConditions,
        NotableRuns notable,
        List<String> notes)
        implements Finding {
    public Scenario scenario() {
        return subject.scenario();
    }

    public Estimate get(Metric figure) {
        return Objects.requireNonNull(figures.get(figure));
    }

    /** A figure's mean, or 0 for one about fights where there are none. */
    public double mean(Metric figure) {
        return figures.getOrDefault(figure, Estimate.ZERO).mean();
    }

    /** How many times the party flees a fight, in a run. */
    public double retreats() {
        return fights.stream()
                        .mapToDouble(fight -> fight.retreatRate().mean() * fight.timesFought())
                        .sum()
                / runs;
    }

    /** The share of runs in which anyone in the party had a condition. */
    public double shareWith(String condition) {
        return partyConditions.getOrDefault(condition, Estimate.ZERO).mean();
    }
}
