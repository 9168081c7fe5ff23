package houserule.scenario;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import houserule.Play;
import houserule.compendium.Compendium;
import houserule.input.BadInput;
import houserule.input.Form;
import houserule.input.Key;
import houserule.input.Mistake;
import houserule.input.Mistakes;
import houserule.input.NameKind;
import houserule.input.Naming;
import houserule.input.Node;
import java.lang.reflect.AnnotatedParameterizedType;
import java.lang.reflect.AnnotatedType;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NamesTest {
    /** What is wrong in a scenario whose one hero has some keys, and which has one step. */
    private static List<String> mistakes(String hero, String step) {
        try {
            Play.load("rules: []\nparty: [{name: Ada, %s}]\nsteps: [%s]"
                    .formatted(hero, step == null ? "wait: 1 hour" : step));
            return List.of();
        } catch (BadInput e) {
            return e.mistakes().stream().map(Mistake::toString).toList();
        }
    }

    @ParameterizedTest(name = "{0} {1}")
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            class: wizard, resources: {slot1: 0}                     | | 2: unknown resource "slot1". Did you mean "slot-1"?
            class: wizard, resources: {slot-10: 1}                   | | Did you mean "slot-1"?
            class: fighter, resources: {secnd-wind: 0}               | | Did you mean "second-wind"?
            class: wizard, resources: {second-wind: 0}               | | No action or rule spends it
            class: monk, resources: {potion-of-healing: 2}           | | is an item, not a resource
            hp: 9, items: {potions of healing: 2}                    | | Did you mean "potion-of-healing"?
            class: monk, level: 5, items: {ki: 2}                    | | is a resource, not an item
            hp: 9, items: {healer-kit: 2}                            | | Did you mean "healers-kit"?
            hp: 9, condition_immunities: [paralysed]                 | | Did you mean "paralyzed"?
            hp: 9, counters: {intoxicaton: 2}                        | | Did you mean "intoxication"?
            hp: 9, conditions: [hast]                                | | Did you mean "haste"?
            hp: 9, conditions: [fireball]                            | | is a spell, and no condition has its name
            hp: 9, traits: [pack-tatics]                             | | Did you mean "pack-tactics"?
            hp: 9, traits: [archery]                                 | | is a feat or a style, not a trait
            hp: 9, traits: [{name: charge, attack: Tusks}]           | | unknown attack or action "Tusks"
            hp: 9, species: dwarff                                   | | Did you mean "dwarf"?
            class: fighter, feats: [grapler]                         | | Did you mean "grappler"?
            class: fighter, feats: [haste]                           | | is a spell, not a trait or feat
            class: fighter, feats: [dwarf]                           | | is a species, not a trait or feat
            hp: 9, traits: [invisible]                               | | is a condition, not a trait or feat
            hp: 9, traits: [potion of healing]                       | | is an item, not a trait or feat
            class: wizard, resources: {arcane-recovry: 0}            | | Did you mean "arcane-recovery"?
            hp: 9, conditions: [{name: poisond, action: bite}]       | | Did you mean "poisoned"?
            hp: 9, conditions: [{name: poisond, mark: true}]         | | Did you mean "poisoned"?
            hp: 9, conditions: [{name: haste, from: Adda}]           | | Did you mean "Ada"?
            hp: 9, conditions: [{name: ward, effect: {condition_immunities: charmd}}] | | Did you mean "charmed"?
            hp: 9, conditions: [{name: poisoned, save_ends: {ability: con, dc: 9, against: posion}}] | | Did you mean "poison"?
            class: fighter, add: {condition_immunities: charmd}      | | Did you mean "charmed"?
            class: fighter, gear: [{name: Hat, gives: {traits: brav}}] | | Did you mean "brave"?
            hp: 9, effects: [{name: ward, advantage: saves against frigtened}] | | Did you mean "frightened"?
            hp: 9, effects: [{name: ward, bonus: {saves against posion: 1}}]   | | Did you mean "poison"?
            hp: 9, effects: [{name: ward, includes: invisble}]       | | Did you mean "invisible"?
            hp: 9, effects: [{name: ward, includes: haste}]          | | its name alone brings none of that
            hp: 9, actions: [{name: Pray, cures: [poisond]}]         | | Did you mean "poisoned"?
            hp: 9, actions: [{name: Pray, cures: [drian]}]           | | Did you mean "drain"?
            hp: 9, actions: [{name: Jab, requires: atacked}]         | | Did you mean "attacked"?
            hp: 9, actions: [{name: Jab, only: {without: prnoe}}]    | | Did you mean "prone"?
            hp: 9, actions: [{name: Jab, then: [{condition: befuddled}]}] | | No rule defines it or asks about it
            hp: 9, actions: [{name: Jab, grants: {spends: {kii: 1}}}] | | Did you mean "ki"?
            hp: 9, actions: [{name: Zap, school: evokation}]         | | Did you mean "evocation"?
            hp: 9, resumed: true, counters: {intoxicaton: 2}         | | Did you mean "intoxication"?
            hp: 9 | save: {who: Ada, ability: wis, dc: 9, against: frigtened} | 3: unknown subject of a roll "frigtened". Did you mean "frightened"?
            hp: 9 | check: {who: Ada, skill: perception, by: hearng}   | Did you mean "hearing"?
            hp: 9 | expect: {Ada: {counters: {intoxicaton: 0}}}        | Did you mean "intoxication"?
            hp: 9 | expect: {Ada: {resources: {hit-die: 1}}}           | Did you mean "hit-dice"?
            hp: 9 | repeat: {steps: [wait: 1 day], until: {Ada: {without: poisond}}} | Did you mean "poisoned"?
            hp: 9 | fight: {enemies: [orc]}, expect: {Ada: {counters: {"lore:Ocr": 0}}} | Did you mean "lore:orc"?
            class: monk, level: 3, resources: {ki-points: 1}         | | Did you mean "ki"?
            hp: 9 | lose: {who: Ada, condition: poisond}               | Did you mean "poisoned"?
            hp: 9 | fight: {enemies: [orc], lair: [{name: Mud, condition: restraned}]} | Did you mean "restrained"?
            hp: 9, spells: [enhance ability] | cast: {who: Ada, spell: enhance ability, option: strenght} | Did you mean "strength"?
            hp: 9, spells: [bless] | cast: {who: Ada, spell: bless, option: twice} | "bless" has no options
            hp: 9, spells: [command] | fight: {enemies: [orc], turns: [{round: 1, who: Ada, cast: command, option: fle, target: Orc}]} | Did you mean "flee"?
            hp: 9 | fight: {enemies: [orc], turns: [{round: 1, who: Ada, action: dodge, option: flee}]} | only a spell has an option
            class: fighter, weapon: [club]                           | | unknown key "weapon". Did you mean "weapons"?
            class: fighter, feat: [grappler]                         | | Did you mean "feats"?
            hp: 9, weapons: [club]                                   | | is a key of a ready-made build
            hp: 9, count: 2000000000                                 | | must be from 0 to 1000.
            hp: 9, count: 20000000000000000000000                    | | must be from 0 to 1000.
            hp: 9, slots: {1: 2000000000}                            | | must be from 0 to 100.
            class: monk, level: 2000000000                           | | must be from 1 to 30.
            class: monk, abilities: {str: 2000000000}                | | must be from 1 to 50.
            """)
    void aNameThatMeansNothingIsRefusedWithItsCause(String hero, String step, String message) {
        assertThat(mistakes(hero, step)).singleElement().asString().contains(message);
    }

    @ParameterizedTest(name = "{0} {1}")
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            hp: 9, counters: {intoxication: 2, sanity: 9, "lore:Orc": 1}, items: {Healer's Kit: 3} |
            hp: 9, condition_immunities: [diseased, cursed, exhaustion, haste] |
            class: druid, resources: {wild-shape: 1} |
            hp: 9, resources: {mana: 3}, actions: [{name: Zap, spends: {mana: 1}}] |
            hp: 9, actions: [{name: Aim, condition: sighted}, {name: Fire, requires: sighted}] |
            hp: 9, effects: [{name: wary, advantage: saves against traps}] | save: {who: Ada, ability: dex, dc: 9, against: traps}
            hp: 9 | save: {who: Ada, ability: dex, dc: 9, against: [fear, fire, fireball, magic, falling]}
            hp: 9, counters: {gold: 5} | expect: {Ada: {counters: {gold: 5}}}
            """)
    void aNameThatSomethingDefinesOrUsesIsTaken(String hero, String step) {
        assertThat(mistakes(hero, step)).isEmpty();
    }

    @Test
    void aTraitOrFeatThatIsLikeNoOtherOpensAndTheResultNamesIt() {
        assertThat(Play.load("""
                party:
                  - {name: Ada, class: fighter, feats: [juggler of geese]}
                  - {name: Eel, hp: 9, traits: [slippery skin]}
                steps: [wait: 1 hour]
                """).notSimulated())
                .containsExactly(
                        "Ada: juggler of geese (no rule in play has this trait)",
                        "Eel: slippery skin (no rule in play has this trait)");
    }

    @Test
    void reinforcementsThatAreDueAfterTheLastRoundAreNamed() {
        String fight =
                "party: [{class: monk}]\nenemies: [rat]\nreinforcements: [{round: 6, enemies: [ogre]}]\nmax_rounds: ";
        assertThat(Play.load(fight + 5).notes()).singleElement().asString().contains("round 6 never come");
        assertThat(Play.load(fight + 6).notes()).isEmpty();
    }

    @Test
    void aSavedHeroKeepsWhatNothingUsesAnyMoreAndTheResultSaysSo() {
        assertThat(Play.load("party: [{name: Ada, hp: 9, resumed: true, counters: {renown: 2}}]\nsteps: [wait: 1 hour]")
                        .notSimulated())
                .containsExactly("Ada: renown (nothing here uses it)");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            rest: short              | "rest" is a step
            drink: Ada               | "drink" is a step
            level_up: Ada            | "level_up" is a step
            """)
    void aStepOutsideTheStepsIsToldWhereItBelongs(String step, String message) {
        assertThat(catchThrowableOfType(BadInput.class, () -> Play.load("party: [{name: Ada, hp: 9}]\n" + step))
                        .mistakes())
                .singleElement()
                .asString()
                .contains(":2: " + message);
    }

    @Test
    void everyNameInTheShippedCompendiumMeansSomething() {
        Compendium compendium = Compendium.open(List.of());
        WrittenNames names = new WrittenNames();
        names.add(compendium.allNames());
        Mistakes mistakes = new Mistakes();
        assertThat(compendium.allNames()).hasSizeGreaterThan(1000);
        new NameCheck(new KnownNames(names, Play.rules().names(), compendium)).check(names, place -> false, mistakes);
        mistakes.throwIfAny();
    }

    record Forgetful(
            @Key("One.") Map<String, Integer> first,
            @Key("Two.") List<@Naming(NameKind.TEXT) String> second) {}

    /** The importer's own tables are no DM's files. */
    @Test
    void everyKeyWithTextSaysWhatItNames() {
        List<Class<?>> records = new ClassFileImporter()
                .withImportOption(new ImportOption.DoNotIncludeTests()).importPackages("houserule").stream()
                        .filter(type ->
                                type.isRecord() && !type.getPackageName().startsWith("houserule.statblock"))
                        .<Class<?>>map(JavaClass::reflect)
                        .toList();
        assertThat(records).contains(ScenarioSheet.class);
        assertThat(records.stream().flatMap(NamesTest::unsaid))
                .as("keys whose text has no @Naming")
                .isEmpty();
        assertThat(unsaid(Forgetful.class)).containsExactly("Forgetful.first");
    }

    private static Stream<String> unsaid(Class<?> record) {
        return Form.of(record).fields().stream()
                .filter(field -> hasBareText(field.annotated()))
                .map(field -> record.getSimpleName() + "." + field.name());
    }

    private static boolean hasBareText(AnnotatedType type) {
        return type instanceof AnnotatedParameterizedType generic
                ? Arrays.stream(generic.getAnnotatedActualTypeArguments()).anyMatch(NamesTest::hasBareText)
                : List.of(String.class, Node.Word.class).contains(type.getType())
                        && !type.isAnnotationPresent(Naming.class);
    }
}
