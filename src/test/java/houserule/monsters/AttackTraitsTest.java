package houserule.monsters;

import static houserule.dice.Mode.ADVANTAGE;
import static houserule.dice.Mode.NORMAL;
import static houserule.monsters.Bout.against;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.function.Function;
import java.util.function.IntFunction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AttackTraitsTest {
    @Test
    void packTacticsNeedsAnAbleAlly() {
        Function<String, Bout> bite =
                friend -> against("wolf").withFriend(friend).foeUses(1, "Bite", "attack: 2");
        assertThat(bite.apply("wolf").modes("Foe", "attack")).containsExactly(ADVANTAGE);
        assertThat(bite.apply("wolf, conditions: [stunned]").modes("Foe", "attack"))
                .containsExactly(NORMAL);
    }

    @Test
    void bloodFrenzyStartsWithTheFirstWound() {
        Bout bout = against("hunter shark").foeUses(1, "Bite", "attack: 15").foeUses(2, "Bite", "attack: 15");
        assertThat(bout.modes("Foe", "attack")).containsExactly(NORMAL, ADVANTAGE);
    }

    @Test
    void recklessnessCutsBothWaysForOneRound() {
        Bout bout = against("berserker")
                .foeUses(1, "Greataxe", "attack: 2")
                .adaHits(1, "Sword", 1)
                .adaHits(2, "Sword", 1);
        assertThat(bout.modes("Foe", "attack")).containsExactly(ADVANTAGE);
        assertThat(bout.modes("Ada", "attack")).containsExactly(ADVANTAGE, NORMAL);
    }

    @Test
    void anAmbushPaysOnlyInTheFirstRound() {
        Bout bout = against("doppelganger")
                .with("surprised: party")
                .foeUses(1, "Slam", "attack: 15, damage: 1, surprise-attack: 10")
                .foeUses(2, "Slam", "attack: 15, damage: 1");
        assertThat(bout.modes("Foe", "attack")).containsExactly(ADVANTAGE, NORMAL);
        assertThat(bout.harm()).isEqualTo(5 + 10 + 5);
    }

    @Test
    void anAssassinCritsOnlyTheSurprised() {
        Bout ready = against("assassin").foeUses(1, "Shortsword", "attack: 15").foeUses(2, "Shortsword", "attack: 15");
        assertThat(ready.modes("Foe", "attack")).containsExactly(ADVANTAGE, NORMAL);
        assertThat(ready.story()).doesNotContain("critical");
        assertThat(against("assassin")
                        .with("surprised: party")
                        .foeUses(1, "Shortsword", "attack: 15")
                        .story())
                .contains("critical");
    }

    @Test
    void martialAdvantageComesOnceATurnWithAnAlly() {
        String twice = "hobgoblin, multiattack: {Longsword: 2}";
        assertThat(against(twice)
                        .withFriend("goblin")
                        .foeUses(1, "Longsword", "attack: [15, 15]")
                        .count("Foe", "martial-advantage"))
                .isOne();
        assertThat(against(twice).foeUses(1, "Longsword", "attack: [15, 15]").count("Foe", "martial-advantage"))
                .isZero();
    }

    @Test
    void aBalorsCriticalRollsItsDiceThrice() {
        assertThat(against("balor").foeUses(1, "Longsword", "attack: 20").count("Foe", "triple-critical"))
                .isEqualTo(2);
        assertThat(against("balor").foeUses(1, "Longsword", "attack: 19").count("Foe", "triple-critical"))
                .isZero();
    }

    @Test
    void aGnollRampagesOnlyAfterAKnockout() {
        IntFunction<Bout> spear = hp ->
                against("gnoll").withBram().adaHas("current_hp: " + hp).foeUses(1, "Spear", "attack: 15, damage: 3");
        assertThat(spear.apply(5).story()).contains("attacks Bram with Bite");
        assertThat(spear.apply(6).count("Foe", "attack")).isOne();
    }

    @Test
    void aGricksBeakFollowsOnlyAHit() {
        assertThat(against("grick").foeUses(1, "Tentacles", "attack: 15").story())
                .contains("with Beak");
        assertThat(against("grick").foeUses(1, "Tentacles", "attack: 2").story())
                .doesNotContain("with Beak");
    }

    @Test
    void aHarpoonPullsOnlyTheWeaker() {
        IntFunction<Bout> haul = check -> against("merrow")
                .foeInColumn(15)
                .foeUses(1, "Harpoon", "attack: 15, Foe.check: 10, Ada.check: " + check);
        assertThat(haul.apply(13).story()).contains("Ada is pulled");
        assertThat(haul.apply(14).story()).doesNotContain("pulled");
    }

    @Test
    void aFungusRollsForItsAttacks() {
        for (int attacks : new int[] {1, 4}) {
            assertThat(against("violet fungus")
                            .turn(1, "Foe", "attack: Ada, with: Rotting Touch, rolls: {attacks: " + attacks + "}")
                            .count("Foe", "attack"))
                    .isEqualTo(attacks);
        }
    }

    @Test
    void leadershipHelpsAlliesOnceItIsUsed() {
        Bout bout = against("knight")
                .withFriend("guard")
                .adaHas("spells: [Sacred Flame]")
                .turn(1, "Friend", "attack: Ada")
                .turn(2, "Foe", "use: Leadership")
                .turn(2, "Friend", "attack: Ada")
                .turn(2, "Ada", "cast: Sacred Flame, target: Friend");
        assertThat(bout.count("Friend", "leadership")).isEqualTo(2);
    }

    @Test
    void roarsComeInOrder() {
        Bout bout = against("androsphinx")
                .turn(1, "Foe", "use: Second Roar")
                .turn(2, "Foe", "use: First Roar")
                .turn(3, "Foe", "use: Second Roar");
        assertThat(bout.story())
                .containsOnlyOnce("uses Second Roar")
                .containsSubsequence("uses First Roar", "uses Second Roar");
    }

    @Test
    void aChargeNeedsItsWholeRunUp() {
        Bout far = against("boar")
                .foeInColumn(15)
                .turn(1, "Foe", "move: [19, 1], attack: Ada, rolls: {attack: 15, damage: 1, charge: 6, save: 10}");
        assertThat(far.harm()).isEqualTo(8);
        assertThat(far.adaWas("prone")).isTrue();
        Bout near = against("boar")
                .foeInColumn(16)
                .turn(1, "Foe", "move: [19, 1], attack: Ada, rolls: {attack: 15, damage: 1}");
        assertThat(near.harm()).isEqualTo(2);
        assertThat(near.count("Ada", "save")).isZero();
    }

    @ParameterizedTest
    @CsvSource({
        "panther, 19, Claw, 11, 2",
        "panther, 19, Claw, 12, 1",
        "warhorse, 18, Hooves, 13, 2",
        "warhorse, 18, Hooves, 14, 1"
    })
    void whoeverIsKnockedDownIsAttackedAgain(String monster, int column, String attack, int save, int attacks) {
        Bout bout = against(monster)
                .foeInColumn(column - 4)
                .turn(
                        1,
                        "Foe",
                        "move: [" + column + ", 1], attack: Ada, with: " + attack + ", rolls: {attack: 15, save: "
                                + save + "}");
        assertThat(bout.count("Foe", "attack")).isEqualTo(attacks);
    }

    @Test
    void aBuletteLeapsOnlyWithRoom() {
        IntFunction<Bout> leap =
                column -> against("bulette").foeInColumn(column).turn(1, "Foe", "use: Deadly Leap, target: Ada");
        assertThat(leap.apply(17).harm()).isPositive();
        assertThat(leap.apply(18).harm()).isZero();
    }

    @Test
    void anOrcRushesOnlyWhenItMust() {
        assertThat(against("orc")
                        .foeInColumn(7)
                        .turn(1, "Foe", "move: [19, 1], attack: Ada")
                        .count("Foe", "attack"))
                .isOne();
        assertThat(against("orc").foeInColumn(13).story()).doesNotContain("rushes");
    }

    @ParameterizedTest
    @CsvSource({"goblin, 0", "owl, 0", "kobold, 1"})
    void someSlipAwayWithoutAnOpportunityAttack(String monster, int attacks) {
        assertThat(against(monster)
                        .foeInColumn(19)
                        .turn(1, "Foe", "move: [15, 1]")
                        .count("Ada", "attack"))
                .isEqualTo(attacks);
    }

    @Test
    void aGoblinHidesOnlyUnseen() {
        assertThat(against("goblin").adaHas("conditions: [blinded]").story()).contains("Stealth");
        assertThat(against("goblin").story()).doesNotContain("Stealth");
    }
}
