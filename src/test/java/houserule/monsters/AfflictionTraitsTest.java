package houserule.monsters;

import static houserule.monsters.Bout.against;
import static org.assertj.core.api.Assertions.assertThat;

import houserule.game.sheet.Ability;
import java.util.function.Function;
import java.util.function.IntFunction;
import org.junit.jupiter.api.Test;

class AfflictionTraitsTest {
    @Test
    void venomParalyzesOnlyWhomThePoisonDrops() {
        IntFunction<Bout> bite = hp -> against("giant spider")
                .withBram()
                .adaHas("current_hp: " + hp)
                .foeUses(1, "Bite", "attack: 15, damage: [2, 10], save: 1");
        assertThat(bite.apply(6).ada().has("paralyzed")).isTrue();
        assertThat(bite.apply(6).count("Ada", "death-save")).isZero();
        assertThat(bite.apply(5).adaWas("paralyzed")).isFalse();
    }

    @Test
    void aGhoulCannotParalyzeAnElf() {
        assertThat(against("ghoul")
                        .adaHas("species: elf")
                        .foeUses(1, "Claws", "attack: 15")
                        .adaWas("paralyzed"))
                .isFalse();
        assertThat(against("ghoul").foeUses(1, "Claws", "attack: 15, save: 9").adaWas("paralyzed"))
                .isTrue();
    }

    @Test
    void anInfernalWoundDeepensWithEachHit() {
        IntFunction<Bout> glaive = second -> against("bearded devil")
                .foeUses(1, "Glaive", "attack: 15, save: 1")
                .foeUses(2, "Glaive", "attack: " + second);
        assertThat(glaive.apply(15).count("Foe", "damage")).isEqualTo(2 + 1 + 2);
        assertThat(glaive.apply(1).count("Foe", "damage")).isEqualTo(1 + 1 + 1);
    }

    @Test
    void drainedStrengthKillsAtZeroAndReturnsWithARest() {
        IntFunction<Bout> drain = roll -> against("shadow")
                .withBram()
                .adaHas("abilities: {str: 4}")
                .foeUses(1, "Strength Drain", "attack: 15, strength-drain: " + roll);
        assertThat(drain.apply(4).ada().isDead()).isTrue();
        assertThat(drain.apply(3).ada().score(Ability.STR)).isOne();
        assertThat(drain.apply(3).then("rest: short").ada().score(Ability.STR)).isEqualTo(4);
    }

    @Test
    void lifeDrainLowersTheMaximumOnAFailedSave() {
        IntFunction<Bout> touch =
                save -> against("specter").foeUses(1, "Life Drain", "attack: 15, damage: 12, save: " + save);
        assertThat(touch.apply(9).ada().maxHp()).isEqualTo(188);
        assertThat(touch.apply(10).ada().maxHp()).isEqualTo(200);
    }

    @Test
    void aDeathGlareDropsTheFrightened() {
        IntFunction<Bout> glare = save -> against("sea hag")
                .adaHas("conditions: [frightened]")
                .turn(1, "Foe", "use: Death Glare, target: Ada, rolls: {save: " + save + "}");
        assertThat(glare.apply(10).adaWas("unconscious")).isTrue();
        assertThat(glare.apply(11).harm()).isZero();
    }

    @Test
    void aWispFeedsOnTheDying() {
        IntFunction<Bout> wisp = save -> against("will-o'-wisp, current_hp: 1")
                .withBram()
                .adaHas("current_hp: 0")
                .rolls("save: " + save);
        assertThat(wisp.apply(9).ada().isDead()).isTrue();
        assertThat(wisp.apply(9).foe().hp()).isGreaterThan(1);
        assertThat(wisp.apply(10).foe().hp()).isOne();
    }

    @Test
    void aGhostIsOutOfReachUntilItsHostFalls() {
        Bout bout = against("ghost")
                .withBram()
                .adaHas("current_hp: 5")
                .turn(1, "Foe", "use: Possession, target: Ada, rolls: {save: 1}")
                .turn(1, "Bram", "attack: Foe")
                .turn(2, "Bram", "attack: Ada, rolls: {attack: 19, damage: 5}")
                .turn(3, "Bram", "attack: Foe");
        assertThat(bout.story())
                .containsOnlyOnce("Bram attacks Foe")
                .containsSubsequence("no longer has possessing", "Bram attacks Foe");
    }

    @Test
    void aPartyLosesOnceAllOfItIsPossessed() {
        String possess = "use: Possession, target: Ada, rolls: {save: 1}";
        assertThat(against("ghost").turn(1, "Foe", possess).lasting(2).story()).doesNotContain("draw");
        assertThat(against("ghost")
                        .withBram()
                        .turn(1, "Foe", possess)
                        .lasting(2)
                        .story())
                .contains("draw");
    }

    @Test
    void theLuredWalkToTheHarpy() {
        IntFunction<Bout> song = save -> against("harpy")
                .foeInColumn(10)
                .turn(1, "Foe", "use: Luring Song, target: Ada, rolls: {save: " + save + "}");
        assertThat(song.apply(10).story()).contains("Ada moves from [20, 1] to [14, 1]");
        assertThat(song.apply(11).story()).doesNotContain("Ada moves");
    }

    @Test
    void onlyAnothersBlowBreaksTheSong() {
        Function<String, Bout> hit = who -> against("harpy")
                .withFriend("ogre")
                .turn(1, "Foe", "use: Luring Song, target: Ada")
                .turn(2, who, "attack: Ada, rolls: {attack: 15}")
                .rolls("save: [1, 1, 1]");
        assertThat(hit.apply("Friend").count("Ada", "save")).isEqualTo(4);
        assertThat(hit.apply("Foe").count("Ada", "save")).isEqualTo(3);
    }

    @Test
    void aSuccubusHoldsOneVictimAtATime() {
        IntFunction<Bout> charm = save -> against("Succubus/Incubus")
                .withBram()
                .turn(1, "Foe", "use: Charm, target: Ada, rolls: {save: 1}")
                .turn(2, "Foe", "use: Charm, target: Bram, rolls: {save: " + save + "}");
        // The charm ends with the fight in any case, so it is the order that tells.
        assertThat(charm.apply(1).story()).containsSubsequence("Ada no longer has in-thrall", "The fight is a draw");
        assertThat(charm.apply(20).story()).containsSubsequence("The fight is a draw", "Ada no longer has in-thrall");
    }
}
