package houserule.web;

import houserule.game.log.Log;
import houserule.game.log.LogEntry;
import houserule.input.BadInput;
import houserule.input.Place;
import houserule.lab.play.LoadedScenario;
import houserule.lab.play.ScenarioLoader;
import houserule.scenario.ScenarioRequest;
import houserule.session.Table;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * A moment of a real run in which a rule fired. Both versions of a run meet the same luck, so their stories are the same
 * until the rule makes a difference.
 *
 * @param line where {@code with} starts in the run's log
 * @param without how the run goes on without the rule; empty if that is no different, or took another course earlier
 */
record RuleSighting(long run, int line, List<String> before, List<String> with, List<String> without) {
    private static final int LINES_BEFORE = 2;
    private static final int LINES_AFTER = 4;
    private static final int MOST_TOLD = 20;

    /** The rule is the one that the desk is trying. */
    record Asked(EditorState desk, long seed, long runs) {}

    static RuleSighting find(Asked asked, CampaignFolder folder) {
        ScenarioLoader loader = asked.desk.loader(folder);
        ScenarioRequest request = asked.desk.request(folder);
        LoadedScenario with = loader.load(request);
        LoadedScenario without = loader.load(request.withoutRule(asked.desk.trying()));
        int rule = with.scenario().rules().indexOf(asked.desk.trying());
        Table table = new Table(with.scenario());
        RuleSighting first = null;
        int told = 0;
        for (long run = 1;
                rule >= 0 && told < MOST_TOLD && run <= Math.min(asked.runs, RunSearch.MOST_SEARCHED);
                run++) {
            if (with.play(table, asked.seed, run).firings()[rule] > 0) {
                told++;
                RuleSighting seen = tell(table, without, rule, asked.seed, run);
                if (!seen.without.isEmpty()) {
                    return seen;
                }
                first = first == null ? seen : first;
            }
        }
        if (first == null) {
            throw new BadInput(Place.of(""), "It fired in none of these runs.");
        }
        return first;
    }

    private static RuleSighting tell(Table table, LoadedScenario without, int rule, long seed, long run) {
        List<String> story = new ArrayList<>();
        int[] unfired = {0};
        table.play(seed, run, Log.Telling.STORY, (entry, game) -> {
            story.add(entry.text());
            unfired[0] = game.firings()[rule] == 0 ? story.size() : unfired[0];
        });
        List<String> other = without.play(seed, run, Log.Telling.STORY, entry -> {}).log().stream()
                .map(LogEntry::text)
                .toList();
        int parting = Arrays.mismatch(story.toArray(), other.toArray());
        int line = Math.max(parting, unfired[0]);
        return new RuleSighting(
                run,
                line,
                lines(story, line - LINES_BEFORE, line),
                lines(story, line, line + LINES_AFTER),
                parting == line ? lines(other, line, line + LINES_AFTER) : List.of());
    }

    private static List<String> lines(List<String> story, int from, int to) {
        return story.subList(Math.max(0, from), Math.min(story.size(), to));
    }
}
