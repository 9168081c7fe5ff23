package houserule.scenario;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import houserule.Play;
import houserule.game.block.Identity;
import houserule.input.BadInput;
import org.junit.jupiter.api.Test;

class ReadingTest {
    @Test
    void aCreatureCanBeRenamedFromTheCommandLine() {
        Scenario scenario =
                Play.load("party: [{name: Ada, hp: 9}]\nenemies: [{monster: orc}]", "Orc.name=Brute", "Orc.count=2");
        assertThat(scenario.roster()).map(Identity::name).containsExactly("Ada", "Brute 1", "Brute 2");
    }

    @Test
    void rollsForcedAtTheTopAreNoted() {
        Scenario scenario = Play.load(
                "party: [{name: Ada, hp: 9, age: 50, aging: roll}]\nrolls: {aging-bane: 1}\nsteps: [wait: 1 day]");
        assertThat(scenario.notes()).anyMatch(note -> note.contains("forced"));
    }

    @Test
    void aBoonAmongTheBanesIsRefusedAtLoadHoweverYoungTheCreatureIs() {
        assertThatThrownBy(() -> Play.load(
                        "steps: [wait: 1 day]\nparty: [{name: Ada, hp: 9, age: 20, aging: {banes: [stealth]}}]"))
                .isInstanceOf(BadInput.class)
                .hasMessageContainingAll("test.yaml:2", "\"stealth\" as a bane");
    }

    @Test
    void whatABuildOnlyApproximatesIsListed() {
        Scenario scenario = Play.load("party: [{name: Elin, class: druid, level: 18}]\nsteps: [wait: 1 day]");
        assertThat(String.join("; ", scenario.notSimulated())).contains("Beast Spells");
    }

    @Test
    void anInvocationIsNamedOnlyWhileItsLevelOrPactIsLacking() {
        String warlock = "steps: [wait: 1 day]\nparty: [{name: Ada, class: warlock, subclass: none, %s}]";
        assertThat(Play.load(warlock.formatted("level: 11, choices: {invocations: [lifedrinker]}"))
                        .notSimulated())
                .contains("Ada: that Lifedrinker needs level 12 and the pact of the blade");
        assertThat(Play.load(warlock.formatted("level: 12, choices: {invocations: [lifedrinker], pact: blade}"))
                        .notSimulated())
                .noneMatch(gap -> gap.contains("Lifedrinker"));
    }

    @Test
    void jumpingIsNamedOnlyWhereThereIsSomethingToJump() {
        String fight = "party: [{name: Ada, hp: 9}]\nenemies: [{name: Foe, hp: 9}]\nmap: ['..P..']\nterrain: {P: %s}";
        assertThat(Play.load(fight.formatted("{name: pit, depth: 10}")).notSimulated())
                .anyMatch(gap -> gap.startsWith("Jumping"));
        assertThat(Play.load(fight.formatted("{name: mud, difficult: true}")).notSimulated())
                .isEmpty();
    }

    @Test
    void gapsComeWeightiestFirstAndNotForThoseWhoAreAbsent() {
        Scenario scenario = Play.load("""
                party: [{name: Ada, hp: 20, attacks: [{name: Jolt, to_hit: 5, damage: 4, not_simulated: [against metal]}]}]
                enemies:
                  - {name: Rat, hp: 2, not_simulated: [Squeak]}
                  - {name: Nobody, hp: 9, count: 0, not_simulated: [Sulk]}
                  - {name: Boss, hp: 200, not_simulated: [Glare, Mythic Actions], actions: [{name: Wish, not_simulated: [all of it]}]}
                """);
        assertThat(scenario.notSimulated())
                .containsExactly(
                        "Boss: Mythic Actions",
                        "Boss: Glare",
                        "Boss: Wish (all of it)",
                        "Ada: Jolt (against metal)",
                        "Rat: Squeak");
    }
}
