package houserule.tactics;

import static houserule.tactics.SetPiece.SWORD;
import static houserule.tactics.SetPiece.ada;
import static houserule.tactics.SetPiece.brute;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

/** Where a creature goes, and where it puts an area. */
class PositionsTest {
    @Test
    void placesAFireballToSpareAFriendInMelee() {
        SetPiece piece = new SetPiece(
                ada("hp: 40, level: 5, spell_dc: 15, spells: [fireball, fire bolt], slots: {3: 1}")
                        + ", {name: Bo, hp: 30}",
                brute("Orc", 40) + ", " + brute("Imp", 40),
                "positions: {Ada: [0, 0], Bo: [7, 0], Orc: [8, 0], Imp: [8, 1]}");
        assertThat(piece.turn())
                .contains("casts Fireball", "Orc takes", "Imp takes")
                .doesNotContain("Bo takes", "Ada takes");
    }

    @Test
    void holdsTheFireballWhenFriendsAreAllAround() {
        SetPiece piece = new SetPiece(
                ada("hp: 40, level: 5, spell_dc: 15, spells: [fireball, fire bolt], slots: {3: 1}")
                        + ", {name: Bo, hp: 30, count: 4}",
                brute("Orc", 40),
                "positions: {Ada: [0, 0], Orc: [8, 0], Bo 1: [7, 0], Bo 2: [9, 0], Bo 3: [8, 1], Bo 4: [8, -1]}");
        assertThat(piece.turn()).contains("casts Fire Bolt");
    }

    @Test
    void dashesAtAnEnemyThatIsTooFar() {
        SetPiece piece = new SetPiece(ada("hp: 40, " + SWORD), brute("Orc", 40), "distance: 100");
        assertThat(piece.turn()).contains("dashes", "(60 feet)");
    }

    @Test
    void staysWithTheEnemyBesideIt() {
        SetPiece piece = new SetPiece(
                ada("hp: 40, " + SWORD),
                brute("Orc", 40) + ", " + brute("Imp", 30),
                "positions: {Ada: [0, 0], Orc: [1, 0], Imp: [-5, 0]}");
        assertThat(piece.turn()).contains("attacks Orc").doesNotContain("moves");
    }

    @Test
    void stopsAtAGuardInsteadOfRunningPastIt() {
        SetPiece piece = new SetPiece(
                ada("class: fighter, level: 1"),
                brute("Orc", 25) + ", " + brute("Imp", 12),
                "map: ['.......', '.......'], positions: {Ada: [0, 0], Orc: [3, 1], Imp: [6, 0]}");
        assertThat(piece.turn()).contains("attacks Orc").doesNotContain("opportunity");
    }

    @Test
    void anArcherShootsFromWhereItIs() {
        SetPiece piece = new SetPiece(ada("class: ranger, level: 1"), brute("Orc", 40), "distance: 60");
        assertThat(piece.turn()).contains("with Longbow").doesNotContain("moves");
    }

    @Test
    void anArcherGivesGroundToOneAboutToClose() {
        SetPiece piece =
                new SetPiece(ada("class: ranger, level: 1"), brute("Orc", 90), "positions: {Ada: [0, 0], Orc: [2, 0]}");
        assertThat(piece.turn()).containsSubsequence("with Longbow", "moves from [0, 0] to [-");
    }

    @Test
    void aRogueDisengagesBeforeItShoots() {
        SetPiece piece =
                new SetPiece(ada("class: rogue, level: 3"), brute("Orc", 90), "positions: {Ada: [0, 0], Orc: [1, 0]}");
        assertThat(piece.turn())
                .containsSubsequence("disengages", "moves", "with Shortbow")
                .doesNotContain("opportunity");
    }

    @Test
    void aFlierThatShootsRisesOutOfReach() {
        SetPiece piece = new SetPiece(ada("monster: manticore"), brute("Orc", 90), "distance: 40");
        assertThat(piece.turn()).containsSubsequence("with Tail Spike", "flies up");
    }

    @Test
    void walksAroundAHarmfulZone() {
        SetPiece piece = new SetPiece(
                ada("hp: 40, speed: 100, " + SWORD),
                "{name: Orc, hp: 40, initiative: 90, spells: [spike growth], slots: {2: 1}}",
                "positions: {Ada: [0, 0], Orc: [12, 0]}, turns: [{round: 1, who: Orc, cast: spike growth, at: [6, 0]}]");
        assertThat(piece.turn()).contains("attacks Orc").doesNotContain("Ada takes");
    }

    @Test
    void breaksOutOfAWebWhenNobodyIsInReach() {
        SetPiece piece = new SetPiece(
                ada("hp: 40, " + SWORD),
                "{name: Orc, hp: 40, initiative: 90, actions: [{name: Net, range: 60, condition: restrained, escape: 10}]}",
                "distance: 40");
        assertThat(piece.turn()).contains("for escape");
    }

    @Test
    void runsFromWhatItFears() {
        SetPiece piece = new SetPiece(
                ada("hp: 40, " + SWORD),
                "{name: Orc, hp: 40, initiative: 90, spells: [fear], spell_dc: 40, slots: {3: 1}, tactics: {prefer: [fear]}}",
                "positions: {Ada: [0, 0], Orc: [3, 0]}");
        assertThat(piece.turn()).contains("dashes").doesNotContain("attacks");
    }

    @Test
    void dodgesWhenItCanDoNothingElse() {
        SetPiece piece =
                new SetPiece(ada("monster: wolf, tactics: {hold_position: true}"), brute("Orc", 40), "distance: 60");
        assertThat(piece.turn()).contains("is dodging").doesNotContain("moves");
    }

    @Test
    void leavesAnEntrancedEnemyAloneThoughNoOtherIsInReach() {
        SetPiece piece = new SetPiece(
                ada("monster: wolf")
                        + ", {name: Bo, hp: 9, initiative: 60, spell_dc: 40, spells: [suggestion], slots: {2: 1}}",
                brute("Orc", 40) + ", " + brute("Imp", 40),
                "positions: {Ada: [0, 0], Bo: [0, 3], Orc: [1, 0], Imp: [30, 0]}, turns: [{round: 1, who: Bo, cast: suggestion, target: Orc}]");
        assertThat(piece.turn()).contains("dashes").doesNotContain("attacks Orc");
    }

    @Test
    void aHoldAtTheEndOfALongReachOutlastsAStep() {
        SetPiece piece = new SetPiece(
                ada(
                        "hp: 40, attacks: [{name: Tentacle, to_hit: 50, reach: 15, damage: 1, then: [{condition: grappled, escape: 40}]}]"),
                brute("Orc", 40),
                "positions: {Ada: [0, 0], Orc: [3, 0]}, turns: [{round: 1, who: Ada, attack: Orc}, {round: 1, who: Ada, move: [1, 0]}]");
        assertThat(piece.turn()).contains("Orc is grappled", "Ada moves").doesNotContain("is no longer grappled");
    }
}
