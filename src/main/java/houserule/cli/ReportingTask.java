package houserule.cli;

import houserule.campaign.ScenarioFiles;
import houserule.input.BadInput;
import houserule.input.Place;
import houserule.input.TextFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** A command that plays, and may write files about it. */
abstract class ReportingTask extends PlayingTask {
    @Option(names = "--html", paramLabel = "FILE", description = "Also write a page that needs no other file.")
    @Nullable
    Path html;

    /** Refuses, before anything is played, a file that can't be written or that would cost the user a source. */
    final void checkOutput(String option, @Nullable Path file, boolean mayBeYaml) {
        if (file == null) {
            return;
        }
        Place place = Place.of(option + " " + file);
        TextFile.checkWritable(file);
        if (Files.exists(file)
                && (isScenario(file)
                        || file.toString().matches(mayBeYaml ? "(?is).*\\.drl" : "(?is).*\\.(drl|ya?ml|md|json)"))) {
            throw new BadInput(place, "that would write over a scenario, rule or creature file. Name another file.");
        }
    }

    private boolean isScenario(Path file) {
        try {
            for (Path input : inputs()) {
                if (Files.exists(input) && Files.isSameFile(file, input)) {
                    return true;
                }
            }
            return Files.size(file) > 0 && ScenarioFiles.hasSteps(file);
        } catch (IOException e) {
            return false;
        }
    }

    final void save(@Nullable Path file, Supplier<String> text) {
        save(file, out -> out.write(text.get()));
    }

    final void save(@Nullable Path file, TextFile.Writing text) {
        if (file != null) {
            TextFile.write(file, text);
            terminal().warn("Wrote " + file);
        }
    }
}
