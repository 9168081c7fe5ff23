package houserule.statblock;

import static houserule.statblock.Samples.KNOWN;
import static houserule.statblock.Samples.all;
import static houserule.statblock.Samples.one;
import static houserule.statblock.Samples.text;
import static houserule.statblock.Samples.yaml;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import houserule.input.BadInput;
import houserule.input.Node;
import houserule.input.Place;
import houserule.input.TextFile;
import houserule.input.YamlText;
import houserule.statblock.format.JsonTrees;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class FormatsTest {
    static List<String> stalkers() {
        return Samples.STALKERS;
    }

    @ParameterizedTest
    @MethodSource("stalkers")
    void everyFormatGivesTheSameCreature(String file) {
        assertThat(all(text(file))).isEqualTo(yaml(text("stalker.yaml")));
    }

    @ParameterizedTest
    @MethodSource("stalkers")
    void windowsLineEndsAndAByteOrderMarkChangeNothing(String file) {
        assertThat(all("\uFEFF" + text(file).replace("\n", "\r\n"))).isEqualTo(yaml(text("stalker.yaml")));
    }

    @Test
    void whatIsPrintedLoadsAsTheSameCreature() {
        Node.Fields stalker =
                StatBlocks.read(text("stalker-pdf.txt"), "test", KNOWN).get(0);
        Node list = new Node.Items(List.of(stalker), stalker.place());
        for (Node saved : List.of(
                stalker,
                list,
                Node.Fields.empty(list.place()).with("creatures", list),
                Node.Fields.empty(list.place()).with("party", list))) {
            assertThat(one(YamlText.of(saved))).isEqualTo(JsonTrees.of(stalker));
            assertThat(one(JsonTrees.of(saved).toPrettyString().replace("  ", "\t")))
                    .isEqualTo(JsonTrees.of(stalker));
        }
    }

    @Test
    void jsonMayBeFencedOrCommentedAndHaveDecimalPoints() {
        String json = text("stalker-open5e-v2.json").replace(": 15,", ": 15.0,");
        assertThat(all("```json\n// swamp\n" + json + "```\n")).isEqualTo(yaml(text("stalker.yaml")));
    }

    @Test
    void aDocumentGivesEachOfItsBlocks() {
        String second = text("stalker-gmbinder.md").replace("Mire Stalker", "Fen Stalker");
        JsonNode both = all(text("stalker-homebrewery.md") + second);
        assertThat(both).extracting(JsonTrees::text).containsExactly("Mire Stalker", "Fen Stalker");
        assertThat(both.get(0)).isEqualTo(yaml(text("stalker.yaml")).get(0));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "STR\n8 (-1)\nDEX\n14 (+2)\nCON\n10 (+0)\nINT\n11 (+0)\nWIS\n12 (+1)\nCHA\n9 (-1)",
                "STR DEX CON\n8 (−1) 14 (+2) 10 (+0)\nINT WIS CHA\n11 (+0) 12 (+1) 9 (−1)",
                "Str 8, Dex 14, Con 10, Int 11, Wis 12, Cha 9",
                "| | Str. | Dex. | Con. | Int. | Wis. | Cha. |\n|Score|8|14|10|11|12|9|\n|Modifier|-1|+2|+0|+0|+1|-1|"
            })
    void abilitiesAreReadInAnyLayout(String table) {
        assertThat(one("Newt\nAC 12\nHP 9\n" + table).get("abilities"))
                .isEqualTo(yaml("{str: 8, dex: 14, con: 10, int: 11, wis: 12, cha: 9}"));
    }

    @Test
    void aRevisedBlockPlaysUnderItsOwnEdition() {
        JsonNode newt = one("""
                Glass Newt
                Small Beast, Unaligned
                AC 13 Initiative +4 (14)
                HP 1,010 (4d6)
                Speed 20 ft.
                MOD SAVE MOD SAVE MOD SAVE
                Str 8 −1 −1 Dex 14 +2 +4 Con 10 +0 +0
                Int 3 −4 −4 Wis 12 +1 +1 Cha 5 −3 −3
                Immunities Poison; Charmed, Poisoned
                CR 1/2 (XP 100; PB +2)
                Actions
                Nip. Melee Attack Roll: +4, reach 5 ft. Hit: 4 (1d4 + 2) Piercing damage.
                """);
        assertThat(newt).isEqualTo(yaml("""
                {name: Glass Newt, cr: 1/2, hit_die: d6, ac: 13, hp: 1010, speed: 20, proficiency: 2, initiative: 4,
                 abilities: {str: 8, dex: 14, con: 10, int: 3, wis: 12, cha: 5}, saves: {dex: 4}, type: beast, size: small,
                 attacks: [{name: Nip, to_hit: 4, damage: 1d4+2 piercing}], improvises: true, immunities: [poison],
                 condition_immunities: [charmed, poisoned],
                 edition: 2024}
                """));
    }

    @Test
    void labelsWithColonsAreTextAndNotYaml() {
        JsonNode newt = one("Name: Newt\nAC: 12\nHP: 9\nSpeed: 6 m\nBite: +3 to hit, 1d4+1 piercing");
        assertThat(newt.get("name").asText()).isEqualTo("Newt");
        assertThat(newt.get("speed").asInt()).isEqualTo(20);
        assertThat(newt.get("attacks")).isEqualTo(yaml("[{name: Bite, to_hit: 3, damage: 1d4+1 piercing}]"));
    }

    @Test
    void aBlockThatNamesAMonsterGivesItWithItsOverrides() {
        assertThat(one("```statblock\nmonster: toll keeper\nhp: 31\n```"))
                .isEqualTo(yaml("{name: toll keeper, monster: Toll Keeper, hp: 31}"));
    }

    @Test
    void aVariantAddsToAndTakesFromItsMonster() {
        JsonNode variant = one("""
                ```statblock
                name: Gate Keeper
                extends: Toll Keeper
                actions+: [{name: Sling, desc: "Ranged Weapon Attack: +2 to hit, range 30/120 ft. Hit: 1d4 bludgeoning damage."}]
                traits-: [Pack Tactics]
                ```""");
        assertThat(variant.get("attacks")).extracting(JsonTrees::text).containsExactly("Staff", "Sling");
        assertThat(variant.get("traits")).isEmpty();
        assertThat(variant.has("multiattack")).isFalse();
    }

    @Test
    void aCopyTakesItsOriginalFromTheFileOrFromOurMonsters() {
        String copies = """
                {"name": "Young Stalker", "_copy": {"name": "Mire Stalker", "_mod": {"trait": {"mode": "removeArr", "names": "Reed Mimic"}}}, "hp": {"average": 30}},
                {"name": "Old Keeper", "_copy": {"name": "Toll Keeper", "_mod": {"_": {"mode": "addSkills"}}}, "ac": [9]},
                """;
        JsonNode all = all(text("stalker-5etools.json").replace("\"monster\": [", "\"monster\": [" + copies));
        assertThat(all.get(0).get("hp").asInt()).isEqualTo(30);
        assertThat(all.get(0).get("attacks")).isEqualTo(all.get(2).get("attacks"));
        assertThat(all.get(0).has("not_simulated")).isFalse();
        assertThat(all.get(1)).isEqualTo(yaml("""
                {name: Old Keeper, monster: Toll Keeper, ac: 9, not_simulated: ['The change "addSkills" to the copied monster is not applied.']}"""));
    }

    @Test
    void theFileWinsOverAMonsterOfTheSameName() {
        JsonNode keeper = one("Toll Keeper\nArmor Class 17\nHit Points 3");
        assertThat(keeper.get("ac").asInt()).isEqualTo(17);
        assertThat(keeper.has("monster") || keeper.has("attacks")).isFalse();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            Dear diary, the party was late.                            | test: there is no creature in this file
            {"name": "left-pad", "version": "1.0"}                     | test: there is no creature in this file
            ~ ~                                                        | test: the file is empty
            Newt\\nSmall beast\\nHit Points 9\\nSpeed 20 ft.           | test:1: "Newt" has no armor class
            Newt\\nSmall beast\\nArmor Class 12\\nSpeed 20 ft.         | test:1: "Newt" has no hit points
            Newt\\nArmor Class 12\\nHit Points lots\\nSpeed 20 ft.     | "lots" is not a number
            Newt\\nArmor Class 1200\\nHit Points 9                     | ac is 1200
            Armor Class 12\\nHit Points 9                              | test:1: this stat block has no name
            {"name": "Newt",\\n"ac": [12                               | test:2: this JSON is cut off
            {"name": "Rope", "type": "loot", "system": {"weight": 1}}  | of the type "loot", not a creature
            x\\n```statblock\\nname: Newt\\nac: [12\\n```              | test:4: this is not valid YAML
            ```statblock\\nmonster: Moon Calf\\n```                    | the monster "Moon Calf"
            {name: Newt, ac: 12}                                       | "hp" is missing
            """)
    void aRefusalNamesItsCause(String text, String message) {
        assertThatThrownBy(() -> all(text.replace("\\n", "\n")))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining(message);
    }

    @Test
    void oneFaultyBlockDoesNotSpoilTheOthers(@TempDir Path folder) {
        Path file = folder.resolve("swamp.txt");
        TextFile.write(file, text("stalker-pdf.txt") + "\nNewt\nSmall beast\nArmor Class 12\nSpeed 20 ft.");
        assertThat(StatBlocks.pick(file, new Node.Word("mire stalker", Place.of("scenario")), KNOWN)
                        .get("hp")
                        .asWord()
                        .text())
                .isEqualTo("68");
        assertThat(StatBlocks.readEach(TextFile.read(file), "swamp", KNOWN).refused())
                .singleElement()
                .asString()
                .contains("no hit points");
        assertThatThrownBy(() -> StatBlocks.read(file, KNOWN)).hasMessageContaining("no hit points");
        assertThatThrownBy(() -> StatBlocks.pick(file, new Node.Word("Mire Stalk", Place.of("scenario")), KNOWN))
                .hasMessageContaining("Did you mean \"Mire Stalker\"");
    }

    @Test
    void inputPastALimitIsRefused() {
        assertThatThrownBy(() -> all("Newt\nArmor Class 12\nHit Points 9\n".repeat(2001)))
                .hasMessageContaining("limit of 2000 creatures");
        assertThatThrownBy(() -> Samples.with("Odd Trait. It is odd.\n".repeat(301)))
                .hasMessageContaining("limit of 300 traits");
        assertThatThrownBy(() -> all("{\"a\":".repeat(60))).hasMessageContaining("levels of nesting");
    }
}
