package houserule.game;

import static org.assertj.core.api.Assertions.assertThat;

import houserule.Play;
import houserule.dice.Mode;
import houserule.game.log.LogEntry;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ConditionsTest {
    private static Play attack(String mine, String theirs, int distance) {
        return Play.yaml("""
                rules: []
                party: [{name: Ada, hp: 9, conditions: [%s], attacks: [{name: Whip, to_hit: 5, damage: 1, reach: 10}]}]
                enemies: [{name: Orc, hp: 50, conditions: [%s]}, {name: Other, hp: 1}]
                positions: {Ada: [0, 0], Orc: [%d, 0], Other: [9, 9]}
                max_rounds: 1
                turns: [{round: 1, who: Ada, attack: Orc}]
                rolls: {Ada.initiative: 20, Orc.initiative: 1}
                """.formatted(mine, theirs, distance / 5));
    }

    @ParameterizedTest(name = "{0} against {1} at {2} feet: {3}")
    @CsvSource({
        "'', '', 5, NORMAL",
        "blinded, '', 5, DISADVANTAGE",
        "'', blinded, 5, ADVANTAGE",
        "invisible, '', 5, ADVANTAGE",
        "'', invisible, 5, DISADVANTAGE",
        "frightened, '', 5, DISADVANTAGE",
        "poisoned, '', 5, DISADVANTAGE",
        "restrained, '', 5, DISADVANTAGE",
        "'', restrained, 5, ADVANTAGE",
        "'', prone, 5, ADVANTAGE",
        "'', prone, 10, DISADVANTAGE",
        "'prone, grappled', '', 5, DISADVANTAGE",
        "prone, '', 5, NORMAL",
        "'', stunned, 10, ADVANTAGE",
        "'', paralyzed, 10, ADVANTAGE",
        "'', petrified, 5, ADVANTAGE",
        "'', unconscious, 5, ADVANTAGE",
        "'', unconscious, 10, NORMAL",
        "'', dodging, 5, DISADVANTAGE",
        "'', grappled, 5, NORMAL",
        "'', incapacitated, 5, NORMAL",
        "deafened, charmed, 5, NORMAL",
        "'poisoned, frightened', stunned, 5, NORMAL"
    })
    void conditionsSwayAttacks(String mine, String theirs, int distance, Mode mode) {
        assertThat(attack(mine, theirs, distance).rolls("Ada", "attack"))
                .extracting(LogEntry.Roll::mode)
                .containsExactly(mode);
    }

    @ParameterizedTest
    @ValueSource(strings = {"incapacitated", "stunned", "paralyzed", "petrified", "unconscious"})
    void theIncapacitatedDoNotAttack(String condition) {
        assertThat(attack(condition, "", 5).rolls("Ada", "attack")).isEmpty();
    }

    @ParameterizedTest(name = "{0}: {1} is {2}")
    @CsvSource(delimiter = '|', textBlock = """
            conditions: [stunned]    | save: {who: Ada, ability: dex, dc: 1}               | failed
            conditions: [stunned]    | save: {who: Ada, ability: wis, dc: 1}               | NORMAL
            conditions: [restrained] | save: {who: Ada, ability: dex, dc: 1}               | DISADVANTAGE
            conditions: [blinded]    | check: {who: Ada, skill: perception, dc: 1}         | failed
            conditions: [blinded]    | check: {who: Ada, skill: perception, by: hearing}   | NORMAL
            conditions: [deafened]   | check: {who: Ada, skill: perception, by: hearing}   | failed
            conditions: [poisoned]   | check: {who: Ada, ability: int, dc: 1}              | DISADVANTAGE
            exhaustion: 1            | check: {who: Ada, skill: stealth, dc: 1}            | DISADVANTAGE
            exhaustion: 2            | save: {who: Ada, ability: con, dc: 1}               | NORMAL
            exhaustion: 3            | save: {who: Ada, ability: con, dc: 1}               | DISADVANTAGE
            """)
    void conditionsSwayChecksAndSaves(String state, String step, String outcome) {
        Play play = Play.yaml("{rules: [], party: [{name: Ada, hp: 9, %s}], steps: [%s]}".formatted(state, step));
        List<LogEntry.Roll> rolls = play.rolls("Ada", step.substring(0, step.indexOf(':')));
        if (outcome.equals("failed")) {
            assertThat(rolls).isEmpty();
            assertThat(play.story()).contains("failure without a roll");
        } else {
            assertThat(rolls).extracting(LogEntry.Roll::mode).containsExactly(Mode.valueOf(outcome));
        }
    }

    @Test
    void aProficiencyCountsOnceAndAWrittenBonusIsTheWholeBonus() {
        Play play = Play.yaml("""
                rules: []
                party: [{name: Ada, level: 5, hp: 9, abilities: {dex: 16, con: 14}, saves: [con], skills: {stealth: +9}}]
                steps:
                  - {save: {who: Ada, ability: Constitution, dc: 15}, rolls: {save: 10}}
                  - {check: {who: Ada, skill: stealth, dc: 20}, rolls: {check: 10}}
                """);
        assertThat(play.rolls("Ada", "save")).containsExactly(new LogEntry.Roll("save", Mode.NORMAL, 10, 15, 15, true));
        assertThat(play.rolls("Ada", "check"))
                .containsExactly(new LogEntry.Roll("check", Mode.NORMAL, 10, 19, 20, false));
    }
}
