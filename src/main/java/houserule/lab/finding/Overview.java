package houserule.lab.finding;

import houserule.lab.play.FailedRun;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The odds of several scenarios, each played by itself on the same seed.
 *
 * @param rows if partial, only for the first of them
 */
public record Overview(long seed, List<Row> rows, boolean partial) implements Finding {
    /**
     * One scenario.
     *
     * @param odds null if the scenario is faulty
     * @param problems what is wrong with it then
     * @param failure the run in which a rule went wrong, if that is its fault
     */
    public record Row(
            Path file,
            @Nullable ScenarioOdds odds,
            List<String> problems,
            @Nullable FailedRun failure) {}

    public List<ScenarioOdds> played() {
        return rows.stream().flatMap(row -> Stream.ofNullable(row.odds())).toList();
    }

    public List<Row> faulty() {
        return rows.stream().filter(row -> row.odds() == null).toList();
    }
}
