package houserule.spells;

import static org.assertj.core.api.Assertions.assertThat;

import houserule.Play;
import houserule.dice.Mode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What spells do to one kind of target. */
class RidersTest {
    private static Play cast(String spell, String foe) {
        return Play.yaml("""
                rules: []
                party: [{name: Ada, hp: 40, initiative: 30, spell_dc: 40, spell_attack: 40, spells: [%1$s], slots: {4: 1, 8: 1}}]
                enemies: [{name: Foe, hp: 200, %2$s, attacks: [{name: Club, to_hit: 0, damage: 6}]}]
                map: none
                max_rounds: 1
                turns: [{round: 1, who: Ada, cast: %1$s, target: Foe}]
                """.formatted(spell, foe));
    }

    @ParameterizedTest
    @CsvSource({
        "sunburst, type: undead, Foe, save, DISADVANTAGE",
        "sunbeam, type: ooze, Foe, save, DISADVANTAGE",
        "sunbeam, type: beast, Foe, save, NORMAL",
        "shatter, traits: [inorganic], Foe, save, DISADVANTAGE",
        "shatter, type: construct, Foe, save, NORMAL",
        "chill touch, type: undead, Foe, attack, DISADVANTAGE",
        "chill touch, type: fiend, Foe, attack, NORMAL",
        "shocking grasp, armor: plate, Ada, attack, ADVANTAGE",
        "shocking grasp, armor: leather, Ada, attack, NORMAL"
    })
    void aRollIsSwayedForTheRightTargetOnly(String spell, String foe, String who, String roll, Mode mode) {
        assertThat(cast(spell, foe).rolls(who, roll).get(0).mode()).isEqualTo(mode);
    }

    @Test
    void blightDealsItsMostToAPlant() {
        assertThat(cast("blight", "type: plant").creature("Foe").hp()).isEqualTo(200 - 64);
        assertThat(cast("blight", "type: beast").creature("Foe").hp()).isGreaterThan(200 - 64);
    }

    @Test
    void sanctuaryStopsASpellAimedAtItsBearerButNotAnArea() {
        String warded = "conditions: [sanctuary], spell_dc: 40";
        assertThat(cast("blight", warded).creature("Foe").hp()).isEqualTo(200);
        assertThat(cast("shatter", warded).creature("Foe").hp()).isLessThan(200);
    }
}
