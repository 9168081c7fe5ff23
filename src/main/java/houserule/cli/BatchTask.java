package houserule.cli;

import houserule.input.BadInput;
import houserule.input.Names;
import houserule.input.Place;
import houserule.input.Unreadable;
import houserule.lab.Lab;
import houserule.lab.finding.Advice;
import houserule.lab.finding.Balance;
import houserule.lab.finding.Finding;
import houserule.lab.finding.Overview;
import houserule.lab.play.ScenarioLoader;
import houserule.lab.question.BalanceTarget;
import houserule.lab.question.BatchPlan;
import houserule.report.Csv;
import houserule.report.FindingJson;
import houserule.report.Html;
import houserule.report.Json;
import houserule.report.Report;
import houserule.report.Text;
import java.nio.file.Path;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** A command that puts a question to the lab. */
abstract class BatchTask extends ScenarioTask {
    private static final int RUNS_WHEN_WATCHING = 1000;

    @Option(
            names = "--runs",
            paramLabel = "N",
            description = "How many runs. Default: 10,000 for compare and one sim, else 2,000; with --watch, 1,000.")
    private @Nullable Integer runs;

    @Option(
            names = "--precision",
            paramLabel = "P",
            description = "In place of --runs: go on until the win rate is known to within P, such as 0.01.")
    private @Nullable String precision;

    @Option(
            names = "--threads",
            paramLabel = "N",
            description = "How many threads. Default: one for each core. The result is the same.")
    private @Nullable Integer threads;

    @Option(names = "--csv", paramLabel = "FILE", description = "Also write the figures for a spreadsheet.")
    private @Nullable Path csv;

    abstract Finding ask(Lab lab);

    /** For questions that play several scenarios; the others take more. */
    int usualRuns() {
        return 2000;
    }

    @Override
    final int perform(ScenarioLoader loader) {
        checkOutput("--html", html, false);
        checkOutput("--csv", csv, false);
        if (csv != null && csv.equals(html)) {
            throw new BadInput(Place.of("--csv"), csv + " is given to --html too. Name two files.");
        }
        BatchPlan plan = plan();

        try (ProgressBar bar = new ProgressBar(terminal(), this::isOutdated)) {
            Finding finding = ask(new Lab(threads == null ? plan : plan.on(threads), bar, loader));
            bar.close();
            show(finding);
            terminal().warn(bar.timing());
            return status(finding);
        }
    }

    private int status(Finding finding) {
        if (finding instanceof Overview overview) {
            overview.faulty().forEach(this::warnOfFault);
        }
        if (finding.partial()) {
            return INTERRUPTED;
        } else if (finding instanceof Overview overview && !overview.faulty().isEmpty()) {
            return WRONG;
        }
        if (finding instanceof Advice advice) {
            return advice.reached() ? DONE : UNMET;
        }
        return finding instanceof Balance balance && !balance.reached() ? UNMET : DONE;
    }

    /** The report has it too, but that may have gone to a file. */
    private void warnOfFault(Overview.Row row) {
        terminal()
                .warn(row.file() + " is faulty, and was not played: "
                        + row.problems().get(0)
                        + (row.problems().size() > 1
                                ? " (and " + (row.problems().size() - 1) + " more)"
                                : ""));
    }

    private BatchPlan plan() {
        if (precision == null) {
            return BatchPlan.of(seed(), runs != null ? runs : watch ? RUNS_WHEN_WATCHING : usualRuns());
        } else if (runs != null) {
            throw new BadInput(
                    Place.of("--precision"),
                    "this decides the number of runs, so it doesn't go with --runs. Keep one of them.");
        }
        try {
            return BatchPlan.toPrecision(seed(), BalanceTarget.share(precision));
        } catch (Unreadable e) {
            throw new BadInput(
                    Place.of("--precision"), Names.quote(precision) + " is not a number. Write one such as 0.01.");
        }
    }

    private void show(Finding finding) {
        Supplier<Report> report = () -> Report.of(finding, terminal().replay());
        terminal().print(json ? Json.text(FindingJson.of(finding)) : Text.of(report.get()));
        save(html, () -> Html.page(report.get()));
        save(csv, () -> Csv.of(finding));
    }
}
