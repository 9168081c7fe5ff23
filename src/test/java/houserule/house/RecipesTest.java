package houserule.house;

import static org.assertj.core.api.Assertions.assertThat;

import houserule.Play;
import houserule.input.TextFile;
import houserule.rules.RuleFolder;
import houserule.scenario.Scenario;
import houserule.scenario.ScenarioRequest;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/** Each recipe of the manual loads with no warning, passes its scenario, and has no rule that does nothing there. */
class RecipesTest {
    private static final String PAGE = TextFile.read(Path.of("docs/recipes.md"));

    @TestFactory
    Stream<DynamicTest> eachRecipeWorks(@TempDir Path rules) throws IOException {
        List<MatchResult> recipes = Pattern.compile("(?s)\n## ([^\n]+)\n.*?```drl\n(.*?)```\\s*```yaml\n(.*?)```")
                .matcher(PAGE)
                .results()
                .toList();
        assertThat(recipes).hasSize(PAGE.split("```drl", -1).length - 1).isNotEmpty();
        Path house = Files.createDirectories(rules.resolve("house"));
        for (MatchResult recipe : recipes) {
            Files.writeString(house.resolve(recipe.group(1) + ".drl"), recipe.group(2));
        }
        RuleFolder folder = RuleFolder.open(rules);
        return recipes.stream()
                .map(recipe -> DynamicTest.dynamicTest(recipe.group(1), () -> {
                    String yaml = "rules: [" + recipe.group(1) + "]\n" + recipe.group(3);
                    Scenario scenario =
                            Scenario.load(ScenarioRequest.of(Play.FILE).withText(yaml), folder);
                    Play play = Play.of(scenario, 1).assertExpectations();
                    assertThat(scenario.rulebook().warningNotes()).isEmpty();
                    assertThat(play.run().ruleUse().notes(scenario.rulebook().watched(), List.of()))
                            .isEmpty();
                }));
    }
}
