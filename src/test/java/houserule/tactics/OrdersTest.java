package houserule.tactics;

import static houserule.tactics.SetPiece.SWORD;
import static houserule.tactics.SetPiece.ada;
import static houserule.tactics.SetPiece.brute;
import static org.assertj.core.api.Assertions.assertThat;

import houserule.Play;
import org.junit.jupiter.api.Test;

/** The keys under tactics, and thrift over a day of fights. */
class OrdersTest {
    @Test
    void focusNamesTheTarget() {
        SetPiece piece = new SetPiece(
                ada("hp: 40, tactics: {focus: [orc]}, " + SWORD),
                brute("Orc", 60) + ", " + brute("Imp", 5),
                "map: none");
        assertThat(piece.turn()).contains("attacks Orc");
    }

    @Test
    void strongestGoesForTheMostHitPoints() {
        SetPiece piece = new SetPiece(
                ada("hp: 40, tactics: {target: strongest}, " + SWORD),
                brute("Orc", 60) + ", " + brute("Imp", 5),
                "map: none");
        assertThat(piece.turn()).contains("attacks Orc");
    }

    @Test
    void nearestIgnoresABetterTarget() {
        SetPiece piece = new SetPiece(
                ada("hp: 40, tactics: {target: nearest}, " + SWORD),
                brute("Orc", 60) + ", " + brute("Imp", 5),
                "positions: {Ada: [0, 0], Orc: [2, 0], Imp: [-4, 0]}");
        assertThat(piece.turn()).contains("attacks Orc");
    }

    @Test
    void preferOverridesWorth() {
        SetPiece piece = new SetPiece(
                ada(
                        "hp: 40, level: 5, spell_dc: 15, spells: [fire bolt, darkness], slots: {2: 2}, tactics: {prefer: [darkness]}"),
                brute("Orc", 60),
                "map: none, max_rounds: 2");
        assertThat(piece.turn()).contains("casts Darkness");
        assertThat(piece.turn(2)).doesNotContain("casts Darkness");
    }

    @Test
    void neverRulesASpellOut() {
        SetPiece piece = new SetPiece(
                ada(
                        "hp: 40, level: 5, spell_dc: 15, spells: [fire bolt, fireball], slots: {3: 1}, tactics: {never: [fireball]}"),
                brute("Orc", 60) + ", " + brute("Imp", 5),
                "map: none");
        assertThat(piece.turn()).contains("casts Fire Bolt");
    }

    @Test
    void leavesTheUnconsciousAlone() {
        SetPiece piece = new SetPiece(
                ada("hp: 40, " + SWORD),
                brute("Orc", 60) + ", {name: Imp, hp: 9, pc: true, current_hp: 0}",
                "map: none");
        assertThat(piece.turn()).contains("attacks Orc");
    }

    @Test
    void finishOffAttacksThem() {
        SetPiece piece = new SetPiece(
                ada("hp: 40, tactics: {finish_off: true}, " + SWORD),
                brute("Orc", 60) + ", {name: Imp, hp: 9, pc: true, current_hp: 0}",
                "map: none");
        assertThat(piece.turn()).contains("attacks Imp");
    }

    private static String day(String tactics) {
        return Play.yaml("""
    rules: []
    party: [{name: Ada, hp: 90, level: 5, initiative: 20, spells: [fire bolt, fireball], slots: {3: 1}, tactics: {%s}}]
    steps:
      - fight: {map: none, enemies: [{name: Orc, hp: 25}]}
      - fight: {map: none, max_rounds: 1, enemies: [{name: Imp, hp: 25}]}
    """.formatted(tactics)).story();
    }

    @Test
    void savesASlotForTheLastFightOfTheDay() {
        assertThat(day("")).containsSubsequence("Orc dies", "casts Fireball");
    }

    @Test
    void spendsItAtOnceIfToldNotToConserve() {
        assertThat(day("conserve: false")).containsSubsequence("casts Fireball", "Orc dies");
    }

    @Test
    void betweenFightsItHealsTheBadlyHurtAndNobodyElse() {
        Play play = Play.yaml("""
    rules: []
    party:
      - {name: Ada, hp: 40, current_hp: 38, spells: [cure wounds], slots: {1: 9}, tactics: {hold_position: true}}
      - {name: Bo, hp: 40, current_hp: 20}
    steps:
      - fight: {positions: {Ada: [0, 0], Bo: [0, 9]}, max_rounds: 1, enemies: [{name: Orc, hp: 5}]}
      - fight: {max_rounds: 1, enemies: [{name: Imp, hp: 5}]}
    """);
        assertThat(play.creature("Bo").hp()).isBetween(28, 35);
        assertThat(play.creature("Ada").hp()).isEqualTo(38);
    }
}
