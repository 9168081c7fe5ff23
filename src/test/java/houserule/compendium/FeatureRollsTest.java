package houserule.compendium;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import houserule.Play;
import houserule.dice.Mode;
import houserule.game.log.Log;
import houserule.game.log.LogEntry;
import houserule.session.Table;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Features that change a d20 roll, which an {@code expect} step can't see. */
class FeatureRollsTest {
    private static Play fight(String hero, String foe, String turns) {
        return Play.yaml("""
                rules: []
                map: none
                max_rounds: 1
                party: [{name: Ada, %s}, {name: Bo, hp: 50}]
                enemies: [{name: Foe, hp: 500, attacks: [{name: Club, to_hit: 0, damage: 1}], %s}]
                turns: [%s]
                rolls: {Ada.initiative: 20, Foe.initiative: 2}
                """.formatted(hero, foe, turns));
    }

    @ParameterizedTest(name = "{0}: {2} saves against {1}")
    @CsvSource(delimiter = '|', textBlock = """
            class: barbarian, level: 2          | save: dex, damage: 1 fire                      | ADVANTAGE
            class: barbarian, level: 1          | save: dex, damage: 1 fire                      | NORMAL
            class: fighter, species: halfling   | save: wis, condition: frightened               | ADVANTAGE
            class: fighter, species: halfling   | save: wis, condition: charmed                  | NORMAL
            class: fighter, species: half-elf   | save: wis, condition: charmed                  | ADVANTAGE
            class: fighter, species: dwarf      | save: con, damage: 1 poison                    | ADVANTAGE
            class: fighter, species: dwarf      | save: con, damage: 1 cold                      | NORMAL
            class: fighter, species: gnome      | save: int, damage: 1 psychic, properties: magical | ADVANTAGE
            class: fighter, species: gnome      | save: int, damage: 1 psychic                   | NORMAL
            """)
    void saves(String hero, String hex, Mode mode) {
        Play play = fight(
                hero,
                "actions: [{name: Hex, " + hex + "}]",
                "{round: 1, who: Ada}, {round: 1, who: Foe, use: Hex, target: Ada}");
        assertThat(play.rolls("Ada", "save").get(0).mode()).isEqualTo(mode);
    }

    private static List<LogEntry.Roll> halflingsChecks(String edge) {
        return Play.yaml("""
                rules: []
                party: [{name: Ada, hp: 9, traits: [lucky], effects: [{name: edge, %s: [checks]}]}]
                steps: [{repeat: {times: 2000, steps: [{check: {who: Ada, ability: str, dc: 10}}]}}]
                """.formatted(edge)).rolls("Ada", "check");
    }

    /** The lower of the new die and the other one averages 7.3, and the new die alone 10.5. */
    @Test
    void aRerollWithDisadvantageStillCountsTheOtherDie() {
        assertThat(halflingsChecks("disadvantage").stream()
                        .filter(roll -> roll.mode() == Mode.NORMAL)
                        .mapToInt(LogEntry.Roll::natural)
                        .average()
                        .orElseThrow())
                .isCloseTo(7.3, within(1.2));
    }

    /** One of two dice shows a 1 in 39 rolls of 400. */
    @Test
    void aHalflingWithAdvantageRerollsEitherDie() {
        assertThat(halflingsChecks("advantage").size() - 2000).isCloseTo(195, within(50));
    }

    @ParameterizedTest(name = "{0} attacks with {3}, and then {2} is attacked with {4}")
    @CsvSource(delimiter = '|', textBlock = """
            class: barbarian, level: 2                              | type: beast | Ada | ADVANTAGE    | ADVANTAGE
            class: barbarian, level: 2, current_hp: 5               | type: beast | Ada | NORMAL       | NORMAL
            class: barbarian, species: gnome                        | type: beast | Ada | NORMAL       | NORMAL
            class: barbarian, species: gnome, weapons: greataxe     | type: beast | Ada | DISADVANTAGE | NORMAL
            class: fighter, styles: protection                      | type: beast | Bo  | NORMAL       | DISADVANTAGE
            class: fighter, styles: protection, shield: none        | type: beast | Bo  | NORMAL       | NORMAL
            class: paladin, level: 15                               | type: fiend | Ada | NORMAL       | DISADVANTAGE
            class: paladin, level: 15                               | type: beast | Ada | NORMAL       | NORMAL
            class: rogue, level: 18 | conditions: [invisible] | Ada | DISADVANTAGE | NORMAL
            class: rogue, level: 17 | conditions: [invisible], speed: 30 | Bo | DISADVANTAGE | ADVANTAGE
            """)
    void attacks(String hero, String foe, String victim, Mode made, Mode suffered) {
        Play play = fight(
                hero + ", blindsight: 0",
                foe,
                "{round: 1, who: Ada, attack: Foe}, {round: 1, who: Foe, attack: " + victim + "}");
        assertThat(play.rolls("Ada", "attack").get(0).mode()).isEqualTo(made);
        assertThat(play.rolls("Foe", "attack").get(0).mode()).isEqualTo(suffered);
    }

    @ParameterizedTest(name = "{0} rolls a 2 for {1}: {2}")
    @CsvSource(delimiter = '|', textBlock = """
            class: bard, level: 2       | history    | 3
            class: bard, level: 1       | history    | 2
            class: bard, level: 2       | persuasion | 7
            class: fighter, level: 7    | acrobatics | 6
            class: fighter, level: 7    | history    | 1
            class: rogue, level: 11     | stealth    | 23
            class: rogue, level: 10     | stealth    | 15
            class: rogue, level: 11     | athletics  | 1
            class: barbarian, level: 18 | athletics  | 20
            class: barbarian, level: 17 | athletics  | 13
            """)
    void checks(String hero, String skill, int total) {
        String scenario = """
                rules: []
                party: [{name: Ada, %s}]
                steps: [{check: {who: Ada, skill: %s, dc: %d}, rolls: {check: 2}}]
                """;
        assertThat(Play.yaml(scenario.formatted(hero, skill, total)).story()).contains("success");
        assertThat(Play.yaml(scenario.formatted(hero, skill, total + 1)).story())
                .doesNotContain(total + 1 + ": success", ", success");
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource({"great weapon fighting, 8.33", "defense, 7"})
    void greatWeaponFightingRerollsOnesAndTwos(String style, double average) {
        Table table = new Table(Play.load("""
                rules: []
                map: none
                max_rounds: 1
                party: [{name: Ada, class: fighter, weapons: greatsword, styles: %s, abilities: {str: 10}}]
                enemies: [{name: Foe, hp: 500}]
                turns: [{round: 1, who: Ada, attack: Foe, rolls: {attack: 15}}]
                """.formatted(style)));
        assertThat(IntStream.rangeClosed(1, 1000)
                        .mapToDouble(run -> table.play(1, run, Log.Telling.SILENT)
                                .creatures()
                                .get(0)
                                .toll()
                                .damageDealt())
                        .average()
                        .orElseThrow())
                .isCloseTo(average, within(0.3));
    }
}
