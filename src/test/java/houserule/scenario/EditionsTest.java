package houserule.scenario;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import houserule.Play;
import houserule.campaign.NewCampaign;
import houserule.game.log.RuleName;
import houserule.input.Edition;
import houserule.input.Node;
import houserule.input.Place;
import houserule.lab.finding.XpBudget;
import houserule.session.SavedParty;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class EditionsTest {
    private static final String PARTY = "rules: []\nparty: [{name: Ada, hp: 30, level: 3}]\n";

    @TempDir
    Path folder;

    private static Scenario load(String top, String enemies, String... sets) {
        return Play.load(top + "\n" + PARTY + "enemies: [" + enemies + "]", sets);
    }

    private static List<String> enemies(Scenario scenario) {
        return scenario.fights().get(0).enemies().stream()
                .map(each -> each.name() + " " + each.block().sheet().hp())
                .toList();
    }

    private static Stream<String> files(Scenario scenario) {
        return scenario.rulebook().rules().stream().map(RuleName::file);
    }

    @Test
    void aCompanionIsOfItsMastersEditionUnlessItNamesItsOwn() throws IOException {
        String party = """
                rules: []
                party:
                  - {name: Ada, class: warlock, level: 3, edition: 2024, choices: {invocations: [pact of the chain]}}
                  - {name: Bo, class: paladin, level: 5, edition: 2024, spells: [find steed]}
                  - {name: Cy, hp: 9, edition: 2024, companions: [{monster: imp, edition: 2014}]}
                  - {name: Di, hp: 9, companions: [imp]}
                steps: [{rest: short}]
                """;
        Play play = Play.yaml(party);
        Path saved = Files.writeString(folder.resolve("party.yaml"), SavedParty.yaml(play.scenario(), play.run()));
        Play resumed = Play.yaml("rules: []\nsteps: [{rest: short}]\nparty: {file: '" + saved + "'}");
        for (Play each : List.of(play, resumed)) {
            assertThat(Stream.of("Ada's Imp", "Cy's Imp", "Di's Imp")
                            .map(name -> each.creature(name).maxHp()))
                    .containsExactly(21, 10, 10);
            assertThat(each.creature("Bo's Otherworldly Steed").maxHp()).isEqualTo(25);
        }
    }

    @Test
    void theUsualEditionLoadsNothingOfAnother() {
        Scenario scenario = load("", "ogre, goblin");
        assertThat(enemies(scenario)).containsExactly("Ogre 59", "Goblin 7");
        assertThat(files(scenario)).noneMatch(file -> file.contains("2024"));
        assertThat(files(load("edition: 2024", "ogre"))).contains("2024-core/conditions");
    }

    @Test
    void aSwitchTakesEachCounterpartUnderTheOldNameAndSaysWhatStays() {
        Scenario scenario = load("", "ogre, goblin, orc", "edition=2024");
        assertThat(enemies(scenario)).containsExactly("Ogre 68", "Goblin 10", "Orc 15");
        assertThat(scenario.notes())
                .contains(
                        "Goblin is played as Goblin Warrior, its counterpart in the 2024 rules.",
                        "Orc has no counterpart in the 2024 rules, so it stays as it is in 2014.");
    }

    @Test
    void itSwitchesBackToo() {
        Scenario scenario = load("edition: 2024", "ogre, goblin warrior, goblin minion", "edition=2014");
        assertThat(enemies(scenario)).containsExactly("Ogre 59", "Goblin Warrior 7", "Goblin Minion 7");
        assertThat(scenario.notes())
                .contains("Goblin Minion has no counterpart in the 2014 rules, so it stays as it is in 2024.");
        assertThat(files(scenario)).noneMatch(file -> file.startsWith("2024-core"));
    }

    /** The paladin of the spell-points example pays nothing for her first smite. */
    @Test
    void theExamplesDoTheSameUnderBoth() throws IOException {
        try (Stream<Path> files = Files.list(Path.of("scenarios/examples"))) {
            assertThat(files.filter(file -> !file.endsWith("spell-points.yaml")))
                    .hasSizeGreaterThan(20)
                    .allSatisfy(file -> Play.of(
                                    Scenario.load(ScenarioRequest.of(file).set("edition=2024"), Play.rules()), 1)
                            .assertExpectations());
        }
    }

    @Test
    void aCreatureKeepsItsOwnEdition() {
        String ogres = "{monster: ogre, name: Old, edition: 2014}, {monster: ogre, name: New, edition: 2024}, ogre";
        assertThat(enemies(load("", ogres))).containsExactly("Old 59", "New 68", "Ogre 59");
        assertThat(enemies(load("", ogres, "edition=2024"))).containsExactly("Old 59", "New 68", "Ogre 68");
        assertThat(enemies(load("", ogres, "Old.edition=2024"))).containsExactly("Old 68", "New 68", "Ogre 59");
    }

    @Test
    void mistakesNameTheirCause() {
        assertThatThrownBy(() -> load("edition: 2023", "ogre"))
                .hasMessageContaining("test.yaml:1: there is no edition \"2023\". Choose from: 2014, 2024.");
        assertThatThrownBy(() -> load("", "{name: Imp, hp: 3, edition: 5e}"))
                .hasMessageContaining("there is no edition \"5e\"");
        assertThatThrownBy(() -> load("", "goblin warrior")).hasMessageContaining("is a monster of the 2024 rules");
        assertThatThrownBy(() -> load("edition: 2024", "goblin warior"))
                .hasMessageContaining("Did you mean \"Goblin Warrior\"?");
    }

    @Test
    void aFightIsRatedByItsEditionsBudget() {
        Scenario within = load("edition: 2024", "{monster: goblin warrior, count: 3}");
        assertThat(XpBudget.of(within, within.fights().get(0)))
                .contains(new XpBudget(150, Map.of("low", 150, "moderate", 225, "high", 400), true, "low"));
        Scenario beyond = load("edition: 2024", "ogre");
        assertThat(XpBudget.of(beyond, beyond.fights().get(0)).orElseThrow().rating())
                .isEqualTo("beyond high");
    }

    @Test
    void aNewCampaignsLaterScenariosPlayItsEdition() throws IOException {
        NewCampaign.start(folder, Edition.named(new Node.Word("2024", Place.of("test"))));
        Path file = Files.writeString(folder.resolve("scenarios/mine.yaml"), PARTY + "enemies: [ogre]");
        assertThat(enemies(Scenario.load(ScenarioRequest.of(file), Play.rules())))
                .containsExactly("Ogre 68");
    }

    @Test
    void aSavedHeroKeepsItsEdition() {
        Play play = Play.yaml("edition: 2024\nrules: []\nparty: [{name: Ada, class: fighter}]\nsteps: [wait: 1 hour]");
        assertThat(SavedParty.yaml(play.scenario(), play.run())).contains("edition: 2024");
    }
}
