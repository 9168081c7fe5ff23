package houserule.session;

import static org.assertj.core.api.Assertions.assertThat;

import houserule.Play;
import houserule.game.log.Log;
import houserule.scenario.Scenario;
import houserule.scenario.ScenarioRequest;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class DeterminismTest {
    static List<Path> scenarios() throws IOException {
        try (Stream<Path> bench = Files.list(Path.of("bench"));
                Stream<Path> stories = Files.list(Path.of("scenarios"))) {
            return Stream.concat(bench, stories)
                    .filter(file -> file.toString().endsWith(".yaml"))
                    .sorted()
                    .toList();
        }
    }

    private static List<Object> outcome(Run run) {
        return List.of(
                run.creatures().stream().map(CreatureState::of).toList(),
                run.fights().stream().map(FightResult::rounds).toList(),
                Arrays.toString(run.firings()),
                run.notices());
    }

    /** The slow table loads every rule and hears every event, and plays its runs in another order. */
    @ParameterizedTest
    @MethodSource("scenarios")
    void aRunIsTheSameWithOrWithoutShortcutsAStoryOrEarlierRuns(Path file) {
        Table quick = new Table(Scenario.load(ScenarioRequest.of(file), Play.rules(), true));
        Table slow = new Table(Scenario.load(ScenarioRequest.of(file), Play.rules(), false));
        List<Run> told = LongStream.rangeClosed(1, 5)
                .mapToObj(run -> quick.play(9, run, Log.Telling.STORY, new Invariants()))
                .toList();
        for (int run = told.size(); run >= 1; run--) {
            assertThat(slow.play(9, run, Log.Telling.STORY).log())
                    .isEqualTo(told.get(run - 1).log());
            assertThat(outcome(quick.play(9, run, Log.Telling.SILENT))).isEqualTo(outcome(told.get(run - 1)));
        }
        assertThat(told.get(0).log()).isNotEqualTo(told.get(1).log());
    }
}
