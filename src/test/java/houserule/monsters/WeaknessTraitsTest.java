package houserule.monsters;

import static houserule.dice.Mode.DISADVANTAGE;
import static houserule.dice.Mode.NORMAL;
import static houserule.monsters.Bout.against;
import static houserule.monsters.Bout.spellOn;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.function.IntFunction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WeaknessTraitsTest {
    @ParameterizedTest
    @CsvSource({"kobold, Dagger", "shadow, Strength Drain", "vampire spawn, Claws"})
    void sunlightSpoilsTheAimOfSome(String monster, String attack) {
        assertThat(against(monster + ", conditions: [in-sunlight]")
                        .foeUses(1, attack, "attack: 2")
                        .modes("Foe", "attack"))
                .containsExactly(DISADVANTAGE);
        assertThat(against(monster).foeUses(1, attack, "attack: 2").modes("Foe", "attack"))
                .containsExactly(NORMAL);
    }

    @Test
    void sunlightBurnsAVampireAndStopsItsHealing() {
        assertThat(against("vampire spawn, current_hp: 50, conditions: [in-sunlight]")
                        .foe()
                        .hp())
                .isEqualTo(30);
        assertThat(against("vampire spawn, current_hp: 50").foe().hp()).isEqualTo(60);
    }

    @Test
    void fireUnsettlesAFleshGolemForATurn() {
        Bout bout = against("flesh golem")
                .adaHits(1, "Torch", 1)
                .foeUses(2, "Slam", "attack: 2")
                .adaHits(2, "Ice", 1)
                .foeUses(3, "Slam", "attack: 2");
        assertThat(bout.modes("Foe", "attack")).containsExactly(DISADVANTAGE, NORMAL);
    }

    @Test
    void coldSlowsAWaterElemental() {
        assertThat(against("water elemental").adaHits(1, "Ice", 1).foe().speed())
                .isEqualTo(10);
        assertThat(against("water elemental").adaHits(1, "Torch", 1).foe().speed())
                .isEqualTo(30);
    }

    @Test
    void dispelMagicFellsAnimatedArmorThatFailsItsSave() {
        assertThat(spellOn("animated armor", "Dispel Magic", 3).story()).contains("is unconscious");
        assertThat(spellOn("animated armor", "Magic Missile", 1).count("Foe", "save"))
                .isZero();
    }

    @Test
    void aBatteredGolemTurnsOnItsFriendOnASix() {
        IntFunction<Bout> golem = hp -> against("flesh golem, current_hp: " + hp)
                .withFriend("ogre")
                .placed("Foe: [0, 0], Friend: [1, 0], Ada: [9, 0]");
        assertThat(golem.apply(40).rolls("berserk: 6").story()).contains("Foe attacks Friend");
        assertThat(golem.apply(40).rolls("berserk: 5").count("Foe", "attack")).isZero();
        assertThat(golem.apply(41).count("Foe", "berserk")).isZero();
    }
}
