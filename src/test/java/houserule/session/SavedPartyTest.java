package houserule.session;

import static org.assertj.core.api.Assertions.assertThat;

import houserule.Play;
import houserule.game.sheet.Ability;
import houserule.game.sheet.Skill;
import houserule.game.state.Combatant;
import houserule.lab.Samples;
import houserule.scenario.Scenario;
import houserule.scenario.ScenarioRequest;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SavedPartyTest {
    @TempDir
    Path folder;

    private static final Path CASES = Path.of("src/test/resources/saving");

    private Path save(Play play) throws IOException {
        return Files.writeString(folder.resolve("party.yaml"), SavedParty.yaml(play.scenario(), play.run()));
    }

    private Play resume(Play first, String steps, String... sets) throws IOException {
        save(first);
        return goOn(steps, sets);
    }

    private Play goOn(String steps, String... sets) throws IOException {
        return play("party: {file: party.yaml}\nsteps: [" + steps + "]", sets);
    }

    private Play play(String text, String... sets) throws IOException {
        Path next = Files.writeString(folder.resolve("next.yaml"), text);
        return Play.of(
                Scenario.load(new ScenarioRequest(next, null, null, List.of(sets), List.of(), List.of()), Play.rules()),
                2);
    }

    private Play played(String file) throws IOException {
        return play(Files.readString(CASES.resolve(file)));
    }

    private void edit(String old, String replacement) throws IOException {
        Path file = folder.resolve("party.yaml");
        assertThat(file).content().contains(old);
        Files.writeString(file, Files.readString(file).replaceFirst(Pattern.quote(old), replacement));
    }

    private static List<CreatureState> states(Play play) {
        return play.run().creatures().stream()
                .filter(Combatant::isInParty)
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
        Combatant before = first.creature("Ada");
        Combatant after = second.creature("Ada");
        assertThat(after.conditionNames()).contains("limp", "fatigued", "liquid-courage");
        assertThat(after.body().damageDrift(after.block().repertoire().attacks().get(0)))
                .isEqualTo(-1);
        assertThat(after.body().toHit(after.block().repertoire().attacks().get(0)))
                .isEqualTo(5);
        assertThat(Arrays.stream(Skill.values()).map(after::skillBonus))
                .isEqualTo(Arrays.stream(Skill.values()).map(before::skillBonus).toList());
        assertThat(after.saveBonus(Ability.STR)).isEqualTo(before.saveBonus(Ability.STR));
        Combatant later = resume(first, "wait: 1 hour").creature("Ada");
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

    @Test
    void slotsStillRiseAfterASecondSave() throws IOException {
        save(played("twice-slots/s1.yaml"));
        save(played("twice-slots/s2.yaml"));
        played("twice-slots/s3.yaml").assertExpectations();
    }

    @Test
    void mageArmorGoesOnUntilItsTimeIsUp() throws IOException {
        Play first = played("mage-armor/s1.yaml");
        assertThat(resume(first, "wait: 7 hours").creature("Elin").ac()).isEqualTo(15);
        assertThat(resume(first, "wait: 8 hours").creature("Elin").ac()).isEqualTo(12);
    }

    @Test
    void aDrainedMaximumStaysUntilALongRest() throws IOException {
        save(played("drained/s1.yaml"));
        Combatant bram = played("drained/s2.yaml").creature("Bram");
        assertThat(List.of(bram.hp(), bram.maxHp())).containsExactly(29, 29);
        assertThat(goOn("rest: {length: long, place: inn}").creature("Bram").hp())
                .isEqualTo(44);
    }

    @Test
    void whatFatigueHoldsBackStaysOutOfReachUntilItEnds() throws IOException {
        save(played("fatigue-slots/s1.yaml"));
        assertThat(played("fatigue-slots/s2.yaml").creature("Elin").lowestSlot(1))
                .isZero();
        goOn("heal: {who: Elin, amount: 20}, expect: {Elin: {resources: {slot-1: {current: 2, max: 4}, slot-2: {current: 1, max: 2}}}}")
                .assertExpectations();
    }

    @Test
    void anAssignedLevelGivesAFreshHerosHitPoints() throws IOException {
        Combatant bram =
                resume(played("set-level/s1.yaml"), "", "party.level=12").creature("Bram");
        assertThat(List.of(bram.hp(), bram.maxHp())).containsExactly(124, 124);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "class: barbarian",
                "class: bard",
                "class: cleric",
                "class: druid",
                "class: fighter",
                "class: monk",
                "class: paladin",
                "class: ranger",
                "class: rogue",
                "class: sorcerer",
                "class: warlock",
                "class: wizard",
                "hp: 22, hit_die: d10, abilities: {con: 14}, saves: {con: 4}"
            })
    void aLevelRaisesTheSameInTheFileByAnAssignmentAndByAStep(String hero) throws IOException {
        Play first = play("party: [{name: Ada, level: 3, age: 50, aging: {banes: con, boons: wis}, " + hero
                + "}]\nsteps: [damage: {who: Ada, amount: 3}]");
        Play byStep = resume(first, "repeat: {times: 9, steps: [level_up: party]}");
        Play assigned = goOn("", "Ada.level=12");
        edit("level: 3", "level: 12");
        for (Play other : List.of(assigned, goOn(""))) {
            assertThat(states(other)).isEqualTo(states(byStep));
            assertThat(other.creature("Ada").saveBonus(Ability.CON))
                    .isEqualTo(byStep.creature("Ada").saveBonus(Ability.CON));
        }
    }

    @Test
    void hitPointsThatADmWritesBesideANewLevelStand() throws IOException {
        save(played("set-level/s1.yaml"));
        edit("level: 3", "level: 4");
        edit("hp: 28", "hp: 33");
        assertThat(goOn("").creature("Bram").maxHp()).isEqualTo(33);
    }

    @Test
    void whatFollowsFromADmsEditHappens() throws IOException {
        save(played("fatigue-slots/s1.yaml"));
        Combatant healed = goOn("", "Elin.current_hp=20").creature("Elin");
        assertThat(healed.conditionNames()).isEmpty();
        assertThat(healed.left("slot-1")).isEqualTo(2);
        assertThat(goOn("", "Elin.conditions=[paralyzed]").creature("Elin").isIncapacitated())
                .isTrue();
        assertThat(goOn("", "Elin.exhaustion=6").creature("Elin").isDead()).isTrue();
    }

    @Test
    void aRuleThatIsNewToThePartySeesWhoIsBloodied() throws IOException {
        Play first = play("rules: []\nparty: [{name: Ada, hp: 20}]\nsteps: [damage: {who: Ada, amount: 15}]");
        assertThat(resume(first, "").creature("Ada").conditionNames()).containsExactly("bloodied", "fatigued");
    }

    @Test
    void whatRulesGiveOnAppearingIsNotGivenAgain() throws IOException {
        Play first = play("party: [{monster: hydra}]\nsteps: []");
        assertThat(states(resume(resume(first, ""), ""))).isEqualTo(states(first));
    }

    @Test
    void theTimeOfDeathDecidesWhetherRevivifyWorks() throws IOException {
        Play first = play(
                "party: [{name: Cora, hp: 9, slots: {3: 1}, spells: [revivify]}, {name: Ada, hp: 9}]\nsteps: [damage: {who: Ada, amount: 99}, wait: 50 seconds]");
        String revivify = "cast: {who: Cora, spell: revivify, target: Ada}";
        assertThat(resume(first, "wait: 10 seconds, " + revivify)
                        .creature("Ada")
                        .hp())
                .isEqualTo(1);
        assertThat(resume(first, "wait: 11 seconds, " + revivify)
                        .creature("Ada")
                        .isDead())
                .isTrue();
    }

    @Test
    void gentleReposeGoesOnForTheDaysThatItHasLeft() throws IOException {
        Play first = play("""
                party: [{name: Cora, hp: 9, slots: {2: 1, 3: 1}, spells: [gentle repose, revivify]}, {name: Ada, hp: 9}]
                steps: [damage: {who: Ada, amount: 99}, cast: {who: Cora, spell: gentle repose, target: Ada}, wait: 4 days]
                """);
        String revivify = "cast: {who: Cora, spell: revivify, target: Ada}";
        assertThat(resume(first, "wait: 6 days, " + revivify).creature("Ada").hp())
                .isEqualTo(1);
        assertThat(resume(first, "wait: 6 days, wait: 2 minutes, " + revivify)
                        .creature("Ada")
                        .isDead())
                .isTrue();
    }

    @Test
    void aBorrowedFormKeepsItsOwnHitPoints() throws IOException {
        Play first = play(
                "party: [{name: Ivy, class: druid, level: 4}]\nsteps: [cast: {who: Ivy, spell: wild shape}, damage: {who: Ivy, amount: 2}]");
        Play second = resume(first, "");
        assertThat(second.creature("Ivy").isTransformed()).isTrue();
        assertThat(states(second)).isEqualTo(states(first));
        Combatant later = goOn("wait: 1 day").creature("Ivy");
        assertThat(List.of(later.isTransformed(), later.hp() == later.maxHp())).containsExactly(false, true);
    }

    @Test
    void anyStartingConditionCanSpellOutItsEffect() throws IOException {
        play("""
                party: [{name: Ada, hp: 9, conditions: [{name: warded, until: a short rest, effect: {ac: 2}}]}]
                steps: [expect: {Ada: {ac: 12}}, rest: short, expect: {Ada: {ac: 10}}]
                """).assertExpectations();
    }

    @ParameterizedTest
    @ValueSource(strings = {"once.yaml", "twice.yaml"})
    void aFileOfTheFirstReleaseOpensWhole(String file) throws IOException {
        Files.copy(CASES.resolve("release-0.1.0").resolve(file), folder.resolve("party.yaml"));
        Play opened = goOn("");
        Combatant ada = opened.creature("Ada");
        assertThat(List.of(
                        ada.level(),
                        ada.hp(),
                        ada.maxHp(),
                        ada.tempHp(),
                        ada.age(),
                        ada.score(Ability.STR),
                        ada.body().maximum(Ability.STR)))
                .containsExactly(5, 10, 35, 5, 45, 15, 19);
        assertThat(List.of(
                        ada.counter("intoxication"),
                        ada.left("healers-kit"),
                        ada.saveBonus(Ability.STR),
                        ada.skillBonus(Skill.INSIGHT)))
                .containsExactly(12, 3, 6, 3);
        assertThat(ada.conditionNames())
                .containsExactly("bloodied", "fatigued", "feeling-no-pain", "limp", "liquid-courage");
        Combatant elin = opened.creature("Elin");
        assertThat(List.of(elin.level(), elin.maxHp(), elin.speed(), elin.left("slot-1"), elin.maxOf("slot-1")))
                .containsExactly(4, 26, 25, 3, 4);
        assertThat(elin.conditionNames()).containsExactly("mage-armor", "slowed-by-age");
        Combatant dorn = opened.creature("Dorn");
        assertThat(List.of(dorn.score(Ability.DEX), dorn.exhaustion(), dorn.left("ki")))
                .containsExactly(14, 1, 3);
        assertThat(List.of(
                        opened.creature("Guard 1").isDead(),
                        opened.creature("Guard 2").isDead(),
                        opened.creature("Guard 2").isDying()))
                .containsExactly(true, false, false);
        assertThat(opened.creature("Priest").casterLevel()).isEqualTo(5);
        Play raised = goOn("", "Dorn.level=5");
        assertThat(List.of(
                        raised.creature("Dorn").maxHp(), raised.creature("Dorn").score(Ability.DEX)))
                .containsExactly(43, 15);
        assertThat(states(resume(opened, ""))).isEqualTo(states(opened));
    }

    @Test
    void aMaximumThatTheFirstReleaseFrozeRisesAgain() throws IOException {
        Files.copy(CASES.resolve("release-0.1.0/frozen-slots.yaml"), folder.resolve("party.yaml"));
        played("twice-slots/s3.yaml").assertExpectations();
    }

    @Test
    void aLevelThatIsRaisedInAFileOfTheFirstReleaseRaisesHitPointsAndSlots() throws IOException {
        Files.copy(CASES.resolve("release-0.1.0/frozen-slots.yaml"), folder.resolve("party.yaml"));
        Play assigned = goOn("", "Cora.level=3");
        edit("level: 1", "level: 3");
        Play edited = goOn("");
        assertThat(states(edited)).isEqualTo(states(assigned));
        assertThat(List.of(
                        edited.creature("Cora").maxHp(), edited.creature("Cora").maxOf("slot-1")))
                .containsExactly(24, 4);
        assertThat(edited.scenario().notes())
                .singleElement()
                .asString()
                .contains("Cora was saved with the hit points of level 1");
    }

    /** A fighter of level 5 has 44 on average, 36 a level before, and 24 with the worst of dice. */
    @ParameterizedTest
    @CsvSource({"44, 44, 44", "36, 44, 44", "37, 44, 37", "36, 41, 36", "52, 44, 52", "21, 41, 45"})
    void rolledHitPointsInAFileOfTheFirstReleaseStand(int written, int friends, int expected) throws IOException {
        String hero = "  - {name: %s, class: fighter, level: 5, grows: [hp], hp: %d, resumed: true}\n";
        Files.writeString(
                folder.resolve("party.yaml"),
                "party:\n" + hero.formatted("Ada", written) + hero.formatted("Bo", friends));
        assertThat(goOn("").creature("Ada").maxHp()).isEqualTo(expected);
    }

    @Test
    void aSavedSpellThatIsWrittenAgainByItsNameKeepsItsEffect() throws IOException {
        save(play("party: [{name: Ada, hp: 9, conditions: [mage armor]}]\nsteps: []"));
        edit("effect: {base_ac: 13}", "duration: 1 hour");
        assertThat(goOn("").creature("Ada").ac()).isEqualTo(13);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", ", saved: {level: 1}"})
    void noRuleHearsOfASavedHerosExhaustionAgain(String record) throws IOException {
        Path rules = Samples.rules(
                folder, "toll", "rule Toll when ExhaustionChanged( $c : creature ) then $c.gain(\"prone\"); end");
        String yaml = """
                party: [{name: Ada, hp: 20, exhaustion: 2, resumed: true%s}, {name: Bo, hp: 20, exhaustion: 2}]
                steps: [expect: {Ada: {exhaustion: 2, speed: 15, without: [prone]}, Bo: {conditions: [prone]}}]
                """.formatted(record);
        Play.of(Scenario.load(new ScenarioRequest(Play.FILE, yaml, rules, List.of(), List.of(), List.of())), 1)
                .assertExpectations();
    }

    private Play under(Path rules, String party, String steps) throws IOException {
        Path next = Files.writeString(folder.resolve("next.yaml"), "party: " + party + "\nsteps: [" + steps + "]");
        return Play.of(Scenario.load(new ScenarioRequest(next, null, rules, List.of(), List.of(), List.of())), 1);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "or LevelGained( $c : creature )"})
    void aBoonOnAppearingIsNotGivenAgainAfterASave(String otherEvent) throws IOException {
        Path rules = Samples.rules(
                folder,
                "boon",
                "rule \"A boon: once\" when CreatureAppeared( $c : creature ) " + otherEvent
                        + " then $c.gain(\"invisible\"); $c.changeScoreAndMaximum(STR, 1); end");
        save(under(
                rules,
                "[{name: Ada, class: fighter, abilities: {str: 10}}]",
                "lose: {who: Ada, condition: invisible}"));
        for (int saves = 0; saves < 2; saves++) {
            Play next = under(rules, "{file: party.yaml}", "wait: 1 hour, expect: {Ada: {without: [invisible]}}")
                    .assertExpectations();
            assertThat(next.creature("Ada").score(Ability.STR)).isEqualTo(11);
            save(next);
        }
        edit("level: 1", "level: 2");
        assertThat(under(rules, "{file: party.yaml}", "wait: 1 hour")
                        .creature("Ada")
                        .has("invisible"))
                .isEqualTo(!otherEvent.isEmpty());
    }

    @Test
    void aRuleOnAppearingFollowsAnEditButNotWhatPlayHasDone() throws IOException {
        Path rules = Samples.rules(
                folder,
                "limp",
                "rule Limp when CreatureAppeared( $c : creature, creature.hp < 10 ) then $c.gain(\"poisoned\"); end");
        save(under(rules, "[{name: Ada, hp: 20}, {name: Bo, hp: 30}]", "damage: {who: Ada, amount: 15}"));
        edit("current_hp: 30", "current_hp: 5");
        under(rules, "{file: party.yaml}", "expect: {Ada: {without: [poisoned]}, Bo: {conditions: [poisoned]}}")
                .assertExpectations();
    }

    @Test
    void aStartingConditionFromAnEnemyIsThatEnemysOnceItComes() {
        Play play = Play.yaml("""
                rules: []
                party: [{name: Ada, hp: 200, conditions: [{name: frightened, from: Ogre}]}]
                steps: [fight: {enemies: [orc, ogre], max_rounds: 1}]
                """);
        assertThat(play.creature("Ada").sourceOf("frightened")).isSameAs(play.creature("Ogre"));
    }
}
