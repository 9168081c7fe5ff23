package houserule.campaign;

import static org.assertj.core.api.Assertions.assertThat;

import houserule.input.Mistake;
import houserule.lab.play.ScenarioLoader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ValidationTest {
    @TempDir
    Path folder;

    private Path write(String name, String text) throws IOException {
        Path file = folder.resolve(name);
        Files.createDirectories(file.resolveSibling(""));
        return Files.writeString(file, text);
    }

    private Validation validate(Path path) throws IOException {
        Files.createDirectories(folder.resolve("rules/house"));
        Files.createDirectories(folder.resolve("rules/examples"));
        return Validation.of(List.of(path), folder.resolve("rules"), null, new ScenarioLoader());
    }

    @Test
    void whatAPartyFileDefinesAndARuleOnlyAsksAboutIsKnown() throws IOException {
        write("rules/house/grit.drl", """
                rule "Grit" when TurnStarted( $c : creature, creature.has("psyched"), creature.hasTrait("gritty") )
                then $c.heal(1); end
                """);
        write(
                "heroes.yaml",
                "party: [{name: Ada, hp: 9, traits: [gritty], actions: [{name: Shout, condition: {name: psyched, ac: 1}}]}]");
        Validation found = validate(write("scenarios/a.yaml", "party: {file: ../heroes.yaml}\nsteps: [wait: 1 hour]"));
        assertThat(found.mistakes()).isEmpty();
        assertThat(found.notSimulated()).isEmpty();
    }

    @Test
    void theNamesInACampaignsCompendiumAreChecked() throws IOException {
        write("monsters/imp.yaml", "name: Bog Imp\nhp: 5\ncondition_immunities: [poisond]");
        write("spells/mend.yaml", "name: Mend\nlevel: 1\ncures: [blided]");
        write("classes/knight.yaml", "name: Knight\nclass: fighter\nlevels:\n  9: {traits: [evasoin]}");
        write("gear/hat.yaml", "name: Hat\ngives: {counters: {intoxicaton: 1}}");
        assertThat(validate(folder).mistakes().stream().map(Mistake::toString))
                .satisfiesExactly(
                        it -> assertThat(it).contains("knight.yaml:4", "Did you mean \"evasion\"?"),
                        it -> assertThat(it).contains("hat.yaml:2", "Did you mean \"intoxication\"?"),
                        it -> assertThat(it).contains("imp.yaml:3", "Did you mean \"poisoned\"?"),
                        it -> assertThat(it).contains("mend.yaml:3", "Did you mean \"blinded\"?"));
    }

    private static final String ASKS =
            "rule \"Grit\" when TurnStarted( $c : creature, creature.has(\"%s\") ) then $c.heal(1); end";
    private static final String DEFINES =
            "party: [{name: Ada, hp: 9, effects: [{name: psyched, ac: 1}]}]\nsteps: [wait: 1 hour]\n";

    @Test
    void aRuleThatIsOutOfPlayMayNameWhatOnlyAnotherScenarioDefines() throws IOException {
        write("rules/house/grit.drl", ASKS.formatted("psyched"));
        write("scenarios/act 2/pep-talk.yaml", DEFINES + "rules: []");
        Path plain = write("scenarios/a.yaml", "rules: []\nparty: [{name: Bo, hp: 9}]\nsteps: [wait: 1 hour]");
        assertThat(validate(plain).mistakes()).isEmpty();
        write("rules/house/grit.drl", ASKS.formatted("psychd"));
        assertThat(validate(plain).mistakes())
                .singleElement()
                .asString()
                .contains("grit.drl:1", "Did you mean \"psyched\"?");
    }

    @Test
    void aRuleIsNotBlamedForWhatAFaultyFileWouldHaveDefined() throws IOException {
        write("rules/house/grit.drl", ASKS.formatted("psyched"));
        write("scenarios/a.yaml", DEFINES + "name: [");
        assertThat(validate(folder).mistakes()).singleElement().asString().contains("a.yaml:3");
    }

    @Test
    void aTraitThatNoRulePlaysIsNamedInAFileOfFeatures() throws IOException {
        Validation found = validate(write("features/goose.yaml", "name: Goose\ntraits: [juggler of geese]"));
        assertThat(found.mistakes()).isEmpty();
        assertThat(found.notSimulated()).singleElement().asString().contains("goose.yaml:2: juggler of geese");
    }

    @Test
    void aTraitWhoseNameARuleWorksOutIsNotSaidToHaveNoRule() throws IOException {
        write(
                "rules/house/bane.drl",
                "rule \"Bane\" when Healing( $c : creature ) then if ($c.hasTrait(\"slayer-of-\" + $c.kind())) $c.gainTempHp(1); end");
        Validation found =
                validate(write("a.yaml", "party: [{name: Ada, hp: 9, traits: [slayer of orcs, goosey]}]\nsteps: []"));
        assertThat(found.mistakes()).isEmpty();
        assertThat(found.notSimulated()).containsExactly("Ada: goosey (no rule in play has this trait)");
    }
}
