package houserule.monsters;

import static houserule.dice.Mode.ADVANTAGE;
import static houserule.dice.Mode.DISADVANTAGE;
import static houserule.monsters.Bout.against;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.function.Function;
import java.util.function.IntFunction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AuraTraitsTest {
    @Test
    void aStenchReachesItsRangeAndSparesWhoeverSaved() {
        Bout close = against("ghast").foeInColumn(19).rolls("save: [9, 10]").lasting(3);
        assertThat(close.adaWas("poisoned")).isTrue();
        assertThat(close.count("Ada", "save")).isEqualTo(2);
        assertThat(against("ghast").foeInColumn(18).count("Ada", "save")).isZero();
    }

    @Test
    void anUnnervingMaskTakesTheDevilsOneReaction() {
        Bout bout = against("chain devil").withBram().rolls("Ada.save: 1");
        assertThat(bout.adaWas("frightened")).isTrue();
        assertThat(bout.count("Bram", "save")).isZero();
    }

    @Test
    void theReadyLookAwayFromAGaze() {
        Bout bout = against("basilisk").adaHits(1, "Sword", 1).foeUses(2, "Bite", "attack: 2");
        assertThat(bout.count("Ada", "save")).isZero();
        assertThat(bout.modes("Ada", "attack")).containsExactly(DISADVANTAGE);
        assertThat(bout.modes("Foe", "attack")).containsExactly(ADVANTAGE);
        assertThat(against("basilisk")
                        .adaHas("saves: {con: 7}")
                        .rolls("save: 20")
                        .adaWas("averting-eyes"))
                .isFalse();
    }

    @ParameterizedTest
    @CsvSource({
        "basilisk, '[11, 11]', true",
        "basilisk, '[11, 12]', false",
        "medusa, 9, true",
        "medusa, '[10, 14]', false"
    })
    void aGazeTakesTwoFailuresOrOneBadOne(String monster, String saves, boolean stone) {
        Bout bout = against(monster)
                .with("surprised: party")
                .rolls("save: " + saves)
                .lasting(2);
        assertThat(bout.adaWas("petrified")).isEqualTo(stone);
        assertThat(bout.ada().has("restrained")).isFalse();
    }

    @Test
    void aCockatricesStoneWearsOffInADay() {
        IntFunction<Bout> wait = hours -> against("cockatrice")
                .withBram()
                .foeUses(1, "Bite", "attack: 15, save: 1")
                .turn(1, "Ada", "rolls: {save: 1}")
                .then("wait: " + hours + " hours");
        assertThat(wait.apply(23).ada().has("petrified")).isTrue();
        assertThat(wait.apply(25).ada().has("petrified")).isFalse();
    }

    @Test
    void gibberingCostsATurn() {
        IntFunction<Bout> listen = save -> against("gibbering mouther")
                .foeInColumn(16)
                .rolls("save: " + save)
                .turn(1, "Ada", "attack: Foe, with: Rock");
        assertThat(listen.apply(9).count("Ada", "attack")).isZero();
        assertThat(listen.apply(10).count("Ada", "attack")).isOne();
    }

    @Test
    void aBalorBurnsOnlyThoseBesideIt() {
        assertThat(against("balor").foeInColumn(17).rolls("damage: 9").harm()).isEqualTo(9);
        assertThat(against("balor").foeInColumn(16).harm()).isZero();
    }

    @Test
    void aHotBodyBurnsOnlyInMelee() {
        assertThat(against("azer").adaHits(1, "Sword", 1).rolls("Foe.damage: 7").harm())
                .isEqualTo(7);
        assertThat(against("azer").adaHits(1, "Rock", 1).harm()).isZero();
    }

    @Test
    void barbsHurtWhoeverGrapples() {
        IntFunction<Bout> grab = check -> against("barbed devil")
                .turn(1, "Ada", "action: grapple, target: Foe, rolls: {Foe.check: 5, Ada.check: " + check + "}")
                .lasting(2);
        assertThat(grab.apply(20).harm()).isPositive();
        assertThat(grab.apply(1).harm()).isZero();
    }

    @Test
    void aDeathBurstReachesOnlyItsArea() {
        IntFunction<Bout> kill = column -> against("magmin").foeInColumn(column).adaHits(1, "Rock", 50);
        assertThat(kill.apply(18).rolls("Foe.damage: 8, save: 1").harm()).isEqualTo(8);
        assertThat(kill.apply(17).harm()).isZero();
    }

    @Test
    void onlyAMundaneWeaponCorrodes() {
        assertThat(against("rust monster")
                        .adaHits(1, "Sword", 5)
                        .adaHits(2, "Sword", 5)
                        .foe()
                        .hp())
                .isEqualTo(27 - 5 - 4);
        assertThat(against("rust monster")
                        .adaHits(1, "Relic", 5)
                        .adaHits(2, "Relic", 5)
                        .foe()
                        .hp())
                .isEqualTo(27 - 5 - 5);
    }

    @Test
    void onlyWornArmorCorrodes() {
        Function<String, Bout> hit = armor ->
                against("black pudding").adaHas("ac: 16, armor: " + armor).foeUses(1, "Pseudopod", "attack: 19");
        assertThat(hit.apply("chain mail").ada().ac()).isEqualTo(15);
        assertThat(hit.apply("natural").ada().ac()).isEqualTo(16);
    }

    @Test
    void frightfulPresenceSparesWhoeverShookItOff() {
        Bout bout = against("adult red dragon")
                .turn(1, "Foe", "use: Frightful Presence, target: Ada")
                .turn(2, "Foe", "use: Frightful Presence, target: Ada")
                .rolls("save: [1, 20]");
        assertThat(bout.adaWas("frightened")).isTrue();
        assertThat(bout.count("Ada", "save")).isEqualTo(2);
    }
}
