package houserule.house;

import static org.assertj.core.api.Assertions.assertThat;

import houserule.Play;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class QuickTurnsTest {
    @ParameterizedTest(name = "{0} gives initiative {1} and {2} attacks in two rounds")
    @CsvSource(delimiter = '|', textBlock = """
            auto                             | 10 | 2
            never                            | 10 | 2
            [action]                         | 15 | 0
            [bonus action]                   | 13 | 2
            reaction                         | 12 | 2
            [action, bonus-action, reaction] | 20 | 0
            """)
    void theBonusesAddUpAndLastOneRound(String declared, int initiative, int attacks) {
        Play play = Play.yaml("""
                rules: [quick-turns]
                party: [{name: Ada, hp: 20, attacks: [{name: Club, to_hit: 0, damage: 1}], tactics: {quick_turn: %s}}]
                enemies: [{name: Post, hp: 50}]
                map: none
                max_rounds: 2
                rolls: {Ada.initiative: 10}
                """.formatted(declared));
        assertThat(Logged.initiatives(play, "Ada")).containsExactly(initiative, initiative);
        assertThat(play.rolls("Ada", "attack")).hasSize(attacks);
    }

    @ParameterizedTest(name = "for {0}, a monster has {1}")
    @CsvSource({"everyone, 15", "pcs, 10"})
    void theRuleCanBeForPcsAlone(String who, int initiative) {
        Play play = Play.yaml("""
                rules: [quick-turns]
                party: [{name: Ada, hp: 20, tactics: {quick_turn: action}}]
                enemies: [{name: Orc, hp: 50, tactics: {quick_turn: action}}]
                map: none
                max_rounds: 1
                rolls: {initiative: [10, 10]}
                """, "quick-turns.applies_to=" + who);
        assertThat(Logged.initiatives(play, "Ada")).containsExactly(15);
        assertThat(Logged.initiatives(play, "Orc")).containsExactly(initiative);
    }

    @ParameterizedTest(name = "{0} makes {1} opportunity attacks")
    @CsvSource({"never, 2", "reaction, 1"})
    void aSpentReactionIsNotRegained(String declared, int attacks) {
        Play play = Play.yaml("""
                rules: [quick-turns]
                party: [{name: Ada, hp: 20, attacks: [{name: Club, to_hit: 0, damage: 1}], tactics: {quick_turn: %s}}]
                enemies: [{name: Thief, count: 2, hp: 50}]
                map: ["......."]
                positions: {Thief 1: [2, 0], Ada: [3, 0], Thief 2: [4, 0]}
                max_rounds: 1
                rolls: {Thief 1.initiative: 20, Ada.initiative: 10, Thief 2.initiative: 1}
                turns:
                  - {round: 1, who: Thief 1, move: [0, 0]}
                  - {round: 1, who: Ada, action: dodge}
                  - {round: 1, who: Thief 2, move: [6, 0]}
                """.formatted(declared));
        assertThat(play.rolls("Ada", "attack")).hasSize(attacks);
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            the bonus action is enough    | cure wounds, healing word | auto  | 0 | 12 | 13
            it takes the action           | cure wounds, healing word | auto  | 0 | 14 | 15
            nothing would be enough       | cure wounds, healing word | auto  | 0 | 16 | 10
            it is ahead already           | cure wounds, healing word | auto  | 0 | 9  | 10
            nobody is dying               | cure wounds, healing word | auto  | 1 | 12 | 10
            it never hurries              | cure wounds, healing word | never | 0 | 12 | 10
            it has no bonus action to use | cure wounds               | auto  | 0 | 11 | 10
            it heals by its bonus action  | healing word              | auto  | 0 | 12 | 15
            it can't heal                 | shield of faith           | auto  | 0 | 12 | 10
            """)
    void aHealerGivesUpTheLeastThatBeatsADeathSave(
            String ruling, String spells, String tactic, int allyHp, int allyInitiative, int initiative) {
        Play play = Play.yaml("""
                rules: [quick-turns]
                party:
                  - {name: Elin, hp: 20, spells: [%s], slots: {1: 2}, tactics: {quick_turn: %s}}
                  - {name: Ada, hp: 20, current_hp: %d}
                enemies: [{name: Post, hp: 50}]
                map: none
                max_rounds: 1
                rolls: {Elin.initiative: 10, Ada.initiative: %d}
                """.formatted(spells, tactic, allyHp, allyInitiative));
        assertThat(Logged.initiatives(play, "Elin")).as(ruling).containsExactly(initiative);
    }
}
