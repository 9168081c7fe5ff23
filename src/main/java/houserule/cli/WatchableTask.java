package houserule.cli;

import houserule.input.CampaignPaths;
import houserule.lab.play.ScenarioLoader;
import houserule.rules.RuleFolder;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** A command that reads rules and scenarios, and can do so again each time that one is saved. */
abstract class WatchableTask extends Task {
    @Option(names = "--rules-dir", paramLabel = "DIR", description = RULES_DIR)
    @Nullable
    Path rulesDir;

    @Option(names = "--watch", description = "Do it again whenever a rule or scenario is saved.")
    boolean watch;

    @Mixin
    EditionOption edition = new EditionOption();

    private @Nullable FileWatcher watching;

    /** The files and folders that the call names. */
    abstract List<Path> inputs();

    @Override
    List<CampaignPaths> campaigns() {
        return (inputs().isEmpty() ? List.of(Path.of("")) : inputs())
                .stream().map(input -> CampaignPaths.of(input, rulesDir)).toList();
    }

    @Override
    public final Integer call() {
        if (!watch) {
            return super.call();
        }
        FileWatcher files = new FileWatcher(
                Stream.concat(inputs().stream(), campaigns().stream().map(CampaignPaths::ownRules))
                        .toList());
        watching = files;
        Thread compiler = new Thread(RuleFolder::warmUp);
        compiler.setDaemon(true);
        compiler.start();
        do {
            ScenarioLoader loader = new ScenarioLoader();
            attempt(loader);
            files.follow(loader.files());
            terminal().warn("Watching for changes. Ctrl-C stops.");
        } while (files.awaitChange(terminal()));
        return INTERRUPTED;
    }

    /** Whether a watched file has been saved since this attempt began. */
    final boolean isOutdated() {
        return watching != null && watching.hasChanged();
    }
}
