package houserule.session;

import static org.assertj.core.api.Assertions.assertThat;

import houserule.Play;
import houserule.game.creature.Creature;
import houserule.game.sheet.Ability;
import houserule.game.sheet.Skill;
import houserule.scenario.Scenario;
import houserule.scenario.ScenarioRequest;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SavedPartyTest {
    @TempDir
    Path folder;

    private Play resume(Play first, String steps) throws IOException {
        Files.writeString(folder.resolve("party.yaml"), SavedParty.yaml(first.scenario(), first.run()));
        Path next = Files.writeString(folder.resolve("next.yaml"), "party: {file: party.yaml}\nsteps: [" + steps + "]");
        return Play.of(Scenario.load(ScenarioRequest.of(next), Play.rules()), 2);
    }

    private static List<CreatureState> states(Play play) {
        return play.run().creatures().stream()
                .filter(Creature::isInParty)
                .map(CreatureState::of)
                .toList();
    }

    @Test
    void aSavedPartyLoadsAsTheRunLeftIt() throws IOException {
        Play first = Play.yaml("""
                party:
                  - {name: Ada, level: 4, hp: 30, ac: 14, age: 44, abilities: {str: 16, dex: 14}, slots: {1: 4}, spells: [cure wounds],
                     saves: {str: 6}, items: {healers-kit: 3}, conditions: [limp],
                     attacks: [{name: Sword, to_hit: 5, damage: 1d8+3 slashing}]}
                  - {name: "No: #1", class: wizard, level: 3, age: 50}
                  - {name: Guard, count: 2, hp: 9}
                steps:
                  - {wait: 1 year, rolls: {Ada.aging-bane: 1, Ada.aging-boon: 4}}
                  - level_up: {who: [Ada, "No: #1"]}
                  - cast: {who: Ada, spell: cure wounds}
                  - damage: {who: Ada, amount: 25}
                  - damage: {who: Guard 1, amount: 99}
                  - damage: {who: Guard 2, amount: 9}
                  - gain: {who: Ada, condition: exhaustion}
                  - {repeat: {times: 3, steps: [drink: {who: Ada, strength: very-strong}]}, rolls: {liquid-courage: 1}}
                """);
        Play second = resume(first, "wait: 0 seconds");
        assertThat(states(second)).isEqualTo(states(first));
        Creature before = first.creature("Ada");
        Creature after = second.creature("Ada");
        assertThat(after.conditionNames()).contains("limp", "fatigued", "liquid-courage");
        assertThat(after.block().repertoire().attacks().get(0).payload().damage())
                .hasToString("1d8+2 slashing");
        assertThat(after.block().repertoire().attacks().get(0).toHit(after)).isEqualTo(5);
        assertThat(Arrays.stream(Skill.values()).map(after::skillBonus))
                .isEqualTo(Arrays.stream(Skill.values()).map(before::skillBonus).toList());
        assertThat(after.saveBonus(Ability.STR)).isEqualTo(before.saveBonus(Ability.STR));
        Creature later = resume(first, "wait: 1 hour").creature("Ada");
        assertThat(later.conditionNames()).doesNotContain("liquid-courage");
        assertThat(List.of(after.tempHp(), later.tempHp())).containsExactly(5, 0);
    }

    @Test
    void aSavedBuildGainsLevelsAsIfPlayHadGoneOn() throws IOException {
        String start = """
    party:
      - {name: Dorn, class: rogue, level: 3, species: dwarf, age: 200, aging: {banes: dex, boons: insight}}
      - {name: Ada, class: fighter, level: 3, hp: 30, abilities: {str: 17}}
    """;
        String levels = "repeat: {times: 6, steps: [level_up: party]}";
        Play unbroken = Play.yaml(start + "steps: [" + levels + "]");
        Play resumed = resume(resume(Play.yaml(start + "steps: [wait: 1 day]"), "wait: 1 day"), levels);
        assertThat(states(resumed)).isEqualTo(states(unbroken));
        assertThat(Arrays.stream(Skill.values()).map(resumed.creature("Dorn")::skillBonus))
                .isEqualTo(Arrays.stream(Skill.values())
                        .map(unbroken.creature("Dorn")::skillBonus)
                        .toList());
    }

    @Test
    void aSavedMonsterKeepsItsChallengeRatingAsItsLevel() throws IOException {
        Play first = Play.yaml("party: [{monster: gladiator}]\nsteps: [wait: 1 day]");
        assertThat(resume(first, "wait: 1 day").creature("Gladiator").casterLevel())
                .isEqualTo(5);
    }

    @Test
    void aStablePcIsNotDyingAgainInTheNextScenario() throws IOException {
        Play first = Play.yaml("""
                party: [{name: Ada, hp: 9, current_hp: 0}]
                steps: [{wait: 3 rounds, rolls: {death-save: [10, 10, 10]}}]
                """);
        Play second = resume(first, "wait: 1 minute");
        assertThat(second.creature("Ada").hp()).isZero();
        assertThat(second.rolls("Ada", "death-save")).isEmpty();
    }
}
