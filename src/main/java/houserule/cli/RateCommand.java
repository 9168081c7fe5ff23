package houserule.cli;

import houserule.lab.Lab;
import houserule.lab.finding.MeasuredRating;
import houserule.lab.play.ScenarioLoader;
import houserule.lab.question.BatchPlan;
import houserule.lab.question.MonsterChoice;
import houserule.report.Html;
import houserule.report.Json;
import houserule.report.RatingReport;
import houserule.report.Report;
import houserule.report.Text;
import houserule.scenario.ScenarioRequest;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "rate", description = "Measure a monster's challenge rating, by what it costs standard parties.")
final class RateCommand extends ReportingTask {
    @Parameters(
            arity = "1..*",
            paramLabel = "MONSTER",
            description = "A stat block's file, or a monster's name. It needs no quotes.")
    private List<String> words = new ArrayList<>();

    @Option(names = "--pick", paramLabel = "NAME", description = "This creature of the file.")
    private @Nullable String pick;

    @Option(names = "--runs", paramLabel = "N", description = "How many runs against each party. Default: 300.")
    private int runs = 300;

    @Override
    List<Path> inputs() {
        String written = String.join(" ", words);
        try {
            return Files.isRegularFile(Path.of(written)) ? List.of(Path.of(written)) : List.of();
        } catch (InvalidPathException aName) {
            return List.of();
        }
    }

    @Override
    int perform(ScenarioLoader loader) {
        checkOutput("--html", html, false);
        MonsterChoice monster = MonsterChoice.parse(String.join(" ", words), pick);
        ScenarioRequest request = request(monster.scenario());
        try (ProgressBar bar = new ProgressBar(terminal(), this::isOutdated)) {
            MeasuredRating rating = new Lab(BatchPlan.of(seed(), runs), bar, loader).rate(monster, request);
            Report report = RatingReport.of(rating, request.sets());
            terminal().print(json ? Json.text(RatingReport.json(rating)) : Text.of(report));
            save(html, () -> Html.page(report));
            terminal().warn(bar.timing());
            return DONE;
        }
    }
}
