package houserule.tactics;

import static houserule.tactics.SetPiece.SWORD;
import static houserule.tactics.SetPiece.ada;
import static houserule.tactics.SetPiece.brute;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

/** What a creature uses, and on whom. */
class ChoicesTest {
    @Test
    void finishesTheWeakerOfTwoEqualEnemies() {
        SetPiece piece = new SetPiece(ada("hp: 40, " + SWORD), brute("Orc", 40) + ", " + brute("Imp", 5), "map: none");
        assertThat(piece.turn()).contains("attacks Imp");
    }

    @Test
    void goesForTheMoreDangerousOfTwoEqualEnemies() {
        SetPiece piece = new SetPiece(
                ada("hp: 40, " + SWORD),
                brute("Orc", 30) + ", {name: Imp, hp: 30, attacks: [{name: Sting, to_hit: 5, damage: 8d6}]}",
                "map: none");
        assertThat(piece.turn()).contains("attacks Imp");
    }

    @Test
    void usesItsMultiattackAndTurnsToTheNextEnemy() {
        SetPiece piece = new SetPiece(
                ada("hp: 40, multiattack: {Sword: 2}, attacks: [{name: Sword, to_hit: 50, damage: 9}]"),
                brute("Orc", 5) + ", " + brute("Imp", 5),
                "map: none");
        assertThat(piece.turn()).contains("attacks Imp", "attacks Orc");
    }

    @Test
    void switchesWeaponsOnceItKnowsOfAnImmunity() {
        SetPiece piece = new SetPiece(
                ada(
                        "hp: 90, attacks: [{name: Brand, to_hit: 50, damage: 20 fire}, {name: Club, to_hit: 50, damage: 4}]"),
                "{name: Orc, hp: 90, immunities: [fire]}",
                "map: none, max_rounds: 2");
        assertThat(piece.turn()).contains("with Brand");
        assertThat(piece.turn(2)).contains("with Club");
    }

    @Test
    void aSpelledOutCreatureAttacksEvenInVain() {
        SetPiece piece = new SetPiece(
                ada("hp: 40, knows: [orc], " + SWORD), "{name: Orc, hp: 9, immunities: [slashing]}", "map: none");
        assertThat(piece.turn()).contains("attacks Orc");
    }

    @Test
    void triesNoFireOnWhatBreathesIt() {
        SetPiece piece = new SetPiece(
                ada("hp: 40, level: 5, spell_dc: 15, spells: [fire bolt, ray of frost]"),
                "{monster: red dragon wyrmling}",
                "map: none");
        assertThat(piece.turn()).contains("casts Ray of Frost");
    }

    @Test
    void givesUpASpellThatCameToNothing() {
        SetPiece piece = new SetPiece(
                ada("hp: 400, spells: [fire bolt], " + SWORD + ", level: 17"),
                "{name: Orc, hp: 900, traits: [{name: limited-magic-immunity, amount: 6}]}",
                "map: none, max_rounds: 2");
        assertThat(piece.turn()).contains("casts Fire Bolt");
        assertThat(piece.turn(2)).contains("with Sword");
    }

    @Test
    void burnsWhatWouldRegenerateFromZero() {
        SetPiece piece = new SetPiece(
                ada(
                                "hp: 90, multiattack: {Axe: 1}, attacks: [{name: Axe, to_hit: 50, damage: 30}, {name: Torch, to_hit: 50, damage: 1 fire}]")
                        + ", {name: Bo, hp: 9, initiative: 90, actions: [{name: Smash, damage: 30}]}",
                "{monster: troll, hp: 10}",
                "map: none");
        assertThat(piece.turn()).contains("attacks Troll with Torch");
    }

    @Test
    void picksUpTheFallenWithABonusActionAndStillAttacks() {
        SetPiece piece = new SetPiece(
                ada("hp: 40, level: 5, spell_dc: 15, spells: [healing word, cure wounds], slots: {1: 2}, " + SWORD)
                        + ", {name: Bo, hp: 30, current_hp: 0}",
                brute("Orc", 60),
                "map: none");
        assertThat(piece.turn()).contains("casts Healing Word (level 1) on Bo", "attacks Orc");
    }

    @Test
    void doesNotHealAScratch() {
        SetPiece piece = new SetPiece(
                ada("hp: 40, level: 5, spell_dc: 15, spells: [healing word], slots: {1: 2}, " + SWORD)
                        + ", {name: Bo, hp: 30, current_hp: 25}",
                brute("Orc", 60),
                "map: none");
        assertThat(piece.turn()).doesNotContain("casts");
    }

    @Test
    void freesAParalyzedAlly() {
        SetPiece piece = new SetPiece(
                ada("hp: 40, level: 5, spell_dc: 15, spells: [lesser restoration], slots: {2: 1}, " + SWORD)
                        + ", {name: Bo, class: fighter, level: 11, conditions: [paralyzed]}",
                brute("Orc", 200),
                "map: none");
        assertThat(piece.turn()).contains("casts Lesser Restoration (level 2) on Bo");
    }

    @Test
    void keepsAGoodConcentrationSpell() {
        SetPiece piece = new SetPiece(
                ada("hp: 200, spells: [spirit guardians, bless, shield of faith], slots: {1: 4, 3: 2}, " + SWORD),
                brute("Orc", 200) + ", " + brute("Imp", 200),
                "map: none, max_rounds: 2");
        assertThat(piece.turn()).contains("casts Spirit Guardians");
        assertThat(piece.turn(2)).doesNotContain("casts");
    }

    @Test
    void doesNotBanishTheOnlyEnemy() {
        SetPiece piece = new SetPiece(
                ada("hp: 40, level: 5, spell_dc: 15, spells: [banishment, fire bolt], slots: {4: 1}"),
                "{monster: hill giant}",
                "map: none");
        assertThat(piece.turn()).contains("casts Fire Bolt");
    }

    @Test
    void banishesOneOfTwoGiants() {
        SetPiece piece = new SetPiece(
                ada("hp: 200, spell_dc: 17, spells: [banishment, fire bolt], slots: {4: 1}"),
                "{monster: hill giant, count: 2}",
                "map: none");
        assertThat(piece.turn()).contains("casts Banishment");
    }

    @Test
    void leavesAloneAnEnemyThatDamageWouldWake() {
        SetPiece piece = new SetPiece(
                ada("hp: 200, spells: [hypnotic pattern], spell_dc: 40, slots: {3: 1}, " + SWORD),
                brute("Orc", 20) + ", {name: Imp, hp: 200, condition_immunities: [charmed], " + SWORD + "}",
                "map: none, max_rounds: 2, turns: [{round: 1, who: Ada, cast: hypnotic pattern}]");
        assertThat(piece.turn(2)).contains("attacks Imp");
    }

    @Test
    void doesNotAttackItsCharmer() {
        SetPiece piece = new SetPiece(
                ada("hp: 200, " + SWORD),
                "{name: Imp, hp: 5, initiative: 90, spells: [charm person], spell_dc: 40, slots: {1: 1}, tactics: {prefer: [charm person]}}, "
                        + brute("Orc", 200),
                "map: none");
        assertThat(piece.turn()).contains("attacks Orc");
    }

    @Test
    void takesLegendaryActionsAfterOtherTurns() {
        SetPiece piece = new SetPiece(ada("hp: 900"), "{monster: adult red dragon}", "map: none");
        assertThat(piece.turn()).contains("as a legendary action");
    }

    @Test
    void ragesBeforeItAttacks() {
        SetPiece piece = new SetPiece(ada("class: barbarian, level: 3"), brute("Orc", 200), "map: none");
        assertThat(piece.turn()).containsSubsequence("uses Rage", "attacks Orc");
    }

    @Test
    void aMonkFollowsItsAttackWithAFlurry() {
        SetPiece piece = new SetPiece(ada("class: monk, level: 3"), brute("Orc", 200), "map: none");
        assertThat(piece.turn()).containsSubsequence("attacks Orc", "uses Flurry of Blows");
    }

    @Test
    void aDragonFrightensAsPartOfItsMultiattack() {
        SetPiece piece = new SetPiece(
                ada("monster: adult red dragon, tactics: {never: [fire breath]}"),
                "{monster: fire giant, count: 6}",
                "map: none");
        assertThat(piece.turn()).contains("Frightful Presence", "with Bite");
    }

    @Test
    void aRangerShootsWhatItMarks() {
        SetPiece piece = new SetPiece(
                ada("class: ranger, level: 3"), "{monster: ogre}, {monster: berserker, hp: 9}", "distance: 60");
        assertThat(piece.turn()).containsPattern("(?s)Hunter's Mark \\(level 1\\) on (\\w+).*attacks \\1");
    }

    @Test
    void aSuccubusKissesItsThrall() {
        SetPiece piece = new SetPiece(
                ada("monster: succubus/incubus, hp: 900"),
                "{monster: knight, count: 2, saves: {wis: -20}}",
                "map: none, max_rounds: 2");
        assertThat(piece.turn()).contains("Charm");
        assertThat(piece.turn(2)).contains("Draining Kiss");
    }

    @Test
    void stepsUpToAnEnemyWithALongerReach() {
        SetPiece piece = new SetPiece(
                ada("class: monk, level: 5"),
                "{monster: bearded devil}",
                "positions: {Ada: [0, 0], Bearded Devil: [2, 0]}");
        assertThat(piece.turn()).contains("with Quarterstaff").doesNotContain("with Dart");
    }

    @Test
    void turnsToItsWeaponOnceItHasBeenCountered() {
        SetPiece piece = new SetPiece(
                ada("hp: 90, spell_dc: 30, innate: {blight: at-will}, attacks: [{name: Claw, to_hit: 50, damage: 28}]"),
                "{name: Orc, hp: 200, spells: [counterspell], slots: {4: 3}}",
                "map: none, max_rounds: 2");
        assertThat(piece.turn()).contains("Blight", "Counterspell");
        assertThat(piece.turn(2)).contains("with Claw");
    }
}
