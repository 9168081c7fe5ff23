package houserule.cli;

import com.fasterxml.jackson.databind.node.ObjectNode;
import houserule.campaign.ScenarioFiles;
import houserule.input.BadInput;
import houserule.input.CampaignPaths;
import houserule.input.Mistake;
import houserule.input.Names;
import houserule.lab.play.FailedRun;
import houserule.lab.play.LoadedScenario;
import houserule.lab.play.Notices;
import houserule.lab.play.ScenarioLoader;
import houserule.lab.question.BatchPlan;
import houserule.report.Formatting;
import houserule.report.Json;
import houserule.report.RunStory;
import houserule.report.Text;
import houserule.scenario.Scenario;
import houserule.session.Run;
import houserule.session.Table;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "test", description = "Play scenarios, and check their expect steps and forced rolls.")
final class TestCommand extends PlayingTask {
    @Parameters(paramLabel = "PATH", description = "Scenarios, or folders of them. Default: scenarios.")
    private List<Path> paths = new ArrayList<>();

    @Option(names = "--runs", paramLabel = "N", description = "Check each scenario in this many runs. Default: 1.")
    private int runs = 1;

    private enum Result {
        PASSED,
        FAILED,
        FAULTY,
        /** It has no expect step. */
        SKIPPED
    }

    private record Tested(
            String file,
            Result result,
            List<String> rules,
            long checked,
            List<String> problems,
            List<String> notSimulated) {}

    @Override
    List<Path> inputs() {
        return paths.isEmpty() ? List.of(CampaignPaths.current(null).scenarios()) : paths;
    }

    @Override
    int perform(ScenarioLoader loader) {
        BatchPlan plan = BatchPlan.of(seed(), runs);
        List<Path> files = ScenarioFiles.scenarios(inputs());
        warnOfUnreadRules(
                files.stream().map(file -> CampaignPaths.of(file, rulesDir)).toList());
        Set<String> faults = new HashSet<>();
        List<Tested> all = new ArrayList<>();
        for (Path file : files) {
            Tested tested = test(file, plan, loader);
            all.add(tested);
            if (!json) {
                terminal().print(Text.harmless(describe(tested)));
            }
            if (tested.result == Result.FAULTY) {
                tested.problems.stream().filter(faults::add).forEach(terminal()::warn);
            }
        }
        long checked = all.stream().mapToLong(Tested::checked).sum();
        int status =
                count(all, Result.FAULTY) > 0 ? WRONG : count(all, Result.FAILED) > 0 || checked == 0 ? UNMET : DONE;
        terminal().print(json ? json(all, status) : summary(all, checked));
        if (checked == 0 && status == UNMET) {
            terminal()
                    .warn("There was nothing to check: no expect step was played in "
                            + inputs().stream().map(Path::toString).collect(Collectors.joining(", ")) + ".");
        }
        return status;
    }

    private Tested test(Path file, BatchPlan plan, ScenarioLoader loader) {
        try {
            return test(loader.load(request(file)), plan);
        } catch (BadInput e) {
            return faulty(file, e.mistakes().stream().map(Mistake::toString).toList());
        } catch (FailedRun e) {
            return faulty(file, List.of(explain(e)));
        }
    }

    private static Tested faulty(Path file, List<String> problems) {
        return new Tested(file.toString(), Result.FAULTY, List.of(), 0, problems, List.of());
    }

    private Tested test(LoadedScenario subject, BatchPlan plan) {
        Scenario scenario = subject.scenario();
        Table table = new Table(scenario);
        List<String> problems = new ArrayList<>();
        long checked = 0;
        for (long number = 1; number <= plan.runs() && problems.isEmpty(); number++) {
            Run run = subject.play(table, plan.seed(), number);
            checked += run.expectations().size();
            new RunStory(subject, run).unmet().forEach(unmet -> problems.add(unmet.toString()));
            run.unusedRolls()
                    .forEach(roll -> problems.add(Notices.neverMade(roll).toString()));
            if (!problems.isEmpty()) {
                problems.add("To replay it: " + terminal().replay().run(subject.request(), plan.seed(), number));
            }
        }
        Result result = !problems.isEmpty() ? Result.FAILED : checked == 0 ? Result.SKIPPED : Result.PASSED;
        return new Tested(
                subject.request().file().toString(),
                result,
                scenario.rules(),
                checked,
                problems,
                scenario.notSimulated());
    }

    private static String describe(Tested tested) {
        String rules = "; house rules: " + (tested.rules.isEmpty() ? "none" : String.join(", ", tested.rules));
        String line = switch (tested.result) {
            case PASSED -> "ok     " + tested.file + " (" + Formatting.count(tested.checked, "check") + rules + ")";
            case FAILED -> "FAIL   " + tested.file + " (" + Formatting.count(tested.checked, "check") + rules + ")";
            case FAULTY -> "ERROR  " + tested.file;
            case SKIPPED -> "skip   " + tested.file + " (no expect step)";
        };
        Stream<String> details = Stream.concat(
                tested.result == Result.FAILED ? tested.problems.stream() : Stream.of(),
                tested.checked == 0 ? Stream.of() : tested.notSimulated.stream().map(what -> "not simulated: " + what));
        return line + "\n" + details.map(detail -> "         " + detail + "\n").collect(Collectors.joining());
    }

    private String summary(List<Tested> all, long checked) {
        String counts = Stream.of(Result.values())
                .filter(result -> result == Result.PASSED || count(all, result) > 0)
                .map(result -> count(all, result) + " " + Names.key(result))
                .collect(Collectors.joining(", "));
        return "\n" + counts + " (" + Formatting.count(checked, "check") + ", seed " + seed() + ")\n";
    }

    private String json(List<Tested> all, int status) {
        ObjectNode json = Json.object().put("seed", seed()).put("passed", status == DONE);
        json.set(
                "scenarios",
                Json.tree(all.stream()
                        .map(tested -> ((ObjectNode) Json.tree(tested)).put("result", Names.key(tested.result)))
                        .toList()));
        return Json.text(json);
    }

    private static long count(List<Tested> all, Result result) {
        return all.stream().filter(tested -> tested.result == result).count();
    }
}
