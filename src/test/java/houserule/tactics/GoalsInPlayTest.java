package houserule.tactics;

import static org.assertj.core.api.Assertions.assertThat;

import houserule.Play;
import houserule.game.grid.Square;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GoalsInPlayTest {
    private static final String RUN = """
            rules: []
            party: [{name: Ada, hp: 200, initiative: -20}]
            enemies: [{monster: veteran, name: Guard, initiative: 20}]
            win_when: {reaches: {who: party, place: exit}}
            map: ['%s']
            terrain: {E: exit}
            positions: {Ada: [0, 2], Guard: [%s]}
            max_rounds: 3
            """;
    private static final String GATEWAY = """
            ..............#...
            ..............#...
            .................E
            ..............#..E
            ..............#..E""".replace("\n", "', '");

    @Test
    void aGuardHoldsTheGatewayThatARunnerMustPass() {
        Play play = Play.yaml(RUN.formatted(GATEWAY, "12, 0"));

        assertThat(play.story())
                .contains("Guard moves to cut off Ada.", "to [14, 2]")
                .doesNotContain("reaches the exit");
    }

    @ParameterizedTest
    @CsvSource({"Guard.abilities.int=4", "Guard.tactics.play=novice"})
    void aBeastOrANoviceOnlyGivesChase(String set) {
        assertThat(Play.yaml(RUN.formatted(GATEWAY, "12, 0"), set).story())
                .contains("Ada reaches the exit")
                .doesNotContain("cut off");
    }

    @ParameterizedTest(name = "with {0} to get out: carried {1}")
    @CsvSource({"party, true", "Ada, false"})
    void aFallenFriendIsCarriedToTheExit(String who, boolean carried) {
        String story = Play.yaml("""
                        rules: []
                        party: [{name: Ada, hp: 30}, {name: Bram, hp: 30, current_hp: 0, conditions: [stable]}]
                        enemies: [{name: Post, hp: 500, speed: 0}]
                        win_when: {reaches: {who: %s, place: exit}}
                        map: ["..........E", "#.#########", "#.........."]
                        terrain: {E: exit}
                        positions: {Ada: [5, 0], Bram: [2, 0], Post: [10, 2]}
                        max_rounds: 3
                        """.formatted(who)).story();

        assertThat(story).contains("The party wins");
        assertThat(story.contains("Ada picks up Bram") && story.contains("Bram reaches the exit"))
                .isEqualTo(carried);
    }

    @ParameterizedTest(name = "lose_when {0}: caught {1}")
    @CsvSource({"dead: Spy, false", "round: 1, true"})
    void aFireballIsKeptOffAnEnemyWhoMustLive(String loss, boolean caught) {
        Play play = new SetPiece(
                        SetPiece.ada("class: wizard, level: 7"),
                        "{monster: spy}, {monster: thug, count: 3}",
                        "lose_when: {" + loss + "}")
                .play;

        assertThat(play.creature("Spy").hp() < 27).isEqualTo(caught);
    }

    @ParameterizedTest(name = "with the second brute at {0}: it gives ground {1}")
    @CsvSource(delimiter = '|', textBlock = """
            5, 1  | false
            0, 0  | true
            """)
    void nobodyGivesGroundThroughAnEnemysReach(String second, boolean moves) {
        SetPiece piece = new SetPiece(
                SetPiece.ada("class: wizard, level: 1, tactics: {never: [sleep]}"),
                SetPiece.brute("First", 90) + ", " + SetPiece.brute("Second", 90),
                "map: ['..............', '#####.########'], positions: {Ada: [3, 0], First: [1, 0], Second: [" + second
                        + "]}");

        assertThat(piece.turn()).doesNotContain("opportunity attack");
        assertThat(piece.turn().contains("to " + new Square(7, 0))).isEqualTo(moves);
    }

    @ParameterizedTest(name = "in {0} light: it steps away {1}")
    @CsvSource({"bright, true", "dark, false"})
    void mistyStepNeedsASquareThatIsSeen(String light, boolean steps) {
        SetPiece piece = new SetPiece(
                SetPiece.ada("class: wizard, level: 3, species: human, spells: [misty step, fire bolt], "
                        + "tactics: {prefer: [misty step], never: [light-torch]}"),
                SetPiece.brute("Brute", 90),
                "distance: 5, light: " + light);

        assertThat(piece.turn().contains("Misty Step")).isEqualTo(steps);
    }
}
