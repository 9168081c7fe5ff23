package houserule.cli;

import houserule.campaign.NewCampaign;
import houserule.campaign.ScenarioFiles;
import houserule.input.CampaignPaths;
import houserule.input.Edition;
import houserule.lab.play.ScenarioLoader;
import houserule.report.Block;
import houserule.report.Formatting;
import houserule.report.ReplayCommands;
import houserule.report.Text;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(name = "init", description = "Start a campaign folder, with house rules and scenarios to edit.")
final class InitCommand extends Task {
    @Parameters(paramLabel = "DIR", description = "It is made if need be. No file in it is written over.")
    private Path folder = Path.of("");

    @Mixin
    EditionOption edition = new EditionOption();

    @Override
    List<CampaignPaths> campaigns() {
        return List.of(CampaignPaths.at(folder));
    }

    @Override
    int perform(ScenarioLoader loader) {
        NewCampaign started = NewCampaign.start(folder, edition.asked().orElse(Edition.usual()));
        List<Block> blocks = new ArrayList<>(List.of(new Block.Paragraph(
                "Wrote " + Formatting.count(started.written().size(), "file") + " in " + folder + ".")));
        if (!started.kept().isEmpty()) {
            blocks.add(new Block.Heading("Kept as they were"));
            blocks.add(new Block.Bullets(
                    started.kept().stream().map(Path::toString).toList()));
        }
        Path scenarios = folder.resolve(ScenarioFiles.USUAL_FOLDER);
        String example = ScenarioFiles.under(scenarios, "yaml").stream()
                .filter(ScenarioFiles::hasSteps)
                .min(Comparator.comparingInt(Path::getNameCount))
                .map(file -> ScenarioFiles.USUAL_FOLDER
                        .resolve(scenarios.relativize(file))
                        .toString())
                .orElse("SCENARIO");
        ReplayCommands replay = terminal().replay();
        Map<String, String> next = new LinkedHashMap<>();
        next.put("Read one run", replay.elsewhere("run", example));
        next.put("Get the odds", replay.elsewhere("sim", example));
        next.put("List the rules", replay.elsewhere("list", "rules"));
        blocks.add(new Block.Heading("Go into that folder, and then"));
        blocks.add(new Block.Commands(next));
        terminal().print(Text.of(blocks));
        return DONE;
    }
}
