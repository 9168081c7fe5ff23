package houserule.scenario;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import houserule.Play;
import houserule.game.block.Identity;
import houserule.input.BadInput;
import houserule.input.TextFile;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PartyFileEntriesTest {
    @TempDir
    Path folder;

    private Scenario withSecondEntry(String entry) {
        TextFile.write(folder.resolve("party.yaml"), "party:\n  - {name: Ada, class: fighter}\n  - " + entry);
        ScenarioRequest request = ScenarioRequest.of(folder.resolve("night.yaml"))
                .withText("{party: {file: party.yaml}, enemies: [orc]}");
        return Scenario.load(request, Play.rules());
    }

    @Test
    void aHeroWithAMistypedKeyIsRefusedAtItsLine() {
        assertThatThrownBy(() -> withSecondEntry("{name: Bo, clas: wizard}"))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining("party.yaml:3");
    }

    @Test
    void aNameAloneIsAMonster() {
        assertThat(withSecondEntry("mastiff").members())
                .extracting(Identity::name)
                .containsExactly("Ada", "Mastiff");
    }

    @Test
    void aDashWithNothingAfterItIsNobody() {
        assertThat(withSecondEntry("").members()).extracting(Identity::name).containsExactly("Ada");
    }
}
