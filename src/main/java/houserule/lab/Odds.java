package houserule.lab;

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
public record Odds(
        Subject subject,
        long seed,
        long runs,
        boolean partial,
        Map<Figure, Estimate> figures,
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

    public Estimate get(Figure figure) {
        return Objects.requireNonNull(figures.get(figure));
    }

    /** A figure's mean, or 0 for one about fights where there are none. */
    public double mean(Figure figure) {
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
