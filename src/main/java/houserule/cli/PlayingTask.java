package houserule.cli;

import houserule.input.BadInput;
import houserule.input.Names;
import houserule.input.Place;
import houserule.scenario.ScenarioRequest;
import java.nio.file.Path;
import java.security.SecureRandom;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** A command that plays scenarios. */
abstract class PlayingTask extends WatchableTask {
    private static final int SEEDS_DRAWN = 1_000_000;

    @Option(
            names = "--seed",
            paramLabel = "N",
            description = "The luck to play on. Default: one is drawn, and printed.")
    private @Nullable Long seed;

    @Option(
            names = "--set",
            paramLabel = "NAME.FIELD=VALUE",
            description = "Change a creature (Raider.count=3), the party (party.level=5) or a rule's setting.")
    private List<String> sets = new ArrayList<>();

    @Option(names = "--with", paramLabel = "RULE", split = ",", description = "Put a rule in play.")
    List<String> with = new ArrayList<>();

    @Option(names = "--without", paramLabel = "RULE", split = ",", description = "Take a rule out of play.")
    List<String> without = new ArrayList<>();

    @Option(names = "--json", description = JSON)
    boolean json;

    /** It is drawn once, so that what changes from save to save is not the luck. */
    final long seed() {
        if (seed == null) {
            seed = (long) new SecureRandom().nextInt(SEEDS_DRAWN);
        }
        return seed;
    }

    /** The scenario with its changed fields, and with its own choice of rules. */
    final ScenarioRequest withSets(Path file) {
        return new ScenarioRequest(
                file,
                null,
                rulesDir,
                Stream.concat(edition.asSets().stream(), sets.stream()).toList(),
                List.of(),
                List.of());
    }

    final ScenarioRequest request(Path file) {
        ScenarioRequest request = withSets(file);
        for (String rule : with) {
            if (without.stream().map(Names::key).anyMatch(Names.key(rule)::equals)) {
                throw new BadInput(
                        Place.of("--with"), Names.quote(rule) + " is given to --without too. Keep one of them.");
            }
            request = request.withRule(rule);
        }
        for (String rule : without) {
            request = request.withoutRule(rule);
        }
        return request;
    }
}
