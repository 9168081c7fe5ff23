package houserule.compendium;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import houserule.Play;
import houserule.dice.Mode;
import houserule.game.sheet.Ability;
import houserule.game.sheet.Skill;
import houserule.input.BadInput;
import houserule.scenario.Scenario;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** What the rulings can't see of feats and species: how a d20 is rolled, what is refused, and that every one of them plays. */
class FeatsAndSpeciesTest {
    private static final Compendium COMPENDIUM = Compendium.open(List.of());

    @ParameterizedTest(name = "{0}: {1} is rolled {3}")
    @CsvSource(delimiter = '|', textBlock = """
            feats: [infernal constitution]                 | save: {who: Ada, ability: con, dc: 9, against: poison}     | save  | ADVANTAGE
            species: stout halfling                        | save: {who: Ada, ability: con, dc: 9, against: poison}     | save  | ADVANTAGE
            species: ghostwise halfling                    | save: {who: Ada, ability: con, dc: 9, against: poison}     | save  | NORMAL
            species: warforged                             | save: {who: Ada, ability: con, dc: 9, against: poison}     | save  | ADVANTAGE
            species: duergar                               | save: {who: Ada, ability: con, dc: 9, against: paralyzed}  | save  | ADVANTAGE
            species: wood elf                              | save: {who: Ada, ability: wis, dc: 9, against: charmed}    | save  | ADVANTAGE
            species: loxodon                               | save: {who: Ada, ability: wis, dc: 9, against: frightened} | save  | ADVANTAGE
            species: githzerai                             | save: {who: Ada, ability: wis, dc: 9, against: frightened} | save  | ADVANTAGE
            species: yuan-ti                               | save: {who: Ada, ability: dex, dc: 9, against: magic}      | save  | ADVANTAGE
            species: satyr                                 | save: {who: Ada, ability: dex, dc: 9}                      | save  | NORMAL
            species: kalashtar                             | save: {who: Ada, ability: wis, dc: 9}                      | save  | ADVANTAGE
            species: vedalken                              | save: {who: Ada, ability: cha, dc: 9}                      | save  | ADVANTAGE
            feats: [war caster]                            | save: {who: Ada, ability: con, dc: 9}                      | save  | NORMAL
            feats: [medium armor master], armor: half plate | check: {who: Ada, skill: stealth}                         | check | NORMAL
            feats: [medium armor master], armor: plate     | check: {who: Ada, skill: stealth}                          | check | DISADVANTAGE
            """)
    void outsideAFight(String hero, String step, String purpose, Mode mode) {
        Play play =
                Play.yaml("{rules: [], party: [{name: Ada, class: fighter, %s}], steps: [{%s}]}".formatted(hero, step));
        assertThat(play.rolls("Ada", purpose).get(0).mode()).isEqualTo(mode);
    }

    @ParameterizedTest(name = "{0}: {3} is rolled {4}")
    @CsvSource(delimiter = '|', textBlock = """
            war caster       | 1 | cast: bless, target: Ada | attack: Ada                     | Ada.concentration | ADVANTAGE
            tough            | 1 | cast: bless, target: Ada | attack: Ada                     | Ada.concentration | NORMAL
            mage slayer      | 1 | action: search           | cast: hold person, target: Ada  | Ada.save          | ADVANTAGE
            mage slayer      | 2 | action: search           | cast: hold person, target: Ada  | Ada.save          | NORMAL
            mage slayer      | 1 | action: search           | cast: bless, target: Foe        | Foe.concentration | DISADVANTAGE
            squat nimbleness | 1 | action: search           | use: Seize, target: Ada         | Ada.escape        | ADVANTAGE
            tough            | 1 | action: search           | use: Seize, target: Ada         | Ada.escape        | NORMAL
            """)
    void inAFight(String feat, int column, String deed, String answer, String roll, Mode mode) {
        Play play = Play.yaml("""
                rules: []
                max_rounds: 2
                party: [{name: Ada, class: cleric, level: 5, feats: [%s], initiative: 50}]
                enemies:
                  - {name: Foe, hp: 500, ac: 1, slots: {1: 1, 2: 1}, spells: [bless, hold person], attacks: [{name: Club, to_hit: 50, damage: 1}],
                     actions: [{name: Seize, range: 5, condition: grappled, escape: 15}]}
                positions: {Ada: [0, 0], Foe: [%d, 0]}
                turns: [{round: 1, who: Ada, %s}, {round: 1, who: Foe, %s}, {round: 2, who: Ada, action: escape}, {round: 2, who: Foe}]
                """.formatted(feat, column, deed, answer));
        assertThat(play.rolls(roll.substring(0, 3), roll.substring(4)).get(0).mode())
                .isEqualTo(mode);
    }

    @ParameterizedTest(name = "{0} has {2} in {1}")
    @CsvSource(delimiter = '|', textBlock = """
            [skilled]                              | STEALTH    | 4
            [{name: skilled, skills: [arcana]}]    | STEALTH    | 2
            [prodigy]                              | ATHLETICS  | 7
            [{name: skill expert, expertise: stealth}] | STEALTH | 6
            """)
    void skills(String feats, Skill skill, int bonus) {
        Play play = Play.yaml(
                "{rules: [], party: [{name: Ada, class: fighter, abilities: {str: 16, dex: 14}, feats: %s}], steps: [wait: 1 hour]}"
                        .formatted(feats));
        assertThat(play.creature("Ada").skillBonus(skill)).isEqualTo(bonus);
    }

    @Test
    void luckIsSpreadOverTheDay() {
        String fight = """
                  - fight:
                      enemies: [{name: Foe, hp: 500, multiattack: {Club: 3}, attacks: [{name: Club, to_hit: 0, damage: 8}]}]
                      map: none
                      max_rounds: 1
                      turns: [{round: 1, who: Ada}, {round: 1, who: Foe, attack: Ada, rolls: {attack: [19, 1, 19, 19]}}]
                  - expect: {Ada: {resources: {luck-points: %d}}}
                """;
        Play.yaml("rules: []\nparty: [{name: Ada, class: fighter, level: 10, ac: 15, feats: [lucky]}]\nsteps:\n"
                        + fight.formatted(2) + fight.formatted(1) + fight.formatted(0))
                .assertExpectations();
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            feats: [sharpshoter]                                 | Did you mean "sharpshooter"
            species: tabaxy                                      | Did you mean "tabaxi"
            species: glorbian                                    | species/ folder
            feats: [Resilient (Wisdum)]                          | "Wisdum"
            feats: [{name: observant, ability: str}]             | int, wis
            feats: [{name: resilient, abilty: wis}]              | Did you mean "ability"
            feats: [Tough (con)]                                 | leaves nothing to pick
            feats: [{name: actor, ability: wis}]                 | leaves nothing to pick
            feats: [{name: martial adept, maneuvers: [riposte]}] | Move it under choices
            feats: [{name: magic initiate, spell: sheild}]       | Did you mean "Shield"
            """)
    void aSlipIsRefusedWithItsLineAndAFix(String hero, String fix) {
        assertThatThrownBy(
                        () -> Play.load("rules: []\nparty: [{class: fighter, %s}]\nenemies: [goblin]".formatted(hero)))
                .isInstanceOf(BadInput.class)
                .hasMessageContainingAll("test.yaml:2", fix);
    }

    @Test
    void onlyWhatIsNotPlayedIsListed() {
        String party =
                "{rules: [], party: [{name: Ada, class: fighter, species: plasmoid, feats: [actor, tough, poisoner]}], enemies: [commoner]}";
        assertThat(String.join(" ", Play.load(party).notSimulated()))
                .contains("plasmoid", "Poisoner")
                .doesNotContain("Actor", "Tough");
    }

    static Stream<String> everyOne() {
        List<String> species = COMPENDIUM.speciesNames();
        List<String> feats = COMPENDIUM.featureNames().stream()
                .filter(name -> COMPENDIUM.findFeature(name).orElseThrow().get("levels") == null)
                .toList();
        List<String> classes = COMPENDIUM.classNames();
        return IntStream.range(0, Math.max(species.size(), feats.size()))
                .mapToObj(i -> "class: %s, species: \"%s\", feats: [\"%s\"]"
                        .formatted(
                                classes.get(i % classes.size()),
                                species.get(i % species.size()),
                                feats.get(i % feats.size())));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource
    void everyOne(String hero) {
        Play play = Play.yaml(
                "{rules: [], party: [{name: Ada, level: 8, %s}, {name: Bo, class: fighter, level: 8}], enemies: [ogre, cult fanatic, goblin]}"
                        .formatted(hero));
        assertThat(play.creature("Ada").toll().damageDealt()
                        + play.creature("Bo").toll().damageDealt())
                .isPositive();
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
        class: fighter, abilities: {dex: 12}, feats: [skulker]              | lacks Dexterity 13 for the feat Skulker
        class: fighter, abilities: {dex: 13}, feats: [skulker]              |
        class: fighter, feats: [war caster]                                 | lacks a spell to cast for the feat War Caster
        class: cleric, feats: [war caster]                                  |
        class: rogue, feats: [elven accuracy]                               | lacks the species elf or half-elf
        class: rogue, species: drow, feats: [elven accuracy]                |
        classes: [paladin, warlock], abilities: {str: 12}                   | lacks Strength 13 to multiclass as a paladin
        classes: [fighter, wizard], abilities: {str: 8, dex: 12}            | lacks Strength or Dexterity 13
        classes: [fighter, wizard], abilities: {str: 8, dex: 13}            |
        class: paladin, abilities: {str: 12}                                |
        class: fighter, feats: [zorblax strike]                             | write features/zorblax-strike.yaml
        class: fighter, feats: [pack tactics]                               |
        """)
    void whatAHeroLacksIsNotedAndNotRefused(String hero, String note) {
        List<String> notes = Play.yaml("{rules: [], party: [{name: Ada, %s}], steps: []}".formatted(hero))
                .scenario()
                .notes();
        if (note == null) {
            assertThat(notes).isEmpty();
        } else {
            assertThat(notes).singleElement().asString().contains(note);
        }
    }

    /** Release 0.1.0 gave a human fighter of level 6 Strength 20, whatever its feats. */
    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
        feats: [grappler], resumed: true, grows: [hp, str, dex, con, int, wis, cha] | 20
        feats: [grappler, sentinel], resumed: true                                  | 20
        feats: [grappler], abilities: {str: 20}                                     | 20
        feats: [{name: parry, amount: 2}]                                           | 20
        feats: [{name: grappler, free: true}]                                       | 20
        feats: [grappler]                                                           | 18
        """)
    void aHeroOfTheFirstReleaseKeepsItsScores(String keys, int strength) {
        Play play =
                Play.yaml("{rules: [], party: [{name: Ada, class: fighter, level: 6, %s}], steps: []}".formatted(keys));
        assertThat(play.creature("Ada").score(Ability.STR)).isEqualTo(strength);
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
        race: elf               | goes under "species"
        fighting_style: archery | Write "choices: {fighting_style: ...}"
        """)
    void aPlayersWordGetsTheKeyThatItMeans(String keys, String advice) {
        assertThatThrownBy(() -> Play.yaml("{party: [{name: Ada, class: fighter, %s}], steps: []}".formatted(keys)))
                .hasMessageContaining(advice);
    }

    @Test
    void aWordThatSeveralSpeciesShareAsksWhich() {
        assertThatThrownBy(() -> Play.yaml("{party: [{name: Ada, class: fighter, species: Variant}], enemies: [orc]}"))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining("could be variant half-elf or variant human");
    }

    /** Forced rolls can't give two dice different faces. The best of three makes 7 saves in 8, and a plain reroll only 5. */
    @Test
    void luckPicksTheBestOfThreeDiceUnderDisadvantage() {
        Scenario scenario = Play.load("""
                rules: []
                party: [{name: Ada, class: fighter, hp: 50, feats: [lucky], abilities: {dex: 10}, conditions: [restrained]}]
                map: none
                max_rounds: 1
                enemies: [{name: Orc, hp: 200, actions: [{name: Blast, range: 60, save: dex, dc: 11, damage: 45 force}]}]
                """);
        long saved = IntStream.rangeClosed(1, 200)
                .filter(seed -> Play.of(scenario, seed).creature("Ada").hp() == 50)
                .count();
        assertThat(saved).isBetween(160L, 190L);
    }
}
