package houserule.monsters;

import static houserule.monsters.Bout.against;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class VitalityTraitsTest {
    @Test
    void fireStopsRegenerationForOneTurn() {
        assertThat(against("troll").adaHits(1, "Sword", 30).lasting(2).foe().hp())
                .isEqualTo(64);
        assertThat(against("troll").adaHits(1, "Torch", 30).lasting(2).foe().hp())
                .isEqualTo(54);
        assertThat(against("troll").adaHits(1, "Torch", 30).lasting(3).foe().hp())
                .isEqualTo(64);
    }

    @Test
    void aTrollGetsUpUnlessItWasBurned() {
        assertThat(against("troll").adaHits(1, "Sword", 90).lasting(2).foe().hp())
                .isEqualTo(10);
        assertThat(against("troll").adaHits(1, "Torch", 90).lasting(2).foe().isDead())
                .isTrue();
        assertThat(against("oni, hp: 50")
                        .adaHits(1, "Sword", 90)
                        .lasting(2)
                        .foe()
                        .isDead())
                .isTrue();
    }

    @Test
    void undeadFortitudeIsASaveAgainstFivePlusTheDamage() {
        Function<String, Bout> blow = weapon -> against("zombie, current_hp: 5").adaHits(1, weapon, 8);
        assertThat(blow.apply("Sword").rolls("save: 10").foe().hp()).isOne();
        assertThat(blow.apply("Sword").rolls("save: 9").foe().isDead()).isTrue();
        assertThat(blow.apply("Relic").count("Foe", "save")).isZero();
        assertThat(against("zombie, current_hp: 1")
                        .turn(1, "Ada", "attack: Foe, rolls: {attack: 20}")
                        .count("Foe", "save"))
                .isZero();
    }

    @Test
    void aBoarShrugsOffOneSmallBlow() {
        String boar = "boar, current_hp: 3";
        assertThat(against(boar).adaHits(1, "Sword", 7).foe().hp()).isOne();
        assertThat(against(boar).adaHits(1, "Sword", 8).foe().isDead()).isTrue();
        assertThat(against(boar)
                        .adaHits(1, "Sword", 7)
                        .adaHits(2, "Sword", 1)
                        .foe()
                        .isDead())
                .isTrue();
    }

    @Test
    void anIronGolemFeedsOnFireAlone() {
        String golem = "iron golem, ac: 10, current_hp: 100";
        assertThat(against(golem).adaHits(1, "Torch", 12).foe().hp()).isEqualTo(112);
        assertThat(against(golem).adaHits(1, "Ice", 12).foe().hp()).isEqualTo(88);
    }

    @Test
    void aSwarmWeakensAtHalf() {
        assertThat(against("swarm of rats, current_hp: 13")
                        .foeUses(1, "Bites", "attack: 15")
                        .story())
                .contains("rolls 2d6");
        assertThat(against("swarm of rats, current_hp: 12")
                        .foeUses(1, "Bites", "attack: 15")
                        .story())
                .contains("rolls 1d6");
    }

    @Test
    void aJellySplitsWhenCutIfItHasTenHitPoints() {
        Bout cut = against("ochre jelly").adaHits(1, "Sword", 5);
        assertThat(cut.play().run().creatures())
                .filteredOn(each -> each.isEnemy())
                .extracting(each -> each.hp())
                .containsExactly(22, 22);
        assertThat(against("ochre jelly, current_hp: 9")
                        .adaHits(1, "Sword", 5)
                        .play()
                        .run()
                        .creatures())
                .hasSize(2);
        assertThat(against("ochre jelly").adaHits(1, "Rock", 5).play().run().creatures())
                .hasSize(2);
    }

    @ParameterizedTest
    @CsvSource({"Sword, 24, 5, 148", "Sword, 25, 6, 167", "Torch, 25, 4, 147"})
    void aHydraRegrowsTwoHeadsUnlessBurned(String weapon, int damage, int heads, int hp) {
        Bout bout = against("hydra").adaHits(1, weapon, damage).turn(3, "Foe", "attack: Ada, with: Bite");
        assertThat(bout.foe().hp()).isEqualTo(hp);
        assertThat(bout.count("Foe", "attack")).isEqualTo(heads);
    }

    @ParameterizedTest
    @CsvSource({"hydra, 2", "hill giant, 1"})
    void aHydraBitesEveryoneWhoLeaves(String monster, int attacks) {
        Bout bout = against(monster)
                .withBram()
                .placed("Foe: [0, 0], Ada: [3, 0], Bram: [3, 1]")
                .turn(1, "Ada", "move: [7, 0]")
                .turn(1, "Bram", "move: [7, 1]");
        assertThat(bout.count("Foe", "attack")).isEqualTo(attacks);
    }
}
