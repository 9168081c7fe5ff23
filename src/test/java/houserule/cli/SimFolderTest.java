package houserule.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import houserule.lab.Samples;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SimFolderTest {
    @TempDir
    Path campaign;

    private Path adventure;
    private Path brawl;
    private Path swing;

    @BeforeEach
    void writeAnAdventure() throws IOException {
        adventure = Files.createDirectories(campaign.resolve("scenarios/act 2")).getParent();
        brawl = Files.writeString(
                adventure.resolve("brawl.yaml"), Samples.BRAWL.replace("name: Brawl", "name: =1+1 <i>"));
        swing = Files.writeString(adventure.resolve("act 2/swing.yaml"), Samples.SWING);
        Files.writeString(
                adventure.resolve("walk.yaml"), "rules: []\nparty: [{name: Ada, hp: 9}]\nsteps: [{wait: 1 hour}]\n");
        Files.writeString(adventure.resolve("heroes.yaml"), "party: [{name: Ada, hp: 9}]\n");
    }

    private static List<String> files(JsonNode result) {
        return result.get("scenarios").findValuesAsText("file").stream()
                .map(file -> String.valueOf(Path.of(file).getFileName()))
                .toList();
    }

    @Test
    void eachScenarioHasARowWithWhatItsOwnSimGives() throws IOException {
        Call call = Call.of("sim", adventure, "--seed", 3, "--runs", 120, "--json", "--threads", 3);
        assertThat(call.status()).isZero();
        assertThat(files(call.json())).containsExactly("swing.yaml", "brawl.yaml", "walk.yaml");
        assertThat(call.json().at("/scenarios/1/result"))
                .isEqualTo(Call.of("sim", brawl, "--seed", 3, "--runs", 120, "--json", "--threads", 1)
                        .json());
    }

    @Test
    void severalFilesKeepTheirOrder() throws IOException {
        assertThat(files(Call.of("sim", brawl, swing, brawl, "--runs", 5, "--json")
                        .json()))
                .containsExactly("brawl.yaml", "swing.yaml");
    }

    @Test
    void aFaultyScenarioIsNamedInEveryFormatAndTheOthersArePlayed() throws IOException {
        Samples.rules(campaign, "frail", Samples.FRAIL_RULE);
        Files.writeString(
                adventure.resolve("a typo.yaml"), "party: [{name: Ada, hp: 9}]\nenemies: [{monster: <b>gobln}]\n");
        Files.writeString(adventure.resolve("broken rule.yaml"), Samples.SWING.replace("rules: []", "rules: [frail]"));
        Path page = campaign.resolve("all.html");
        Path sheet = campaign.resolve("all.csv");
        Call call = Call.of(
                "sim",
                adventure,
                adventure.resolve("gone.yaml"),
                "--seed",
                1,
                "--runs",
                200,
                "--html",
                page,
                "--csv",
                sheet);

        assertThat(call.status()).isEqualTo(2);
        assertThat(call.err()).contains("a typo.yaml", "broken rule.yaml", "gone.yaml");
        assertThat(call.out())
                .containsPattern("a typo.yaml +faulty")
                .containsPattern("brawl.yaml +overwhelming")
                .containsPattern("walk.yaml +safe")
                .contains("--replay");
        assertThat(page).content().contains("&lt;b&gt;gobln", "brawl.yaml").doesNotContain("<b>", "<i>");
        List<String> rows = Files.readAllLines(sheet);
        assertThat(rows)
                .hasSize(7)
                .anyMatch(row -> row.contains("\"'=1+1 <i>\""))
                .anyMatch(row -> row.contains("\"faulty\""));
        assertThat(rows.stream()
                        .map(row -> row.replaceAll("\"[^\"]*\"", "").length()
                                - row.replaceAll("\"[^\"]*\"|,", "").length())
                        .distinct())
                .hasSize(1);

        JsonNode typo = Call.of("sim", adventure, "--runs", 5, "--json").json().at("/scenarios/0");
        assertThat(typo.has("result")).isFalse();
        assertThat(typo.at("/problems/0").asText()).contains("a typo.yaml:2: unknown monster");
    }

    @Test
    void aFolderWithNoScenarioIsRefusedAndNoScenarioIsWrittenOver() throws IOException {
        Call empty = Call.of("sim", Files.createDirectory(campaign.resolve("empty")));
        assertThat(empty.status()).isEqualTo(2);
        assertThat(empty.err()).contains("there is no scenario in it");
        assertThat(Call.of("sim", adventure, "--csv", swing).err()).contains("would write over");
    }
}
