package houserule.scenario;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import houserule.Play;
import houserule.input.BadInput;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GoalMistakesTest {
    private static final String FIGHT = """
            rules: []
            party: [{name: Ada, hp: 9}]
            map: [".S...#E", "..O..#.", "....D#."]
            terrain: {E: exit, S: start, D: dais, O: obelisk, X: nowhere}
            positions: {Ada: [1, 0], Orc: [3, 0], Hermit: [6, 2]}
            allies: [{name: Prince, hp: 8, current_hp: 4, speed: 0, condition_immunities: [charmed]}]
            enemies: [{name: Orc, hp: 9}, {name: Hermit, hp: 9}, {name: Ghost, hp: 9, count: 0}]
            """;

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            win_when: {dead: Orcc}                                     | Did you mean "Orc"?
            win_when: {dead: Ghost}                                    | is about nobody
            win_when: {dead: Hermit}                                   | walls cut Hermit off from all its enemies
            win_when: {}                                               | waits for nothing
            win_when: {who: Orc}                                       | go together
            win_when: {who: Orc, has: blodied}                         | Did you mean "bloodied"?
            win_when: {reaches: {who: party, place: exot}}             | Did you mean "exit"?
            win_when: {reaches: {who: party, place: nowhere}}          | is nowhere on the map
            win_when: {reaches: {who: party, place: exit}}             | walls cut Ada off from the exit
            win_when: {reaches: {who: party, place: start}}            | holds from the start
            win_when: {reaches: {who: Prince, place: dais}}            | Prince has no speed
            lose_when: {who: Prince, has: bloodied}                    | holds from the start
            lose_when: {who: Prince, has: charmed}                     | Prince is immune to being charmed
            lose_when: {round: 101}                                    | max_rounds is 100
            win_when: {round: 4};lose_when: {round: 3}                 | the fight is lost when round 3 ends
            triggers: [{when: {round: 1}}]                             | this trigger does nothing
            triggers: [{when: {dead: Orcc}, say: Boo}]                 | Did you mean "Orc"?
            triggers: [{when: {round: 1}, change: {dias: wall}}]       | Did you mean "dais"?
            triggers: [{when: {round: 1}, change: {dais: wal}}]        | Did you mean "wall"?
            triggers: [{when: {round: 1}, enemies: [rat], at: exot}]   | Did you mean "exit"?
            triggers: [{when: {round: 1}, enemies: [rat], at: [5, 0]}] | a wall is in the way
            triggers: [{when: {round: 1}, steps: [rest: long]}]        | can't happen in the middle of a fight
            triggers: [{when: {round: 1}, steps: [heal: {who: Bob, amount: 1}]}] | unknown creature "Bob"
            reinforcements: [{round: 2, enemies: [{monster: rat, next_phase: {monster: rat, count: 2}}]}] | has no count
            morale: {who: Orcc}                                        | Did you mean "Orc"?
            reinforcements: [{round: 2, enemies: [{monster: rat, next_phase: ogr}]}] | "ogr"
            reinforcements: [{round: 2, enemies: [{monster: rat, next_phase: {hp: 5, sped: 5}}]}] | Did you mean "speed"?
            reinforcements: [{round: 2, enemies: [{name: Idol, object: ston}]}] | Did you mean "stone"?
            reinforcements: [{round: 2, enemies: [{name: Imp, hp: 1, reactions: [{name: Zap, damage: 1}]}]}] | "when" is missing
            reinforcements: [{round: 2, enemies: [{name: Imp, hp: 1, auras: [{name: Zap, when: hit}]}]}] | doesn't set off an aura
            reinforcements: [{round: 2, enemies: [{name: Imp, hp: 1, actions: [{name: Zap, when: hit}]}]}] | under reactions or auras
            """)
    void aSlipIsRefusedOnceWithItsLine(String keys, String message) {
        assertThatThrownBy(() -> Play.load(FIGHT + keys.replace(';', '\n')))
                .isInstanceOfSatisfying(
                        BadInput.class,
                        refusal -> assertThat(refusal.mistakes())
                                .singleElement()
                                .satisfies(mistake ->
                                        assertThat(mistake.toString()).contains("test.yaml:8", message)));
    }

    @Test
    void aWayThatATriggerOpensCounts() {
        Play play = Play.yaml(FIGHT + """
                win_when: {reaches: {who: party, place: exit}}
                triggers: [{when: {round: 2}, change: {wall: floor}}]
                """);
        assertThat(play.story()).contains("Ada reaches the exit.", "The party wins after 3 rounds.");
    }

    @Test
    void aGapMustBeWideEnoughToSqueezeThrough() {
        String fight = """
                rules: []
                party: [{name: Ada, hp: 9}]
                enemies: [{name: Orc, hp: 9}]
                map: ["...GE"]
                terrain: {E: exit, G: {name: crack, gap: small}}
                win_when: {reaches: {who: party, place: exit}}
                positions: {Ada: [2, 0], Orc: [0, 0]}
                """;

        assertThat(Play.yaml(fight).story()).contains("Ada reaches the exit");
        assertThatThrownBy(() -> Play.load(fight, "fight.terrain.crack.gap=tiny"))
                .hasMessageContaining("test.yaml:6")
                .hasMessageContaining("too narrow for Ada");
    }

    @Test
    void aSettingKeepsWhatALoneWordSaidAndFindsATriggerByItsNumber() {
        String fight = """
                rules: []
                party: [{name: Ada, hp: 99}]
                enemies: [{name: Orc, hp: 1, next_phase: troll}]
                triggers: [{when: {round: 9}, steps: [damage: {who: Orc, amount: 1}]}]
                max_rounds: 2
                """;

        assertThat(Play.yaml(fight, "Orc.next_phase.hp=35", "fight.triggers.1.when.round=1")
                        .story())
                .contains("Orc goes on as Troll, with 35 hit points.");
    }

    @Test
    void aHeroHasNoPhasesAndIsNoObject() {
        for (String key : List.of("next_phase: ogre", "object: stone")) {
            assertThatThrownBy(() -> Play.load("party: [{name: Ada, hp: 9, " + key + "}]\nenemies: [rat]"))
                    .hasMessageContaining("only for enemies and allies");
        }
    }
}
