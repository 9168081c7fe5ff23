package houserule.compendium;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import houserule.game.sheet.CreatureSheet;
import houserule.game.sheet.Trait;
import houserule.input.BadInput;
import houserule.input.Binder;
import houserule.input.Node;
import houserule.input.Place;
import houserule.input.Yaml;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CompendiumTest {
    @TempDir
    Path campaign;

    private void write(String file, String text) throws IOException {
        Files.createDirectories(campaign.resolve(file).getParent());
        Files.writeString(campaign.resolve(file), text);
    }

    private Compendium open() {
        return Compendium.open(List.of(campaign, campaign.resolve("missing")));
    }

    private static Node.Word word(String text) {
        return new Node.Word(text, new Place("night.yaml", 7));
    }

    private int hp(String monster) {
        return Binder.read(open().monster(word(monster)), CreatureSheet.class).hp();
    }

    @Test
    void aCampaignAddsToAndChangesWhatIsShipped() throws IOException {
        write("monsters/orcs.yaml", "- {name: Orc, monster: orc, hp: 20}\n- {name: Orc Chief, monster: orc, ac: 18}");
        write("spells/fireball.yml", "{name: Fireball, level: 2, damage: 1d6 fire}");
        assertThat(hp("ORC_chief")).isEqualTo(20);
        assertThat(open().monster(word("orc")).get("attacks")).isNotNull();
        assertThat(open().spell(word("fireball")).level()).isEqualTo(2);
        assertThat(open().monsterNames()).contains("Orc Chief", "Zombie").doesNotHaveDuplicates();
        assertThat(open().files()).hasSize(2);
    }

    @Test
    void otherToolsFilesDoNoHarm() throws IOException {
        write("monsters/troll.md", "# Troll: [");
        write("monsters/goblin.yaml", "{name: Goblin, hp: 99, stats: [8, 14, 10, 10, 8, 8]}");
        write("monsters/blank.yaml", "# Nothing yet\n");
        assertThat(hp("goblin")).isEqualTo(7);
    }

    @Test
    void anEntryWithNoNameIsNamedByItsFile() throws IOException {
        write("monsters/bog-hag.yaml", "{monster: green hag, hp: 33}");
        assertThat(hp("Bog Hag")).isEqualTo(33);
    }

    @Test
    void aNameGivenTwiceInOneFolderIsAMistake() throws IOException {
        write("monsters/a.yaml", "{name: Imp, hp: 1}");
        write("monsters/b.yaml", "{name: imp, hp: 2}");
        assertThatThrownBy(() -> hp("imp"))
                .isInstanceOf(BadInput.class)
                .hasMessageContainingAll("b.yaml:1", "a.yaml:1");
    }

    @Test
    void aMisspeltNameGetsASuggestion() {
        assertThatThrownBy(() -> hp("gobiln"))
                .hasMessage("night.yaml:7: unknown monster \"gobiln\". Did you mean \"Goblin\"?");
    }

    @Test
    void entriesThatStartFromEachOtherAreRefused() throws IOException {
        write("monsters/pair.yaml", "- {name: Hen, monster: egg}\n- {name: Egg, monster: hen}");
        assertThatThrownBy(() -> hp("hen")).isInstanceOf(BadInput.class).hasMessageContaining("starts from itself");
    }

    @Test
    void aCampaignHasItsOwnClassSpeciesFeatAndGear() throws IOException {
        write(
                "classes/knight.yaml",
                "{name: Knight, class: fighter, weapons: [oath blade], levels: {2: {ac_bonus: 1}}}");
        write("species/stonekin.yaml", "{name: stonekin, boosts: {str: 3}, speed: 20}");
        write("features/hardy.yaml", "{name: Hardy, hp_bonus: $(3 * level)}");
        write("gear/blade.yaml", "{name: Oath Blade, item: longsword, bonus: 1}");
        Node given = Yaml.parse("{class: knight, level: 2, species: stonekin, feats: hardy}", "party.yaml");
        CreatureSheet sheet = Binder.read(open().build(given.asFields()), CreatureSheet.class);
        assertThat(List.of(
                        sheet.ac(),
                        sheet.hp(),
                        sheet.speed(),
                        sheet.attacks().get(0).toHit()))
                .containsExactly(19, 26, 20, 7);
        assertThat(sheet.traits()).extracting(Trait::name).contains("action-surge");
    }
}
