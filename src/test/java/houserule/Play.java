package houserule;

import static org.assertj.core.api.Assertions.assertThat;

import houserule.game.log.Log;
import houserule.game.log.LogEntry;
import houserule.game.state.Combatant;
import houserule.rules.RuleFolder;
import houserule.scenario.Scenario;
import houserule.scenario.ScenarioRequest;
import houserule.session.Run;
import houserule.session.Table;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;

/** Plays a scenario that a test spells out, and answers questions about the run. */
public final class Play {
    public static final Path FILE = Path.of("test.yaml");

    public static final List<String> SRD_CLASSES = List.of(
            "barbarian",
            "bard",
            "cleric",
            "druid",
            "fighter",
            "monk",
            "paladin",
            "ranger",
            "rogue",
            "sorcerer",
            "warlock",
            "wizard");

    private static RuleFolder shared;

    private final Scenario scenario;
    private final Run run;

    private Play(Table table, long seed) {
        scenario = table.scenario();
        run = table.play(seed, 1, Log.Telling.STORY);
    }

    /** The project's own rules, opened once for all tests. */
    public static synchronized RuleFolder rules() {
        if (shared == null) {
            shared = RuleFolder.open(Path.of("rules"));
        }
        return shared;
    }

    public static Scenario load(String yaml, String... sets) {
        return Scenario.load(new ScenarioRequest(FILE, yaml, null, List.of(sets), List.of(), List.of()), rules());
    }

    public static Play yaml(String yaml, String... sets) {
        return of(load(yaml, sets), 1);
    }

    public static Play of(Scenario scenario, long seed) {
        return of(new Table(scenario), seed);
    }

    public static Play of(Table table, long seed) {
        return new Play(table, seed);
    }

    public Scenario scenario() {
        return scenario;
    }

    public Run run() {
        return run;
    }

    public List<LogEntry> log() {
        return run.log();
    }

    /** The last creature to bear a name. */
    public Combatant creature(String name) {
        return run.creatures().stream()
                .filter(creature -> creature.name().equals(name))
                .reduce((first, last) -> last)
                .orElseThrow();
    }

    public List<LogEntry.Roll> rolls(String who, String purpose) {
        return log().stream()
                .filter(entry -> who.equals(entry.who())
                        && entry.detail() instanceof LogEntry.Roll roll
                        && roll.purpose().equals(purpose))
                .map(entry -> (LogEntry.Roll) entry.detail())
                .toList();
    }

    public String story() {
        return log().stream().map(LogEntry::text).collect(Collectors.joining("\n"));
    }

    /** Asserts that it expected something, that all of that held, and that every forced roll was made. */
    public Play assertExpectations() {
        assertThat(run.expectations()).as("its expectations").isNotEmpty();
        return assertNothingAmiss();
    }

    /** The same for a run that may expect nothing. */
    public Play assertNothingAmiss() {
        assertThat(run.expectations().stream().filter(each -> !each.met()))
                .as("unmet expectations in%n%s%n", story())
                .isEmpty();
        assertThat(run.unusedRolls())
                .as("forced rolls that were never made in%n%s%n", story())
                .isEmpty();
        return this;
    }
}
