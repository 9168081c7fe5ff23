package houserule.house;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import houserule.Play;
import houserule.input.BadInput;
import houserule.input.TextFile;
import houserule.scenario.Scenario;
import houserule.scenario.ScenarioRequest;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Holds the manual's pages on house rules to the files. */
class ManualTest {
    private static final String RULES = TextFile.read(Path.of("docs/house-rules.md"));
    private static final String TUTORIAL = TextFile.read(Path.of("docs/first-rule.md"));

    @TempDir
    Path campaign;

    private static List<String> all(String regex, String text) {
        return Pattern.compile(regex)
                .matcher(text)
                .results()
                .map(found -> found.group(1))
                .toList();
    }

    private static String section(String heading) {
        return all("(?s)\n## " + heading + "\n(.*?)(?=\n## |$)", RULES).get(0);
    }

    private static List<String> snippets(String language) {
        return all("(?s)```" + language + "\n(.*?)```", TUTORIAL);
    }

    @Test
    void eachRuleHasItsSettingsAndTheirDefaults() {
        assertThat(all("\n## ([a-z-]+)\n", RULES))
                .containsExactlyInAnyOrderElementsOf(Play.rules().houseRules());
        for (String rule : Play.rules().houseRules()) {
            String table = section(rule).substring(section(rule).indexOf("| Setting |"));
            assertThat(all("\n\\| (`\\w+` \\| [^|]+) \\|", table))
                    .as(rule)
                    .isEqualTo(Play.rules().settings(rule).stream()
                            .map(setting -> "`" + setting.name() + "` | " + setting.defaultValue())
                            .toList());
        }
    }

    @Test
    void everyExampleIsListed() {
        assertThat(all("\n\\| `([\\w-]+)`", section("Example rules")))
                .containsExactlyInAnyOrderElementsOf(Play.rules().exampleRules());
    }

    private Play play(String rule, String scenario) throws IOException {
        Files.writeString(Files.createDirectories(campaign.resolve("house")).resolve("rattled.drl"), rule);
        return Play.of(
                Scenario.load(ScenarioRequest.of(Play.FILE).withText(scenario).inRulesDir(campaign)), 1);
    }

    @Test
    void theTutorialWorksAtEachStage() throws IOException {
        for (int stage = 1; stage <= snippets("drl").size(); stage++) {
            Play play = play(
                    String.join("\n", snippets("drl").subList(0, stage)),
                    String.join("", snippets("yaml").subList(0, stage)));
            assertThat(play.assertExpectations().story())
                    .contains(snippets("text").get(stage - 1).strip());
        }
    }

    @Test
    void theTutorialsMistakeReadsAsShown() {
        String misspelled = snippets("drl").get(0).replace("$c.gain", "$c.gian");
        assertThatThrownBy(() -> play(misspelled, snippets("yaml").get(0)))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining(snippets("mistake").get(0).strip());
    }
}
