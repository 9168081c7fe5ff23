package houserule;

import static org.assertj.core.api.Assertions.assertThat;

import houserule.game.action.Use;
import houserule.game.api.event.Setup;
import houserule.game.log.RuleName;
import houserule.game.state.GameState;
import houserule.input.TextFile;
import houserule.scenario.Scenario;
import houserule.scenario.ScenarioRequest;
import houserule.session.Table;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** Plays every scenario under {@code rulings/}. {@code -Drulings=TEXT} keeps the files with that in their path. */
class RulingsTest {
    private static final Path RULINGS = Path.of("src/test/resources/rulings");

    /** The folders of rulings in which every rule of some files must fire, with how the names of those files start. */
    private static final Map<String, String> COVERED =
            new TreeMap<>(Map.of("pack", "unofficial/", "items", "srd/item-"));

    private final Set<String> fired = new HashSet<>();

    @TestFactory
    List<DynamicTest> rulings() throws IOException {
        String wanted = System.getProperty("rulings", "");
        List<DynamicTest> tests = new ArrayList<>();
        try (Stream<Path> files = Files.walk(RULINGS)) {
            files.filter(file ->
                            file.toString().endsWith(".yaml") && file.toString().contains(wanted))
                    .sorted()
                    .forEach(file -> tests.addAll(scenariosIn(file)));
        }
        COVERED.forEach((folder, ruleFiles) -> {
            if ((RULINGS.resolve(folder) + File.separator).contains(wanted)) {
                tests.add(DynamicTest.dynamicTest(
                        "every rule of " + ruleFiles + "* fires under " + folder,
                        () -> assertAllFired(folder, ruleFiles)));
            }
        });
        return tests;
    }

    private void assertAllFired(String folder, String ruleFiles) {
        Scenario any = Play.load("rules: []\nparty: [{name: Ada, hp: 1}]\nsteps: [{rest: short}]");
        List<RuleName> definitions = new GameState(any.rulebook()::open, 0, Use.PROCEDURES).matching(new Setup());
        assertThat(any.rulebook().rules().stream()
                        .filter(rule -> rule.file().startsWith(ruleFiles) && !definitions.contains(rule))
                        .map(rule -> firing(folder, rule)))
                .isNotEmpty()
                .filteredOn(rule -> !fired.contains(rule))
                .as("rules that fire in no ruling")
                .isEmpty();
    }

    private static String firing(String folder, RuleName rule) {
        return folder + ": " + rule.file() + ": " + rule.name();
    }

    private List<DynamicTest> scenariosIn(Path file) {
        String folder = RULINGS.relativize(file).getName(0).toString();
        List<DynamicTest> tests = new ArrayList<>();
        int line = 0;
        for (String part : TextFile.read(file).split("(?m)^---$", -1)) {
            // Blank lines stand for the scenarios above, so that a mistake has its true line.
            ScenarioRequest request = ScenarioRequest.of(file).withText("\n".repeat(line) + part);
            String name = part.lines()
                    .filter(each -> each.startsWith("name:"))
                    .findFirst()
                    .orElse("");
            String title = file + ":" + (line + 1) + " " + name;
            tests.add(DynamicTest.dynamicTest(title, () -> {
                try {
                    Table table = new Table(Scenario.load(request, Play.rules()));
                    Play play = Play.of(table.showingFiringsTo(rule -> fired.add(firing(folder, rule))), 1);
                    boolean readsTheStory = part.contains("\n# tells: ") || part.contains("\n# never tells: ");
                    assertTold(part, (readsTheStory ? play.assertNothingAmiss() : play.assertExpectations()).story());
                } catch (AssertionError | RuntimeException e) {
                    throw new AssertionError(title + "\n" + e.getMessage(), e);
                }
            }));
            line += (int) part.chars().filter(c -> c == '\n').count();
        }
        return tests;
    }

    /** For what no expect step can see, such as advantage, a ruling has lines of "# tells: TEXT" or "# never tells: TEXT". */
    private static void assertTold(String ruling, String story) {
        for (String line : ruling.lines().toList()) {
            if (line.startsWith("# tells: ")) {
                assertThat(story).contains(line.substring("# tells: ".length()));
            } else if (line.startsWith("# never tells: ")) {
                assertThat(story).doesNotContain(line.substring("# never tells: ".length()));
            }
        }
    }
}
