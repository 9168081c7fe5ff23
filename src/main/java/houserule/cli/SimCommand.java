package houserule.cli;

import houserule.campaign.ScenarioFiles;
import houserule.input.BadInput;
import houserule.input.CampaignPaths;
import houserule.input.Place;
import houserule.lab.Lab;
import houserule.lab.finding.Finding;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
        name = "sim",
        description = {
            "Play a scenario many times, and give the odds.",
            "With a folder or several files, give one row for each scenario."
        })
final class SimCommand extends BatchTask {
    static final int USUAL_RUNS = 10_000;

    @Parameters(index = "1..*", paramLabel = "MORE", description = "More scenarios, or folders of them.")
    private List<Path> more = new ArrayList<>();

    @Override
    List<Path> inputs() {
        return Stream.concat(Stream.of(scenario), more.stream()).toList();
    }

    private boolean isOne() {
        return more.isEmpty() && !Files.isDirectory(scenario);
    }

    @Override
    Finding ask(Lab lab) {
        if (isOne()) {
            return lab.sim(request(scenario));
        }
        List<Path> files = ScenarioFiles.scenarios(inputs());
        if (files.isEmpty()) {
            throw new BadInput(
                    Place.of(scenario.toString()),
                    "there is no scenario in it. A scenario is a .yaml file with a party, and enemies or steps.");
        }
        warnOfUnreadRules(
                files.stream().map(file -> CampaignPaths.of(file, rulesDir)).toList());
        return lab.overview(files.stream().map(this::request).toList());
    }

    @Override
    int usualRuns() {
        return isOne() ? USUAL_RUNS : super.usualRuns();
    }
}
