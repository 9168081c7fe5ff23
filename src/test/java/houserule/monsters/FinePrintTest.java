package houserule.monsters;

import static houserule.dice.Mode.ADVANTAGE;
import static houserule.dice.Mode.NORMAL;
import static houserule.monsters.Bout.against;
import static org.assertj.core.api.Assertions.assertThat;

import houserule.Play;
import houserule.dice.Mode;
import houserule.game.log.LogEntry;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Clauses that only give or withhold advantage, which no expect step can see. */
class FinePrintTest {
    @ParameterizedTest
    @CsvSource({"20, NORMAL", "21, DISADVANTAGE"})
    void onlyTheSunOnAKoboldItselfSpoilsItsAim(int sunlitColumn, Mode mode) {
        Bout bout = Bout.against("kobold")
                .foeInColumn(21)
                .with("terrain: {S: {name: sunbeam, light: sunlight, squares: [" + sunlitColumn + ", 1]}}")
                .foeUses(1, "Dagger", "attack: 10");
        assertThat(bout.modes("Foe", "attack")).containsExactly(mode);
    }

    @ParameterizedTest
    @CsvSource({"escape, escape, DISADVANTAGE", "'shove, target: Foe', check, NORMAL"})
    void aMimicsGlueHindersOnlyAnEscape(String action, String purpose, Mode mode) {
        Bout bout = Bout.against("mimic").foeUses(1, "Pseudopod", "attack: 15").turn(1, "Ada", "action: " + action);
        assertThat(bout.modes("Ada", purpose)).containsExactly(mode);
    }

    @ParameterizedTest
    @CsvSource({"bright, DISADVANTAGE", "dim, NORMAL"})
    void brightLightDazzlesACloaker(String light, Mode mode) {
        Bout bout = Bout.against("cloaker")
                .with("light: " + light)
                .with("triggers: [{when: {round: 1}, steps: [{check: {who: Foe, skill: perception}}]}]")
                .lasting(2);
        assertThat(bout.modes("Foe", "check")).containsExactly(mode);
    }

    @ParameterizedTest
    @CsvSource({"Dim, Dim, 10", "Brighten, Dim, 10", "Dim, Brighten, 40", "Brighten, Invisibility, 0"})
    void aWispChoosesItsGlowAndHidesIt(String first, String second, int feet) {
        Bout bout = Bout.against("ogre")
                .adaHas("monster: will-o'-wisp")
                .turn(1, "Ada", "use: " + first)
                .turn(2, "Ada", "use: " + second);
        assertThat(bout.ada().lightRadius()).isEqualTo(feet);
    }

    @ParameterizedTest
    @CsvSource({"rust monster, plate, true", "rust monster, leather, false", "xorn, leather, true", "ogre, plate, false"
    })
    void someFindTheHiddenByScent(String monster, String armor, boolean finds) {
        Bout bout = Bout.against(monster).adaHas("armor: " + armor + ", conditions: [hidden]");
        assertThat(bout.story().contains("Foe knows where Ada is.")).isEqualTo(finds);
    }

    @ParameterizedTest
    @CsvSource({
        "grick, rubble, ADVANTAGE",
        "grick, grass, NORMAL",
        "winter wolf, deep snow, ADVANTAGE",
        "winter wolf, rubble, NORMAL"
    })
    void camouflageNeedsItsTerrain(String monster, String terrain, Mode mode) {
        Play play = Play.yaml("""
                rules: []
                party: [{name: Ada, hp: 200}]
                enemies: [{name: Foe, monster: %s}]
                map: ["TT....", "TT...."]
                terrain: {T: %s}
                positions: {Foe: [0, 0], Ada: [5, 0]}
                sneaking: enemies
                max_rounds: 1
                """.formatted(monster, terrain));
        assertThat(play.rolls("Foe", "sneak")).extracting(LogEntry.Roll::mode).containsExactly(mode);
    }

    @ParameterizedTest
    @CsvSource({"2, ADVANTAGE", "1, NORMAL"})
    void aHydraNeedsTwoHeadsToKeepItsWits(int heads, Mode mode) {
        Bout bout = against("hydra, counters: {heads: " + heads + "}")
                .adaHas("actions: [{name: Boo, save: wis, dc: 10, condition: frightened}]")
                .turn(1, "Ada", "use: Boo, target: Foe");
        assertThat(bout.modes("Foe", "save")).containsExactly(mode);
    }

    @Test
    void magicResistanceHelpsAgainstACockatriceButNotAGorgon() {
        assertThat(against("cockatrice")
                        .adaHas("traits: [magic-resistance]")
                        .foeUses(1, "Bite", "attack: 15, save: 1")
                        .modes("Ada", "save"))
                .containsExactly(ADVANTAGE, ADVANTAGE);
        assertThat(against("gorgon")
                        .adaHas("traits: [magic-resistance]")
                        .turn(1, "Foe", "use: Petrifying Breath, target: Ada, rolls: {save: 1}")
                        .modes("Ada", "save"))
                .containsExactly(NORMAL, NORMAL);
    }

    @ParameterizedTest
    @CsvSource({"bright, DISADVANTAGE", "dark, NORMAL"})
    void aQuasitsScareIsHarderToShakeOnlyWhileItIsSeen(String light, Mode mode) {
        Bout bout =
                against("quasit").with("light: " + light).turn(1, "Foe", "use: Scare, target: Ada, rolls: {save: 1}");
        assertThat(bout.modes("Ada", "save")).containsExactly(NORMAL, mode);
    }
}
