package houserule.house;

import static org.assertj.core.api.Assertions.assertThat;

import houserule.Play;
import houserule.dice.Mode;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Which rolls each house condition sways, and the nearest that it doesn't. */
class ConditionsOnRollsTest {
    @ParameterizedTest(name = "{0}: {1} of {2} is {3}")
    @CsvSource(delimiter = '|', textBlock = """
            lost-eye           | check | skill: perception              | DISADVANTAGE
            lost-eye           | check | skill: perception, by: hearing | NORMAL
            lost-leg           | check | skill: acrobatics              | DISADVANTAGE
            lost-leg           | check | ability: dex, by: balance      | DISADVANTAGE
            lost-leg           | check | skill: sleight of hand         | NORMAL
            horrible-scar      | check | skill: persuasion              | DISADVANTAGE
            horrible-scar      | check | skill: intimidation            | ADVANTAGE
            horrible-scar      | check | skill: deception               | NORMAL
            minor-scar         | check | skill: persuasion              | NORMAL
            liquid-courage     | save  | ability: wis                   | DISADVANTAGE
            liquid-courage     | save  | ability: dex                   | DISADVANTAGE
            liquid-courage     | save  | ability: int                   | NORMAL
            liquid-courage     | check | skill: arcana                  | DISADVANTAGE
            liquid-courage     | check | ability: wis                   | DISADVANTAGE
            liquid-courage     | check | ability: dex                   | NORMAL
            hungover           | save  | ability: con, against: blinded | DISADVANTAGE
            hungover           | save  | ability: con                   | NORMAL
            encumbered         | check | ability: str                   | NORMAL
            heavily-encumbered | check | skill: athletics               | DISADVANTAGE
            heavily-encumbered | save  | ability: dex                   | DISADVANTAGE
            heavily-encumbered | save  | ability: con                   | DISADVANTAGE
            heavily-encumbered | save  | ability: wis                   | NORMAL
            overloaded         | check | ability: con                   | DISADVANTAGE
            overloaded         | check | ability: cha                   | NORMAL
            """)
    void checksAndSaves(String condition, String step, String fields, Mode mode) {
        Play play = Play.yaml("""
                party: [{name: Ada, hp: 20, conditions: [%s]}]
                steps: [{%s: {who: Ada, dc: 10, %s}}]
                """.formatted(condition, step, fields));
        assertThat(Logged.modes(play, "Ada", step)).containsExactly(mode);
    }

    @ParameterizedTest(name = "{0}: an attack with {1} is {2}")
    @CsvSource(delimiter = '|', textBlock = """
            lost-eye           | range: 80              | DISADVANTAGE
            lost-eye           | reach: 5               | NORMAL
            heavily-encumbered | reach: 5               | DISADVANTAGE
            heavily-encumbered | range: 80              | DISADVANTAGE
            heavily-encumbered | reach: 5, ability: int | NORMAL
            """)
    void attacks(String condition, String fields, Mode mode) {
        Play play = Play.yaml("""
                party: [{name: Ada, hp: 20, conditions: [%s], attacks: [{name: It, to_hit: 5, damage: 1, %s}]}]
                enemies: [{name: Post, hp: 50}]
                map: none
                max_rounds: 1
                """.formatted(condition, fields));
        assertThat(Logged.modes(play, "Ada", "attack")).containsExactly(mode);
    }

    @ParameterizedTest(name = "benefit {0}: {1} of {2} is {3}")
    @CsvSource(delimiter = '|', textBlock = """
            1 | check | skill: persuasion                 | NORMAL
            2 | check | skill: persuasion                 | ADVANTAGE
            2 | check | ability: cha                      | NORMAL
            3 | save  | ability: cha, against: fear       | ADVANTAGE
            3 | save  | ability: wis, against: frightened | NORMAL
            3 | save  | ability: cha, against: charmed    | NORMAL
            4 | check | ability: cha                      | ADVANTAGE
            4 | check | skill: deception                  | ADVANTAGE
            4 | save  | ability: cha                      | NORMAL
            """)
    void liquidCourageHasOneBenefitForAnHour(int benefit, String step, String fields, Mode mode) {
        String roll = "{%s: {who: Ada, dc: 10, %s}}".formatted(step, fields);
        Play play = Play.yaml("""
                party: [{name: Ada, hp: 20, counters: {intoxication: 10}}]
                steps: [{drink: {who: Ada, strength: weak}, rolls: {liquid-courage: %d}}, %s, {wait: 1 hour}, %s]
                """.formatted(benefit, roll, roll));
        assertThat(Logged.modes(play, "Ada", step)).containsExactly(mode, Mode.NORMAL);
    }
}
