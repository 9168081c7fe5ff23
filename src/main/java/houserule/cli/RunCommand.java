package houserule.cli;

import houserule.game.log.Log;
import houserule.game.log.LogEntry;
import houserule.input.BadInput;
import houserule.input.Place;
import houserule.lab.play.FailedRun;
import houserule.lab.play.LoadedScenario;
import houserule.lab.play.ScenarioLoader;
import houserule.report.Block;
import houserule.report.Html;
import houserule.report.Json;
import houserule.report.Report;
import houserule.report.RunJson;
import houserule.report.RunStory;
import houserule.report.Text;
import houserule.session.PartyFile;
import houserule.session.SavedParty;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "run", description = "Play a scenario once, and tell the story.")
final class RunCommand extends ScenarioTask {
    private static final int LINES_BEFORE_FAILURE = 20;

    @Option(names = "--replay", paramLabel = "K", description = "Play run K of the batch with this --seed. Default: 1.")
    private int number = 1;

    @Option(names = "--explain", description = "Also show which rule fired on which event.")
    private boolean explain;

    @Option(names = "--brief", description = "Tell it in one line a turn, without the dice.")
    private boolean brief;

    @Option(names = "--save-party", paramLabel = "FILE", description = "Write the party as the run left it.")
    private @Nullable Path saveParty;

    @Override
    int perform(ScenarioLoader loader) {
        if (number < 1) {
            throw new BadInput(Place.of("--replay"), "there is no run " + number + ". Runs count from 1.");
        } else if (brief && explain) {
            throw new BadInput(Place.of("--brief"), "this leaves out what --explain adds. Keep one of them.");
        } else if (watch && saveParty != null) {
            throw new BadInput(
                    Place.of("--save-party"),
                    "this doesn't go with --watch, which would write the party over at each save.");
        }
        checkOutput("--html", html, false);
        checkOutput("--save-party", saveParty, true);
        LoadedScenario loaded = loader.load(request(scenario));
        if (saveParty != null) {
            checkReplaceable(saveParty, loaded);
        }
        RunStory story = tell(loaded);
        // First, so that nothing that goes wrong with the story can cost the party.
        save(saveParty, () -> SavedParty.yaml(loaded.scenario(), story.run()));
        Supplier<Report> report = brief ? story::briefReport : story::report;
        terminal()
                .print(
                        json
                                ? out -> Json.write(brief ? RunJson.withBrief(story) : RunJson.of(story), out)
                                : out -> Text.write(report.get(), out));
        save(html, out -> Html.write(report.get(), out));

        story.unmet().forEach(unmet -> terminal().warn(unmet.toString()));
        return story.unmet().isEmpty() ? DONE : UNMET;
    }

    private void checkReplaceable(Path file, LoadedScenario loaded) {
        Place place = Place.of("--save-party " + file);
        if (html != null
                && html.toAbsolutePath()
                        .normalize()
                        .equals(file.toAbsolutePath().normalize())) {
            throw new BadInput(place, "--html names the same file. Give each its own.");
        }
        PartyFile.checkReplaceable(file, loaded.scenario(), place);
    }

    /** If a rule goes wrong, the story so far goes to standard error: it shows what led there, but is no result. */
    private RunStory tell(LoadedScenario subject) {
        Deque<LogEntry> latest = new ArrayDeque<>();
        try {
            return new RunStory(
                    subject,
                    subject.play(seed(), number, explain ? Log.Telling.EXPLAINED : Log.Telling.STORY, entry -> {
                        latest.add(entry);
                        if (latest.size() > LINES_BEFORE_FAILURE) {
                            latest.remove();
                        }
                    }));
        } catch (FailedRun e) {
            if (!latest.isEmpty()) {
                terminal().warn("The last that happened:\n" + Text.of(List.of(new Block.Story(List.copyOf(latest)))));
            }
            throw e;
        }
    }
}
