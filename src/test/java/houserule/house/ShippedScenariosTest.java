package houserule.house;

import static org.assertj.core.api.Assertions.assertThat;

import houserule.Play;
import houserule.game.log.Log;
import houserule.scenario.Scenario;
import houserule.scenario.ScenarioRequest;
import houserule.session.Run;
import houserule.session.Table;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class ShippedScenariosTest {
    private static ScenarioRequest shipped(String name) {
        return ScenarioRequest.of(Path.of("scenarios", name + ".yaml"));
    }

    private static Scenario load(ScenarioRequest request) {
        return Scenario.load(request, Play.rules());
    }

    private static Set<String> rulesThatFire(Scenario scenario, int runs) {
        Table table = new Table(scenario);
        Set<String> fired = new TreeSet<>();
        for (int run = 1; run <= runs; run++) {
            int[] firings = table.play(1, run, Log.Telling.SILENT).firings();
            IntStream.range(0, firings.length)
                    .filter(rule -> firings[rule] > 0)
                    .forEach(rule -> fired.add(scenario.rules().get(rule)));
        }
        return fired;
    }

    static List<String> examples() {
        return Play.rules().exampleRules();
    }

    @ParameterizedTest
    @MethodSource("examples")
    void anExamplesScenarioPassesOnAnySeedAndNeedsItsRule(String rule) {
        Scenario scenario = load(shipped("examples/" + rule));
        IntStream.rangeClosed(1, 20).forEach(seed -> Play.of(scenario, seed).assertExpectations());
        Run without =
                Play.of(load(shipped("examples/" + rule).withoutRule(rule)), 1).run();
        assertThat(without.expectations()).anyMatch(expectation -> !expectation.met());
    }

    @Test
    void theStoriesFireEveryHouseRuleBetweenThem() {
        Set<String> fired = new TreeSet<>();
        for (String story : List.of("tavern-night", "adventuring-day", "week-in-the-wilds", "long-life")) {
            fired.addAll(rulesThatFire(load(shipped(story)), 15));
        }
        assertThat(fired).containsExactlyInAnyOrderElementsOf(Play.rules().houseRules());
    }

    @Test
    void allTheRulesAndExamplesPlayTogether() {
        ScenarioRequest request = shipped("adventuring-day");
        for (String example : examples()) {
            request = request.withRule(example);
        }
        assertThat(rulesThatFire(load(request), 20)).contains("fatigue", "flanking", "fumbles", "morale", "cleave");
    }
}
