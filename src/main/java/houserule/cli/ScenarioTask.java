package houserule.cli;

import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine.Parameters;

/** A command that plays a scenario. */
abstract class ScenarioTask extends ReportingTask {
    @Parameters(index = "0", paramLabel = "SCENARIO", description = "The scenario's YAML file.")
    Path scenario = Path.of("");

    @Override
    List<Path> inputs() {
        return List.of(scenario);
    }
}
