package houserule.spells;

import static org.assertj.core.api.Assertions.assertThat;

import houserule.Play;
import houserule.dice.Mode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Spells that give advantage or disadvantage, which no forced roll can show. */
class SwayedRollsTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        frostbite        | Foe | size: medium           | Ada | Foe | attack | DISADVANTAGE
        heat metal       | Foe | armor: chain shirt     | Ada | Foe | attack | DISADVANTAGE
        heat metal       | Foe | armor: hide            | Ada | Foe | attack | NORMAL
        compelled duel   | Foe | size: medium           | Bo  | Foe | attack | DISADVANTAGE
        compelled duel   | Foe | size: medium           | Ada | Foe | attack | NORMAL
        staggering smite | Ada | size: medium           | Ada | Foe | attack | DISADVANTAGE
        shadow of moil   | Ada | size: medium           | Ada | Foe | attack | DISADVANTAGE
        zephyr strike    | Ada | size: medium           | Ada | Ada | attack | ADVANTAGE
        shadow blade     | Ada | size: medium           | Ada | Ada | attack | NORMAL
        ensnaring strike | Ada | size: large            | Ada | Foe | save   | ADVANTAGE
        ensnaring strike | Ada | size: medium           | Ada | Foe | save   | NORMAL
        charm monster    | Foe | size: medium           | Bo  | Foe | save   | ADVANTAGE
        moonbeam         | Foe | traits: [shapechanger] | Ada | Foe | save   | DISADVANTAGE
        moonbeam         | Foe | size: medium           | Ada | Foe | save   | NORMAL
        shocking grasp   | Foe | armor: breastplate     | Ada | Ada | attack | ADVANTAGE
        shocking grasp   | Foe | armor: hide            | Ada | Ada | attack | NORMAL
        """)
    void aSpellSwaysTheRightRoll(
            String spell, String on, String foe, String victim, String who, String roll, Mode mode) {
        Play play = Play.yaml("""
        rules: []
        party:
          - {name: Ada, hp: 40, initiative: 30, spell_dc: 40, spells: [%1$s], slots: {4: 1},
             attacks: [{name: Sword, to_hit: 40, damage: 1}]}
          - {name: Bo, hp: 40, initiative: -30}
        enemies: [{name: Foe, hp: 200, %3$s, attacks: [{name: Club, to_hit: 0, damage: 6}]}]
        map: none
        max_rounds: 1
        turns:
          - {round: 1, who: Ada, cast: %1$s, target: %2$s}
          - {round: 1, who: Ada, attack: Foe}
          - {round: 1, who: Foe, attack: %4$s}
        """.formatted(spell, on, foe, victim));
        assertThat(play.rolls(who, roll).get(0).mode()).isEqualTo(mode);
    }

    @Test
    void shadowBladeHasAdvantageInDimLight() {
        Play play = Play.yaml("""
        rules: []
        party: [{name: Ada, hp: 40, spells: [shadow blade], slots: {2: 1}, attacks: [{name: Sword, to_hit: 4, damage: 1}]}]
        enemies: [{name: Foe, hp: 200}]
        map: none
        light: dim
        max_rounds: 1
        turns: [{round: 1, who: Ada, cast: shadow blade}, {round: 1, who: Ada, attack: Foe}]
        """);
        assertThat(play.rolls("Ada", "attack").get(0).mode()).isEqualTo(Mode.ADVANTAGE);
    }

    @ParameterizedTest
    @CsvSource({
        "filth fever, str, DISADVANTAGE",
        "filth fever, dex, NORMAL",
        "seizure, dex, DISADVANTAGE",
        "seizure, str, NORMAL"
    })
    void aDiseaseSpoilsAttacksWithOneAbility(String disease, String ability, Mode mode) {
        Play play = Play.yaml("""
        rules: []
        party: [{name: Ada, hp: 40, initiative: 30, spell_dc: 40, spells: [contagion], slots: {5: 1}}]
        enemies: [{name: Foe, hp: 200, attacks: [{name: Club, ability: %s, to_hit: 0, damage: 6}]}]
        map: none
        max_rounds: 1
        turns: [{round: 1, who: Ada, cast: contagion, option: %s, target: Foe, rolls: {attack: 10}}]
        """.formatted(ability, disease));
        assertThat(play.rolls("Foe", "attack").get(0).mode()).isEqualTo(mode);
    }

    @ParameterizedTest
    @CsvSource({"fear, 0, DISADVANTAGE", "fear, 50, NORMAL", "courage, 0, NORMAL"})
    void hallowedGroundFrightensAnEnemyWhoFailsItsSave(String option, int save, Mode mode) {
        Play play = Play.yaml("""
        rules: []
        party: [{name: Ada, hp: 40, spell_dc: 40, spells: [hallow], slots: {5: 1}}]
        steps:
          - cast: {who: Ada, spell: hallow, option: %s}
          - fight:
              max_rounds: 1
              enemies: [{name: Foe, hp: 200, saves: {cha: %d}, attacks: [{name: Bow, range: 100, to_hit: 0, damage: 6}]}]
              turns: [{round: 1, who: Ada}]
        """.formatted(option, save));
        assertThat(play.rolls("Foe", "attack").get(0).mode()).isEqualTo(mode);
    }

    @ParameterizedTest
    @CsvSource({
        "detect evil and good, type: fiend, NORMAL",
        "detect evil and good, type: beast, ADVANTAGE",
        "detect thoughts, abilities: {int: 4}, NORMAL",
        "detect thoughts, abilities: {int: 3}, ADVANTAGE"
    })
    void oneWhoIsDetectedIsNoLongerHidden(String spell, String foe, Mode mode) {
        Play play = Play.yaml("""
        rules: []
        party: [{name: Ada, hp: 40, initiative: 30, spells: [%1$s], slots: {2: 1}}]
        enemies: [{name: Foe, hp: 200, %2$s, conditions: [hidden], attacks: [{name: Club, to_hit: 0, damage: 6}]}]
        map: none
        max_rounds: 1
        turns: [{round: 1, who: Ada, cast: %1$s}, {round: 1, who: Foe, attack: Ada}]
        """.formatted(spell, foe));
        assertThat(play.rolls("Foe", "attack").get(0).mode()).isEqualTo(mode);
    }
}
