package houserule.statblock;

import static houserule.statblock.Samples.one;
import static houserule.statblock.Samples.with;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import org.junit.jupiter.api.Test;

/** What homebrew says and the SRD never does. */
class HomebrewTest {
    private static Iterable<String> notes(JsonNode creature) {
        return creature.path("not_simulated")
                .valueStream()
                .map(JsonNode::asText)
                .toList();
    }

    @Test
    void aTwistOnAFamiliarTraitIsNoted() {
        JsonNode newt = with("""
                Regeneration. Each turn the newt regains 3 hit points. If it takes cold damage, this doesn't function.
                Legendary Resistance (1/Day). It may pass a save that it failed. It then takes 5 psychic damage.
                """);
        assertThat(newt.path("traits")).hasSize(2);
        assertThat(notes(newt))
                .containsExactly(
                        "Legendary Resistance follows the usual rule, which may differ from this: It then takes 5 psychic damage.");
    }

    @Test
    void anAverageThatTheDiceDoNotGiveIsNoted() {
        assertThat(
                        notes(
                                with(
                                        "Bite. Melee Weapon Attack: +2 to hit. Hit: 20 (1d8 + 4) piercing damage plus 3 (1d6) cold damage.")))
                .containsExactly("Bite: the number in \"20 (1d8 + 4)\" isn't the average; the dice are used");
    }

    @Test
    void anActionWithALimitStartsAfreshAfterOneWithNoFullStop() {
        assertThat(with("""
                        Actions
                        Kick: +5 to hit, 1d4+3 bludgeoning
                        Ash Puff (Recharge 6). Dexterity Saving Throw: DC 13, each creature in a 15-foot Cone. Failure: 7 (2d6) Fire damage.
                        """).at("/actions/0/name").asText()).isEqualTo("Ash Puff");
    }

    @Test
    void aSpeedWithStringsAttachedAndAFieldOfOnesOwnAreNoted() {
        assertThat(notes(one("""
                        name: Newt
                        ac: 12
                        hp: 9
                        speed: 20 ft., fly 30 ft. (only as a moth)
                        stats: [10, 12, 10, 3, 10, 5]
                        tags: [swamp]
                        damage_threshold: 5
                        """)))
                .containsExactly(
                        "Speed, past its first numbers: 20 ft., fly 30 ft. (only as a moth)",
                        "The field damage threshold");
    }
}
