package houserule.combat;

import static org.assertj.core.api.Assertions.assertThat;

import houserule.Play;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DictationTest {
    /** Ada hits for 10 with a bite and for 1 with a claw. The post is beside her, and the tree far off behind a wall. */
    @ParameterizedTest(name = "{0} {1}")
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            speed: 30 | attack: [Post, Post, Post], with: Bite                 | 10 | its multiattack has no room for this Bite
            speed: 30 | attack: [Post, Post, Post], with: Claw                 | 2  | its multiattack has no room for this Claw
            speed: 30 | attack: Post}, {round: 1, who: Ada, attack: Post       | 12 | it has no action left
            effects: [{name: slowed, cannot: multiattack}] | attack: [Post, Post], with: Claw | 1 | it can make only one attack on its turn
            effects: [{name: slowed, cannot: use-both-actions}] | attack: Post, cast: healing word, target: Ada | 12 | no Healing Word
            conditions: [{name: charmed, from: Post}] | attack: Post           | 0  | it can't bring itself to harm Post
            conditions: [{name: routed, from: Post, effect: {cannot: stand-ground}}] | attack: Post | 0 | it must spend its turn running away
            speed: 30 | attack: [Post, Post, Post, Post]                       | 12 | it has attacks for only 3 of those targets
            speed: 30 | action: grapple, target: Tree                          | 0  | Ada can't grapple: Tree is out of reach
            speed: 30 | action: hide, attack: Post                             | 12 | Ada can't hide
            conditions: [{name: charmed, from: Post}] | action: shove, target: Post | 0 | Ada can't shove: it can't bring itself to harm Post
            conditions: [{name: routed, from: Post, effect: {cannot: stand-ground}}] | action: grapple, target: Post | 0 | it must spend its turn running away
            conditions: [{name: frightened, from: Tree}] | move: [2, 1]        | 0  | it dares come no closer to Tree
            conditions: [{name: frightened, from: Tree}] | cast: misty step, at: [3, 1] | 0 | it dares come no closer to Tree
            conditions: [restrained] | move: [0, 1]                            | 0  | it can't move
            speed: 30 | action: teleport                                       | 0  | Ada can't teleport
            speed: 30 | cast: shield                                           | 0  | no Shield, since nothing has set it off
            actions: [{name: Burst, triggered: true, damage: 5}] | use: Burst, target: Post | 0 | no Burst, since nothing has set it off
            speed: 30 | cast: healing word, target: Tree, at: [0, 1]           | 0  | Tree is out of reach for Healing Word
            speed: 30 | cast: healing word, target: Ada}, {round: 1, who: Ada, action: ready, with: fireball | 0 | Ada can't ready: a turn with a bonus-action spell
            speed: 30 | cast: fireball, at: [9, 0]                             | 0  | a wall is between it and
            speed: 30 | cast: healing word, target: [Ada, Post]                | 0  | Healing Word takes only 1 of those targets
            """)
    void whatAPlayedTurnCouldNotDoIsSkippedWithTheReason(String keys, String orders, int dealt, String reason) {
        Play play = Play.yaml("""
                rules: []
                party:
                  - {name: Ada, hp: 50, initiative: 50, multiattack: {Bite: 1, Claw: 2}, slots: {1: 1, 3: 1}, spells: [fireball, healing word, misty step, shield], %s,
                     attacks: [{name: Bite, to_hit: 50, damage: 10 force}, {name: Claw, to_hit: 50, damage: 1 force}]}
                steps:
                  - fight:
                      max_rounds: 1
                      map: [".......#..", ".......#.."]
                      positions: {Ada: [0, 0], Post: [1, 0], Tree: [9, 1]}
                      enemies: [{name: Post, hp: 100}, {name: Tree, hp: 100}]
                      turns: [{round: 1, who: Ada, %s}]
                    rolls: {attack: [10, 10, 10]}
                """.formatted(keys, orders));
        assertThat(play.story()).contains("was skipped: " + reason);
        assertThat(play.creature("Post").hp()).isEqualTo(100 - dealt);
    }
}
