package houserule.monsters;

import static houserule.dice.Mode.ADVANTAGE;
import static houserule.dice.Mode.DISADVANTAGE;
import static houserule.dice.Mode.NORMAL;
import static houserule.monsters.Bout.against;
import static houserule.monsters.Bout.spellOn;
import static org.assertj.core.api.Assertions.assertThat;

import houserule.Play;
import java.util.function.Function;
import java.util.function.IntFunction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DefenseTraitsTest {
    @ParameterizedTest
    @CsvSource({
        "imp, magic, fear",
        "cultist, charmed, poison",
        "duergar, poison, fear",
        "ettin, stunned, prone",
        "mule, prone, poison",
        "lich, turned, magic",
        "ghast, turned, magic"
    })
    void aTraitHelpsOnlyItsOwnSaves(String monster, String helped, String other) {
        String save = "save: {who: Foe, ability: str, dc: 1, against: ";
        Play play = Play.yaml("{rules: [], npcs: [{name: Foe, monster: " + monster
                + "}], party: [{name: Ada, hp: 1}], steps: [" + save + helped + "}, " + save + other + "}]}");
        assertThat(play.rolls("Foe", "save")).extracting("mode").containsExactly(ADVANTAGE, NORMAL);
    }

    @Test
    void aGhastHelpsGhoulsAgainstTurning() {
        Function<String, Bout> turn = friend -> against("ghoul")
                .withFriend(friend)
                .adaHas("actions: [{name: Turn, range: 30, save: wis, dc: 10, condition: turned}]")
                .turn(1, "Ada", "use: Turn, target: Foe")
                .rolls("Foe.save: 20");
        assertThat(turn.apply("ghast, traits: [turn-defiance]").modes("Foe", "save"))
                .containsExactly(ADVANTAGE);
        assertThat(turn.apply("ghoul").modes("Foe", "save")).containsExactly(NORMAL);
    }

    @Test
    void legendaryResistanceRunsOutAndIsNotSpentOnCantrips() {
        Bout bout = against("ogre, traits: [{name: legendary-resistance, amount: 1}]")
                .adaHas(
                        "spells: [Sacred Flame], actions: [{name: Stun, range: 30, save: con, dc: 15, condition: stunned}]")
                .turn(1, "Ada", "cast: Sacred Flame, target: Foe, rolls: {save: 1}")
                .turn(2, "Ada", "use: Stun, target: Foe, rolls: {save: 1}");
        assertThat(bout.foe().has("stunned")).isFalse();
        assertThat(bout.foe().hp()).isLessThan(59);
        assertThat(against(
                                "ogre, traits: [legendary-resistance], resources: {legendary-resistance: {max: 3, current: 0}}")
                        .adaHas("actions: [{name: Stun, range: 30, save: con, dc: 15, condition: stunned}]")
                        .turn(1, "Ada", "use: Stun, target: Foe, rolls: {save: 1}")
                        .foe()
                        .has("stunned"))
                .isTrue();
    }

    @Test
    void aBeardedDevilIsFearlessOnlyInCompany() {
        Function<Bout, Boolean> scared =
                bout -> bout.adaHas("actions: [{name: Boo, range: 30, affects: enemies, condition: frightened}]")
                        .turn(1, "Ada", "use: Boo, target: Foe")
                        .foe()
                        .has("frightened");
        assertThat(scared.apply(against("bearded devil").withFriend("imp"))).isFalse();
        assertThat(scared.apply(against("bearded devil"))).isTrue();
    }

    @Test
    void spellResistanceHalvesSpellsAndNotSwords() {
        String monster = "ogre, traits: [spell-resistance]";
        assertThat(spellOn(monster, "Inflict Wounds", 1)
                        .rolls("attack: 19, damage: 20")
                        .foe()
                        .hp())
                .isEqualTo(49);
        assertThat(against(monster).adaHits(1, "Sword", 20).foe().hp()).isEqualTo(39);
    }

    @Test
    void aRakshasaIgnoresSpellsUpToTheSixthLevel() {
        assertThat(spellOn("rakshasa", "Magic Missile", 6).foe().hp()).isEqualTo(110);
        assertThat(spellOn("rakshasa", "Magic Missile", 7).foe().hp()).isLessThan(110);
    }

    @Test
    void aCarapaceTurnsMissilesAndLinesButNotBursts() {
        String monster = "ogre, traits: [reflective-carapace]";
        assertThat(spellOn(monster, "Magic Missile", 1).foe().hp()).isEqualTo(59);
        assertThat(spellOn(monster, "Lightning Bolt", 3).foe().hp()).isEqualTo(59);
        assertThat(spellOn(monster, "Fireball", 3).foe().hp()).isLessThan(59);
    }

    @Test
    void aGolemKeepsItsForm() {
        assertThat(spellOn("stone golem", "Polymorph", 4).story()).contains("keeps its form");
        assertThat(spellOn("ogre", "Polymorph", 4).story()).doesNotContain("keeps its form");
    }

    @ParameterizedTest
    @CsvSource({"Sword, 19, false", "Sword, 20, true", "Rock, 19, true"})
    void aParryStopsOnlyAMeleeHitThatItCanTurn(String weapon, int roll, boolean hurt) {
        Bout bout =
                against("knight").turn(1, "Ada", "attack: Foe, with: " + weapon + ", rolls: {attack: " + roll + "}");
        assertThat(bout.foe().hp() < 52).isEqualTo(hurt);
    }

    @ParameterizedTest
    @CsvSource({"marilith, false", "knight, true"})
    void onlyAMarilithParriesOnEveryTurn(String monster, boolean hurt) {
        String swing = "attack: Foe, with: Relic, rolls: {attack: 18}";
        Bout bout = against(monster).withBram().turn(1, "Ada", swing).turn(1, "Bram", swing);
        assertThat(bout.foe().toll().damageTaken() > 0).isEqualTo(hurt);
    }

    @Test
    void aStoneGiantCatchesARockOnTen() {
        IntFunction<Bout> rock = save -> against("stone giant")
                .turn(1, "Ada", "attack: Foe, with: Rock, rolls: {attack: 19, rock-catching: " + save + "}");
        assertThat(rock.apply(5).foe().hp()).isEqualTo(126);
        assertThat(rock.apply(4).foe().hp()).isLessThan(126);
    }

    @Test
    void anInvisibleStalkerIsNeverSeen() {
        Bout bout =
                against("invisible stalker").foeUses(1, "Slam", "attack: 15").adaHits(1, "Sword", 1);
        assertThat(bout.modes("Foe", "attack")).containsExactly(ADVANTAGE);
        assertThat(bout.modes("Ada", "attack")).containsExactly(DISADVANTAGE);
    }

    @ParameterizedTest
    @CsvSource({"giant spider, webbed, false", "kraken, restrained, true", "ogre, webbed, true"})
    void someCannotBeTiedDown(String monster, String condition, boolean caught) {
        assertThat(against(monster + ", conditions: [" + condition + "]").foe().has("restrained"))
                .isEqualTo(caught);
    }
}
