package houserule.lab.play;

import houserule.input.BadInput;
import houserule.input.Mistake;
import houserule.input.Texts;
import houserule.rules.RuleFolder;
import houserule.scenario.Scenario;
import houserule.scenario.ScenarioRequest;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;

/** Loads scenarios, reading each rules folder once, so that all variants of a question see the same rules. */
public final class ScenarioLoader {
    private final Map<Path, RuleFolder> folders = new HashMap<>();
    private final Set<Path> files = new LinkedHashSet<>();
    private final Texts texts;
    private final Function<Path, RuleFolder> opener;

    public ScenarioLoader() {
        this(Texts.SAVED);
    }

    public ScenarioLoader(Texts texts) {
        this(texts, dir -> RuleFolder.open(dir, texts));
    }

    /** @param opener for a caller that may have the rules already */
    public ScenarioLoader(Texts texts, Function<Path, RuleFolder> opener) {
        this.texts = texts;
        this.opener = opener;
    }

    public RuleFolder rules(Path dir) {
        return folders.computeIfAbsent(dir, opener);
    }

    public LoadedScenario load(ScenarioRequest request) {
        try {
            Scenario scenario = Scenario.load(request, rules(request.campaign().rules()), texts);
            files.addAll(scenario.files());
            return new LoadedScenario(request, scenario);
        } catch (BadInput e) {
            e.mistakes().stream()
                    .map(Mistake::place)
                    .filter(place -> place.line() > 0)
                    .forEach(place -> files.add(Path.of(place.file())));
            throw e;
        }
    }

    /** All that the scenarios so far have read, and the files that mistakes were found in. */
    public Set<Path> files() {
        return files;
    }
}
