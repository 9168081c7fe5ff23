package houserule.cli;

import houserule.lab.Lab;
import houserule.lab.finding.Finding;
import houserule.lab.finding.Verdict;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        name = "advise",
        description = {
            "Find small changes that make a scenario as hard as you want it.",
            "Also give the odds with kind monsters, with ruthless ones, and without the house rules."
        })
final class AdviseCommand extends BatchTask {
    @Option(
            names = "--target",
            paramLabel = "VERDICT",
            description = "trivial, easy, medium, hard (the default), deadly or overwhelming.")
    private String target = "hard";

    @Override
    Finding ask(Lab lab) {
        return lab.advise(request(scenario), Verdict.Danger.wanted(target));
    }
}
