package houserule.cli;

import houserule.campaign.EntryKind;
import houserule.campaign.ScenarioFiles;
import houserule.campaign.Validation;
import houserule.input.CampaignPaths;
import houserule.input.Names;
import houserule.lab.play.ScenarioLoader;
import houserule.report.Block;
import houserule.report.Formatting;
import houserule.report.Json;
import houserule.report.Text;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "validate", description = "Load rules and scenarios, and report what is wrong.")
final class ValidateCommand extends WatchableTask {
    @Parameters(
            paramLabel = "PATH",
            description =
                    "Scenarios, creature files, rule files or folders. Default: the campaign's scenarios, monsters and spells.")
    private List<Path> paths = new ArrayList<>();

    @Option(names = "--json", description = JSON)
    private boolean json;

    @Override
    List<Path> inputs() {
        return !paths.isEmpty()
                ? paths
                : Stream.concat(
                                Stream.of(ScenarioFiles.USUAL_FOLDER),
                                Stream.of(EntryKind.values()).map(topic -> Path.of(Names.key(topic))))
                        .map(CampaignPaths.current(null).root()::resolve)
                        .filter(Files::isDirectory)
                        .toList();
    }

    @Override
    int perform(ScenarioLoader loader) {
        Validation found = Validation.of(inputs(), rulesDir, edition.asked().orElse(null), loader);
        found.mistakes().forEach(mistake -> terminal().warn(mistake.toString()));
        found.warnings().forEach(this::warn);
        terminal().print(json ? Json.text(Json.tree(found)) : summary(found));
        return found.mistakes().isEmpty() ? DONE : WRONG;
    }

    private static String summary(Validation found) {
        String gaps = found.notSimulated().isEmpty()
                ? ""
                : Text.of(List.of(new Block.Heading("Not simulated"), new Block.Bullets(found.notSimulated()))) + "\n";
        return gaps + "Checked " + Formatting.count(found.rules(), "rule") + ", "
                + Formatting.count(found.scenarios(), "scenario")
                + " and " + Formatting.count(found.otherFiles(), "other file") + ": "
                + (found.mistakes().isEmpty()
                        ? "no mistakes"
                        : Formatting.count(found.mistakes().size(), "mistake"))
                + (found.warnings().isEmpty()
                        ? ""
                        : ", " + Formatting.count(found.warnings().size(), "warning")) + ".\n";
    }
}
