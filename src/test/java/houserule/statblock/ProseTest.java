package houserule.statblock;

import static houserule.statblock.Samples.with;
import static houserule.statblock.Samples.yaml;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ProseTest {
    private static final String BITE =
            "Bite. Melee Weapon Attack: +3 to hit, reach 5 ft., one target. Hit: 3 (1d4 + 1) piercing damage";
    private static final String ARMED = "Actions\n" + BITE + """
            .
            Claw. Melee Weapon Attack: +3 to hit, reach 5 ft., one target. Hit: 2 slashing damage.
            Mud Ball. Ranged Weapon Attack: +3 to hit, range 20/60 ft., one target. Hit: 2 bludgeoning damage.
            """;

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            , and the target is grappled (escape DC 11). Until this grapple ends, it is restrained, and the newt can't nip another target. | {condition: [grappled, restrained], escape: 11, holds: 1}
            . If the target is Small or smaller, it must succeed on a DC 9 Strength saving throw or be pushed 5 feet and knocked prone. | {then: [{only: {max_size: small}, save: str, dc: 9, push: 5, condition: [prone]}]}
            , and it must make a DC 10 Con save, taking 2d4 poison damage on a failure, or half as much on a success. | {then: [{save: con, dc: 10, damage: 2d4 poison, half: true}]}
            . The target must succeed on a DC 10 Wisdom saving throw or fall prone and be stunned until the end of the newt's next turn. | {then: [{save: wis, dc: 10, condition: [stunned], duration: until my next turn ends, then: [{condition: [prone]}]}]}
            . It must succeed on a DC 10 Con save or be poisoned for 2 hours. If the save fails by 4 or more, it is also blinded for the same duration. | {then: [{save: con, dc: 10, condition: [poisoned], duration: 2 hours, then: [{fail_by: 4, condition: [blinded], duration: 2 hours}]}]}
            , and the target can't regain hit points until the start of its next turn. | {condition: [{name: bite-effect, cannot: [heal]}], duration: until its next turn starts}
            . If the target is a creature, it is subjected to the following effect. Wisdom Saving Throw: DC 12. Failure: The target has the Charmed condition. | {then: [{save: wis, dc: 12, condition: [charmed]}]}
            """)
    void aHitCarriesItsRiders(String rider, String fields) {
        ObjectNode expected = (ObjectNode) yaml("{name: Bite, to_hit: 3, damage: 1d4+1 piercing}");
        JsonNode newt = with("Actions\n" + BITE + rider);
        assertThat(newt.at("/attacks/0")).isEqualTo(expected.setAll((ObjectNode) yaml(fields)));
        assertThat(newt.path("not_simulated")).noneMatch(note -> note.asText().startsWith("Bite"));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                " plus 7 (2d6) fire damage if the moon is full.",
                ". If the newt is underwater, the target takes 7 (2d6) cold damage.",
                ". The target must succeed on a DC 10 Charisma saving throw or turn into a newt. The target is then frightened.",
                ", and the target takes 3 (1d6) acid damage every 10 minutes.",
                ". If the target is wearing a hat, it is knocked prone."
            })
    void whatIsNotUnderstoodIsNotedAndNotPlayed(String rider) {
        JsonNode newt = with("Actions\n" + BITE + rider);
        assertThat(newt.get("attacks")).isEqualTo(yaml("[{name: Bite, to_hit: 3, damage: 1d4+1 piercing}]"));
        assertThat(newt.at("/not_simulated/0").asText()).startsWith("Bite: ");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            Jet (Recharge 6) | The newt spits a line of brine 30 ft. long and 10 ft. wide. Each creature in it | {recharge: 6, area: '30 ft line, 10 ft wide'}
            Jet (2/Day) | Mud bursts in a 10-foot-radius sphere around a point within 60 feet. Each creature there | {uses: 2, area: 10 ft sphere, range: 60}
            Jet (Recharges after a Short or Long Rest) | Each enemy within 15 feet of the newt | {uses: 1, per: short-rest, area: 15 ft aura, affects: enemies}
            Jet | One beast within 40 feet that can see the newt | {range: 40, only: {types: [beast]}, properties: [gaze]}
            Jet | The newt targets up to three creatures within 20 feet. Each target | {range: 20, targets: 3}
            """)
    void anActionIsAimedAndLimitedAsItsWordsSay(String title, String lead, String fields) {
        ObjectNode expected = (ObjectNode) yaml("{name: Jet, save: dex, dc: 11, damage: 2d6 cold}");
        JsonNode newt = with("Actions\n" + title + ". " + lead
                + " must succeed on a DC 11 Dexterity saving throw or take 7 (2d6) cold damage.");
        assertThat(newt.at("/actions/0")).isEqualTo(expected.setAll((ObjectNode) yaml(fields)));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            The newt makes two claw attacks. | {Claw: 2}
            The newt attacks twice with its claws. | {Claw: 2}
            The newt makes one Bite attack and three Claw attacks. | {Bite: 1, Claw: 3}
            The newt makes two melee attacks or three ranged attacks. | [{Bite: 2}, {Claw: 2}, {Mud Ball: 3}]
            The newt makes three attacks: two with its claws and one with its bite or one with its mud ball. | [{Claw: 2, Bite: 1}, {Claw: 2, Mud Ball: 1}]
            The newt makes two Claw attacks. It can replace one attack with a use of Mud Ball. | [{Claw: 2}, {Claw: 1, Mud Ball: 1}]
            The newt makes two attacks, using Bite or Claw in any combination. | [{Bite: 2}, {Bite: 1, Claw: 1}, {Claw: 2}]
            """)
    void aMultiattackOffersEachOfItsChoices(String text, String choices) {
        JsonNode newt = with(ARMED + "Multiattack. " + text);
        assertThat(newt.get("multiattack")).isEqualTo(yaml(choices));
        assertThat(newt.has("not_simulated")).isFalse();
    }

    @Test
    void aMultiattackWithAnUnknownWeaponIsNotGuessedAt() {
        JsonNode newt = with(ARMED + "Multiattack. The newt makes two attacks with its trident.");
        assertThat(newt.has("multiattack")).isFalse();
        assertThat(newt.at("/not_simulated/0").asText()).contains("trident");
    }

    @Test
    void aWeaponIsHeldInTwoHandsOnlyWithoutAShield() {
        String staff =
                "Actions\nStaff. Melee Weapon Attack: +2 to hit. Hit: 1d6 bludgeoning damage, or 1d8 bludgeoning damage if used with two hands.";
        assertThat(with(staff).findValuesAsText("damage")).containsExactly("1d6 bludgeoning", "1d8 bludgeoning");
        assertThat(with("Gear Shield\n" + staff).findValuesAsText("damage")).containsExactly("1d6 bludgeoning");
    }

    @ParameterizedTest
    @ValueSource(strings = {".", ":"})
    void optionsShareOneRecharge(String stop) {
        JsonNode actions = with("""
                Actions
                Belches (Recharge 5-6). The newt lets out one of the following.
                Hot Belch. Each creature in a 15-foot cone must succeed on a DC 10 Dexterity saving throw or take 2d6 fire damage.
                Foul Belch. Each creature in a 15-foot cone must succeed on a DC 10 Constitution saving throw or be poisoned.
                """.replace("following.", "following" + stop)).get("actions");
        assertThat(actions.at("/0/recharge").asText()).isEqualTo("5-6");
        assertThat(actions.at("/1/shares").asText()).isEqualTo("Hot Belch");
    }

    @Test
    void aKnownTraitGetsItsRuleAndTheBlocksNumbers() {
        JsonNode newt = with(
                """
                Legendary Resistance (2/Day). When the newt fails a saving throw, it succeeds instead.
                Regeneration. At the start of its turn, the newt regains 4 hit points. If it takes cold or necrotic damage, regeneration doesn't work on its next turn.
                Charge. If the newt moves at least 15 feet toward a creature and hits it with a bite attack, that creature takes an extra 2 (1d4) damage.
                Reek. Any creature that starts its turn within 10 feet of the newt must succeed on a DC 9 Constitution saving throw or be poisoned for 1 round.
                Home Made. A rule of the table's own, with DC 14.
                """ + ARMED + "Reactions\nParry. The newt adds 3 to its AC against a melee attack that would hit it.");
        assertThat(newt.get("traits")).isEqualTo(yaml("""
                [{name: legendary-resistance, amount: 2}, {name: regeneration, amount: 4, types: [cold, necrotic]},
                 {name: charge, range: 15, attack: Bite, damage: 1d4}, {name: home-made, dc: 14}, {name: parry, amount: 3}]"""));
        assertThat(newt.get("auras"))
                .isEqualTo(
                        yaml(
                                "[{name: Reek, range: 10, affects: everyone, save: con, dc: 9, condition: [poisoned], duration: 1 round}]"));
        assertThat(newt.get("not_simulated"))
                .singleElement()
                .asString()
                .contains("Home Made follows the rule of that name");
    }

    @Test
    void aKnownTraitWithoutItsNumbersIsNoted() {
        JsonNode newt = with("Regeneration. Its tail grows back in a month.\n" + ARMED);
        assertThat(newt.has("traits")).isFalse();
        assertThat(newt.get("not_simulated")).isEqualTo(yaml("['Regeneration: Its tail grows back in a month.']"));
    }

    @Test
    void spellListsAreJoinedToOurSpells() {
        JsonNode newt = with("""
                Spellcasting. A 3rd-level spellcaster, its spellcasting ability is Wisdom (spell save DC 12, +4 to hit).
                Cantrips (at will): spark, glow
                1st level (4 slots): mend
                bone*, frog chorus
                Innate Spellcasting. It needs no components.
                2/day each: Ulm's sour arrow
                Legendary Actions
                Cantrip. The newt casts a cantrip.
                """ + ARMED);
        assertThat(newt.get("spells")).isEqualTo(yaml("[Spark, Glow, Mend Bone]"));
        assertThat(newt.get("innate")).isEqualTo(yaml("{Sour Arrow: 2}"));
        assertThat(newt.get("slots")).isEqualTo(yaml("{1: 4}"));
        assertThat(Stream.of("spell_ability", "spell_dc", "spell_attack", "caster_level")
                        .map(key -> newt.get(key).asText()))
                .containsExactly("wis", "12", "4", "3");
        assertThat(newt.get("legendary")).isEqualTo(yaml("[{name: Cantrip, does: [Spark]}]"));
        assertThat(newt.get("not_simulated")).isEqualTo(yaml("[The spell frog chorus]"));
    }

    @Test
    void aDefenseWithAnUnknownProvisoIsNotedAndNotPlayed() {
        JsonNode newt = with("Damage Resistances cold, slashing from weapons held by ducks\n" + ARMED);
        assertThat(newt.get("resistances")).isEqualTo(yaml("[cold]"));
        assertThat(newt.at("/not_simulated/0").asText()).contains("ducks");
    }
}
