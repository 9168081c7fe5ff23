package houserule.web;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import houserule.input.BadInput;
import houserule.input.Node;
import houserule.input.Yaml;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

class YamlEditTest {
    private static final Map<String, String> ORC = Map.of("monster", "orc");

    private static String apply(String text, Edit.Verb verb, Object value, Object... path) {
        return YamlEdit.apply("a.yaml", text, List.of(new Edit(verb, List.of(path), value)));
    }

    private static String set(String text, Object value, Object... path) {
        return apply(text, Edit.Verb.SET, value, path);
    }

    private static String add(String text, Object value, Object... path) {
        return apply(text, Edit.Verb.ADD, value, path);
    }

    private static String remove(String text, Object... path) {
        return apply(text, Edit.Verb.REMOVE, "", path);
    }

    @Test
    void whateverTheReaderAcceptsCanBeEdited() {
        String aliases = "a: &a [1]\nb: [" + "*a, ".repeat(51) + "]\n";
        String spaced = "party:\n\u00a0\u00a0- {name:\u00a0Ada, hp: 5}\u00a0# hers\n\u00a0\u00a0- {name: Bo}\n";
        List<Edit> edits = List.of(
                new Edit(Edit.Verb.SET, List.of("party", 0, "hp"), 9),
                new Edit(Edit.Verb.REMOVE, List.of("party", 1), ""));
        assertThat(YamlEdit.apply("night.yaml", aliases + spaced, edits))
                .isEqualTo(aliases + "party:\n\u00a0\u00a0- {name:\u00a0Ada, hp: 9}\u00a0# hers\n");
    }

    @Test
    void aValueChangesAndNothingAroundItDoes() {
        assertThat(set("# 🐉\r\nParty:\r\n- {HP:   3}  # low\r\n", 12, "party", 0, "hp"))
                .isEqualTo("# 🐉\r\nParty:\r\n- {HP:   12}  # low\r\n");
        assertThat(set("a:   # none yet\nb: 1", 2, "a")).isEqualTo("a: 2   # none yet\nb: 1");
    }

    @Test
    void aNewKeyTakesTheStyleOfItsMap() {
        assertThat(set("a:\n  - b: 1  # one\n\n  # next\n  - b: 2\n", 3, "a", 0, "c"))
                .isEqualTo("a:\n  - b: 1  # one\n    c: 3\n\n  # next\n  - b: 2\n");
        assertThat(set("a: {b: 1}", 3, "a", "c")).isEqualTo("a: {b: 1, c: 3}");
        assertThat(set("a: {}", 3, "a", "c")).isEqualTo("a: {c: 3}");
        assertThat(set("a: 1\nb:", 3, "c")).isEqualTo("a: 1\nb:\nc: 3");
    }

    @Test
    void settingsGoNearTheTopAndLeaveNoTraceOnceRemoved() {
        String bare = "name: A\ndescription: >\n  Two\n  lines.\n\n# The usual four.\nparty: []\n";
        String with = set(bare, 13, "settings", "keen", "dc");
        assertThat(with).isEqualTo(bare.replace("lines.\n", "lines.\nsettings:\n  keen: {dc: 13}\n"));
        assertThat(remove(with, "settings", "keen", "dc")).isEqualTo(bare);
        assertThat(remove(bare, "settings", "keen", "dc")).isEqualTo(bare);
    }

    @Test
    void aListGrowsHoweverItIsWritten() {
        assertThat(add("e:\n- rat # few\n# end\n", ORC, "e")).isEqualTo("e:\n- rat # few\n- {monster: orc}\n# end\n");
        assertThat(add("e: [rat]", ORC, "e")).isEqualTo("e: [rat, {monster: orc}]");
        assertThat(add("e: rat", ORC, "e")).isEqualTo("e: [rat, {monster: orc}]");
        assertThat(add("e: [] # soon\n", ORC, "e")).isEqualTo("e: # soon\n  - {monster: orc}\n");
        assertThat(add("e:\nf: 1", "rat", "e")).isEqualTo("e: [rat]\nf: 1");
        assertThat(add("e:\n  monster: rat # few\n  count: 2\n", ORC, "e"))
                .isEqualTo("e:\n  - monster: rat # few\n    count: 2\n  - {monster: orc}\n");
    }

    @Test
    void whatIsRemovedLeavesItsComments() {
        assertThat(remove("r:\n  - a  # we like it\n  - b\n", "r", 0)).isEqualTo("r:\n  # we like it\n  - b\n");
        assertThat(remove("r:\n  - a\nb: 1\n", "r", 0)).isEqualTo("r: []\nb: 1\n");
        assertThat(remove("r: [a, b, c] # all", "r", 1)).isEqualTo("r: [a, c] # all");
        assertThat(remove("r: a # only\nb: 1", "r", 0)).isEqualTo("r: [] # only\nb: 1");
        assertThat(remove("r: [a, b] # all", "r", 1)).isEqualTo("r: [a] # all");
        assertThat(remove("r: [\n  a, # first\n  b\n]", "r", 0)).isEqualTo("r: [\n  # first\n  b\n]");
        assertThat(remove("r:\n  - name: Bo's # old\n    map: \"a #b\" # odd\n    hp: 3\n  - b\n", "r", 0))
                .isEqualTo("r:\n  # old\n  # odd\n  - b\n");
    }

    @Test
    void aStepMovesWithItsComments() {
        String first = "  # A well-earned pause.\n  - rest: short  # safe";
        String second = "  - fight:\n      # Two of them.\n      enemies: [orc]";
        assertThat(apply("steps:\n" + first + "\n\n" + second, Edit.Verb.MOVE, 0, "steps", 1))
                .isEqualTo("steps:\n" + second + "\n\n" + first);
        assertThat(apply("w: [a,  b, c]", Edit.Verb.MOVE, 0, "w", 2)).isEqualTo("w: [c,  a, b]");
    }

    @Test
    void aNewStepThatWillGrowHasALineForEachKey() {
        assertThat(add("steps: []\n", Map.of("repeat", Map.of("steps", List.of(Map.of("wait", "1 hour")))), "steps"))
                .isEqualTo("steps:\n  - repeat:\n      steps:\n        - wait: 1 hour\n");
    }

    @Test
    void aLoneFightBecomesAStepWhereverItsKeysLie() {
        assertThat(apply(
                        "# Tuesday.\nlight: dim\n\nparty: [a]\n\n# Hungry.\nenemies:\n- orc\nrules: []\n",
                        Edit.Verb.INTO_STEPS,
                        ""))
                .isEqualTo(
                        "# Tuesday.\nparty: [a]\n\nsteps:\n  - fight:\n      light: dim\n      # Hungry.\n      enemies:\n      - orc\nrules: []\n");
    }

    @Test
    void aMapKeepsTheStyleThatItIsWrittenIn() {
        assertThat(set("map: |\n    . .\n    . #\nb: 1\n", "# .\n. #", "map"))
                .isEqualTo("map: |\n    # .\n    . #\nb: 1\n");
        assertThat(set("map:\n  - '..'  # door\n", ".+", "map", 0)).isEqualTo("map:\n  - '.+'  # door\n");
        assertThat(set("a: 1\n", List.of("..", "#."), "map")).isEqualTo("a: 1\nmap:\n  - \"..\"\n  - \"#.\"\n");
    }

    @Test
    void aLineThatWouldGrowTooLongGoesOnBelowAndComesBack() {
        String hero = "- {name: " + "A".repeat(110) + "}\n";
        String grown = set(hero, 12, 0, "hp");
        assertThat(grown).isEqualTo(hero.replace("}", ",\n   hp: 12}"));
        assertThat(remove(grown, 0, "hp")).isEqualTo(hero);
    }

    @Test
    void textThatLooksLikeYamlStaysText() {
        String name = "No: [one], #2 & *all";
        Node edited = Yaml.parse(add("party: [a]", Map.of("name", name), "party"), "a.yaml");
        assertThat(Edit.plain(edited)).isEqualTo(Map.of("party", List.of("a", Map.of("name", name))));
    }

    @Test
    void aValueThatAnAliasSharesIsLeftToTheEditor() {
        assertThatThrownBy(() -> set("a: &guard {hp: 3}\nb: *guard", 4, "b", "hp"))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining("Change it in the editor");
    }

    @Test
    void everyControlWorksOnEveryShippedScenarioAndKeepsItsComments() {
        CampaignFolder folder = new CampaignFolder(Path.of(""));
        List<CampaignFolder.Card> scenarios = folder.contents().scenarios();
        assertThat(scenarios).isNotEmpty();
        for (CampaignFolder.Card scenario : scenarios) {
            String text = folder.read(scenario.file()).text();
            assertKeepsComments(text, new Edit(Edit.Verb.ADD, List.of("rules"), "keen"));
            int steps =
                    Controls.items(Yaml.parse(text, "").asFields().get("steps")).size();
            if (steps != 1) {
                assertKeepsComments(
                        text,
                        steps == 0
                                ? new Edit(Edit.Verb.INTO_STEPS, List.of(), "")
                                : new Edit(Edit.Verb.MOVE, List.of("steps", 0), steps - 1));
            }
            assertKeepsComments(text, new Edit(Edit.Verb.SET, List.of("settings", "keen", "dc"), 3));
            for (CreatureList side : CreatureLists.of(
                    Yaml.parse(text, "").asFields(), new EditorState(scenario.file(), Map.of()), folder)) {
                String own = folder.read(side.file()).text();
                assertKeepsComments(own, new Edit(Edit.Verb.ADD, side.path(), ORC));
                for (CreatureList.Member member : side.members()) {
                    assertKeepsComments(own, new Edit(Edit.Verb.REMOVE, member.path(), ""));
                }
            }
        }
    }

    private static void assertKeepsComments(String text, Edit edit) {
        String edited = YamlEdit.apply(edit.toString(), text, List.of(edit));
        assertThat(edited).isNotEqualTo(text);
        Pattern.compile("(?m)(?<=^| )# .*")
                .matcher(text)
                .results()
                .forEach(comment -> assertThat(edited).contains(comment.group()));
    }
}
