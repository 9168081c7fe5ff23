package houserule.web;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import houserule.input.CampaignPaths;
import houserule.lab.finding.ScenarioOdds;
import houserule.lab.stats.Metric;
import houserule.rules.RuleFolder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What the server does for the controls that prepare an evening. */
class PreparationCallsTest {
    private static final EditorState DESK = new EditorState(Den.DUEL, Map.of());

    @TempDir
    Path home;

    private Den den;

    @BeforeEach
    void open() throws IOException {
        den = Den.furnished(home.resolve("campaign"));
    }

    @AfterEach
    void close() {
        den.close();
    }

    @Test
    void aFightCountsOnlyItsOwnDeathsAndDrops() throws Exception {
        ScenarioOdds duel = den.odds(Den.DUEL, 100);
        assertThat(duel.fights().get(0).deathRate().mean()).isPositive().isEqualTo(duel.mean(Metric.ANY_DEATH_RATE));
        assertThat(duel.fights().get(0).knockoutRate().mean())
                .isPositive()
                .isEqualTo(duel.mean(Metric.ANY_KNOCKOUT_RATE));

        den.write(Den.DUEL, """
        party: [{name: Ada, hp: 5}, {name: Bo, hp: 5}]
        steps:
          - damage: {who: Bo, amount: 50}
          - fight: {enemies: [{name: Rat, hp: 1}], max_rounds: 1}
        """);
        ScenarioOdds trap = den.odds(Den.DUEL, 5);
        assertThat(trap.mean(Metric.ANY_DEATH_RATE)).isOne();
        assertThat(List.of(
                        trap.fights().get(0).deathRate().mean(),
                        trap.fights().get(0).knockoutRate().mean()))
                .containsOnly(0.0);
    }

    @Test
    void eachCreatureHasItsSheetInTheScenariosEditionThoughAnotherIsFaulty() throws Exception {
        den.write("parties/us.yaml", "party: [{name: Kes, classes: [{class: rogue, level: 3}, {class: fighter}]}]");
        den.write(Den.DUEL, """
        edition: 2024
        party: {file: ../parties/us.yaml}
        enemies: [nobody, {monster: goblin warrior, not_simulated: [its whistle], next_phase: wolf}]
        """);
        JsonNode sheets = den.call("sheets", DESK);
        assertThat(sheets.at("/0/sheet/whole/level").asInt()).isEqualTo(4);
        assertThat(sheets.at("/1/sheet/mistakes/0/message").asText()).contains("nobody");
        assertThat(sheets.at("/2/sheet/whole/not_simulated/0").asText()).isEqualTo("its whistle");
        assertThat(sheets.at("/3/sheet/whole/name").asText()).isEqualTo("Wolf");
        assertThat(den.call("bestiary", DESK).findValuesAsText("name")).contains("Goblin Warrior");
    }

    @Test
    void aHeroWithSeveralClassesInAPartyFileIsPlayed() throws Exception {
        den.write(
                "parties/us.yaml",
                "party: [{name: Kes, classes: [{class: rogue}, {class: fighter}]}, {name: Bo, hp: 5}]");
        den.write(Den.DUEL, "party: {file: ../parties/us.yaml}\nenemies: [{name: Rat, hp: 1}]");
        assertThat(den.call("layout", new FightLayout.Asked(DESK, List.of(), 0))
                        .get("tokens")
                        .findValuesAsText("name"))
                .containsExactly("Kes", "Bo", "Rat");
    }

    @Test
    void aMapWithAMistakeIsStillThereToMend() throws Exception {
        den.write(Den.DUEL, Den.DUEL_TEXT.replace("Ada: [0, 0]", "Ada: [2, 1]"));
        JsonNode layout = den.call("layout", new FightLayout.Asked(DESK, List.of(), 0));
        assertThat(layout.get("complete").asBoolean()).isFalse();
        assertThat(layout.at("/rows/1").asText()).isEqualTo("..#.....");
        assertThat(layout.at("/tokens/0/square").toString()).isEqualTo("{\"x\":2,\"y\":1}");
    }

    @Test
    void linksFollowAFileThatMoves() throws Exception {
        String own = "party:\n  - {file: ../monsters/owl.md}  # hers\nenemies: [orc]\n";
        JsonNode out = den.call("party", new PartyMove(Den.DUEL, own, "scenarios/parties/us.yaml", ""));
        String party = "party:\n  - {file: ../../monsters/owl.md}  # hers\n";
        String linking = "party: {file: parties/us.yaml}\nenemies: [orc]\n";
        assertThat(out).map(JsonNode::asText).containsExactly(linking, party);
        assertThat(den.call("party", new PartyMove(Den.DUEL, linking, "scenarios/parties/us.yaml", party))
                        .get("scenario_text")
                        .asText())
                .isEqualTo(own);

        den.write(Den.DUEL, linking);
        den.write("scenarios/parties/us.yaml", party);
        assertThat(den.call("moving", new FileMove(DESK, "scenarios/parties/us.yaml", "scenarios/parties/we.yaml"))
                        .get("others")
                        .get(Den.DUEL)
                        .asText())
                .isEqualTo(linking.replace("us.yaml", "we.yaml"));
        assertThat(den.call("moving", new FileMove(DESK, "scenarios/parties/us.yaml", ""))
                        .get("broken"))
                .map(JsonNode::asText)
                .containsExactly(Den.DUEL);
    }

    @Test
    void theRulesAreReadAgainOnlyOnceTheirTextHasChanged() throws Exception {
        CampaignFolder folder = new CampaignFolder(den.root);
        RuleFolder first = DESK.loader(folder).rules(folder.rules());
        assertThat(DESK.loader(folder).rules(folder.rules())).isSameAs(first);

        FileTime time = Files.getLastModifiedTime(den.root.resolve(Den.KEEN));
        den.write(Den.KEEN, Den.KEEN_TEXT.replace("int = 2", "int = 3"));
        Files.setLastModifiedTime(den.root.resolve(Den.KEEN), time);
        assertThat(DESK.loader(folder)
                        .rules(folder.rules())
                        .settings("keen")
                        .get(0)
                        .defaultValue())
                .isEqualTo("3");
    }

    @Test
    void aRuleIsNotRenamedOverAnExample() throws Exception {
        assertThat(den.call("moving", new FileMove(DESK, Den.KEEN, "rules/house/flanking.drl"))
                        .toString())
                .contains("there is an example rule of this name");
    }

    @Test
    void aDeletedFileComesBackUnlessAnotherHasItsName() throws Exception {
        den.write("loose.yaml", Den.DUEL_TEXT);
        DeletedFiles.Wanted loose = new DeletedFiles.Wanted(
                den.call("delete", new Workbench.Named("loose.yaml")).get("id").asText());
        den.write("loose.yaml", "party: [newer]");
        assertThat(den.call("restore", loose).toString()).contains("another file of this name");
        assertThat(den.read("loose.yaml")).isEqualTo("party: [newer]");

        Files.delete(den.root.resolve("loose.yaml"));
        den.call("restore", loose);
        assertThat(den.read("loose.yaml")).isEqualTo(Den.DUEL_TEXT);
        assertThat(den.call("deleted", Map.of())).isEmpty();
    }

    @Test
    void aNewCampaignGetsItsEditionItsRulesAndOnlyTheScenariosThatPlayWithThose() throws Exception {
        try (Den fresh = new Den(home.resolve("fresh"))) {
            assertThat(fresh.call("campaign", Map.of()).get("fresh").asBoolean())
                    .isTrue();
            JsonNode started = fresh.call("start", new CampaignStart("2024", List.of("drinking"), true));
            assertThat(started.get("fresh").asBoolean()).isFalse();
            assertThat(started.get("house_rules")).map(JsonNode::asText).containsExactly("rules/house/drinking.drl");
            assertThat(started.get("scenarios").findValuesAsText("file"))
                    .contains("scenarios/tavern-night.yaml")
                    .doesNotContain("scenarios/adventuring-day.yaml");
            assertThat(CampaignPaths.at(fresh.root).edition().name()).isEqualTo("2024");
        }
    }
}
