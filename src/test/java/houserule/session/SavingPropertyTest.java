package houserule.session;

import static org.assertj.core.api.Assertions.assertThat;

import houserule.Play;
import houserule.combat.Outcome;
import houserule.compendium.Compendium;
import houserule.game.block.CompiledAction;
import houserule.game.block.Repertoire;
import houserule.game.log.LogEntry;
import houserule.game.sheet.Ability;
import houserule.game.sheet.Skill;
import houserule.game.state.Combatant;
import houserule.input.Node;
import houserule.input.Place;
import houserule.scenario.Scenario;
import houserule.scenario.ScenarioRequest;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Plays random stories twice on one seed: straight through, and with a save and a load after every few steps. Both must
 * tell the same story, and leave the same party. {@code -Dstories=500} plays more of them.
 */
class SavingPropertyTest {

    private static final List<String> MONSTERS = List.of(
            "specter",
            "wight",
            "ghoul",
            "mummy",
            "giant spider",
            "ogre",
            "mage",
            "priest",
            "cockatrice",
            "werewolf",
            "troll",
            "otyugh",
            "harpy",
            "green hag",
            "skeleton",
            "cult fanatic");
    private static final int STEPS = 16;

    @TempDir
    Path folder;

    private Random random = new Random(0);

    static IntStream stories() {
        return IntStream.range(Integer.getInteger("first", 0), Integer.getInteger("stories", 24));
    }

    private <T> T any(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }

    private String any(String... choices) {
        return any(List.of(choices));
    }

    /** Every house rule is in play in two stories of three, and each example rule in turn beside them. */
    private static String rules(int story) {
        List<String> examples = List.copyOf(Play.rules().exampleRules());
        Stream<String> house = story % 3 == 2 ? Stream.of() : Play.rules().houseRules().stream();
        return "rules: "
                + Stream.concat(house, Stream.of(examples.get(story % examples.size())))
                        .toList() + "\ntactics: {party: {conserve: false}}\n";
    }

    private String party(int story) {
        StringBuilder party = new StringBuilder("party:\n");
        for (int i = 0; i < 3; i++) {
            party.append("  - {name: Hero%s, class: %s, level: %d, species: %s, age: %s}\n"
                    .formatted(
                            "ABC".charAt(i),
                            Play.SRD_CLASSES.get((story + 5 * i) % Play.SRD_CLASSES.size()),
                            2 + random.nextInt(13),
                            any("human", "half-orc", "dwarf", "tiefling"),
                            any("20", "36", "44", "69")));
        }
        return party
                + any(
                        "  - {name: Extra, level: 4, hp: 30, ac: 14, age: 44, abilities: {str: 16, wis: 14}, saves: {str: 6}, skills: {athletics: 5}, slots: {1: 2}, spells: [bless], attacks: [{name: Mace, to_hit: 5, damage: 1d6+3 bludgeoning}]}\n",
                        "  - {name: Extra, monster: priest, pc: true}\n",
                        "  - {name: Extra, class: fighter, level: 3, hp: 40, abilities: {con: 15}, count: 2}\n");
    }

    private String step(List<Combatant> party) {
        Combatant hero = any(party);
        String who = "who: " + hero.name();
        List<CompiledAction> lasting = hero.block().repertoire().everything().stream()
                .filter(action -> action.sheet().duration() != null
                        || action.becomes() != null
                        || action.sheet().revives() != null)
                .toList();
        int kind = random.nextInt(lasting.isEmpty() ? 13 : 18);
        return switch (kind) {
            case 0, 1, 2 ->
                "fight: {enemies: [{monster: %s, count: %s}], max_rounds: %s, on_defeat: captured}"
                        .formatted(any(MONSTERS), any("1", "2"), any("1", "2", "10"));
            case 3, 4 -> "damage: {%s, amount: %d}".formatted(who, hero.maxHp() * (1 + random.nextInt(4)) / 4);
            case 5, 6 ->
                "wait: "
                        + any(
                                "1 round",
                                "2 rounds",
                                "30 seconds",
                                "9 minutes",
                                "50 minutes",
                                "2 hours",
                                "15 hours",
                                "200 days");
            case 7 ->
                "rest: {length: %s, place: %s}".formatted(any("short", "long", "long"), any("inn", "inn", "road"));
            case 8 -> "level_up: {%s, hit_points: %s}".formatted(who, any("roll", "average"));
            case 9 -> "repeat: {times: 3, steps: [drink: {%s, strength: deadly}]}".formatted(who);
            case 10 ->
                any("roll_abilities: {%s}", "carry: {%s, pounds: 130}", "heal: {%s, amount: 15}")
                        .formatted(who);
            case 11 ->
                "gain: {%s, condition: %s}"
                        .formatted(
                                who,
                                any(
                                        "exhaustion",
                                        "festering-wound",
                                        "poisoned, duration: 1 hour",
                                        "paralyzed, duration: until its next turn ends",
                                        "limp, duration: until a long rest"));
            case 12 -> "travel: " + any("1 minute", "3 hours");
            default ->
                "cast: {%s, %s, target: %s}"
                        .formatted(who, casting(any(lasting)), any(party).name());
        };
    }

    private String casting(CompiledAction spell) {
        List<String> options = Repertoire.optionsOf(spell);
        return "spell: " + spell.key() + (options.isEmpty() ? "" : ", option: " + any(options));
    }

    private Play play(String text, List<String> steps, int seed) throws IOException {
        Path file = Files.writeString(
                folder.resolve("story.yaml"), text + "steps:\n  - " + String.join("\n  - ", steps) + "\n");
        return Play.of(Scenario.load(ScenarioRequest.of(file), Play.rules()), seed);
    }

    private static List<Combatant> members(Play play) {
        return play.run().creatures().stream().filter(Combatant::isInParty).toList();
    }

    /**
     * What the steps brought about. Conditions that end at one moment may do so in any order, and those of enemies that were
     * left behind are not saved. So the ends are left out here, and seen in the states. Nor does
     * the order of the reasons for an advantage matter.
     */
    private static List<String> told(Play play) {
        return play.log().stream()
                .dropWhile(entry -> entry.type() != LogEntry.Type.STEP)
                .filter(entry -> entry.type() != LogEntry.Type.SKIPPED)
                .filter(entry -> !(entry.detail() instanceof LogEntry.Condition condition) || condition.gained())
                .map(entry -> entry.text().replaceAll("advantage \\(.*?\\)", "advantage"))
                .filter(text -> !text.endsWith(" ends."))
                .toList();
    }

    private static List<String> states(Play play) {
        return members(play).stream()
                .flatMap(hero -> state(hero).stream().map(part -> hero.name() + ": " + part))
                .toList();
    }

    private static String way(CompiledAction action) {
        return action == null || !action.isSpell() ? "" : action.key() + " " + action.option();
    }

    private static List<Object> state(Combatant hero) {
        CreatureState now = CreatureState.of(hero);
        return List.of(
                hero.effects().active().stream()
                        .map(effect -> effect.name() + " " + effect.timeLeft() + " " + effect.timeToTick() + " "
                                + effect.source() + " " + way(effect.action()))
                        .sorted()
                        .toList(),
                hero.hp(),
                hero.maxHp(),
                hero.tempHp(),
                hero.ac(),
                hero.speed(),
                hero.level(),
                hero.exhaustion(),
                now.abilities(),
                now.abilityMax(),
                now.counters(),
                new TreeMap<>(now.resources()),
                hero.kind(),
                hero.identity().groupKey(),
                hero.age(),
                hero.proficiency(),
                hero.casterLevel(),
                hero.spellDc(),
                hero.carrying(),
                hero.isConcentrating() ? way(hero.concentration().action()) : "",
                hero.failedDeathSaves(),
                Arrays.stream(Skill.values()).map(hero::skillBonus).toList(),
                Arrays.stream(Ability.values()).map(hero::saveBonus).toList());
    }

    static Stream<Arguments> options() {
        Compendium shipped = Compendium.open(List.of());
        return shipped.spellNames().stream()
                .map(name -> shipped.spell(new Node.Word(name, Place.of("test"))))
                .flatMap(spell -> spell.or().stream()
                        .filter(way -> way.option() != null && way.duration() != null)
                        .map(way -> Arguments.of(spell.name(), way.option())));
    }

    @ParameterizedTest
    @MethodSource("options")
    void aSpellGoesOnAsItWasCast(String spell, String option) throws IOException {
        String party = """
      rules: []
      party:
        - {name: Ada, hp: 90, spell_dc: 30, slots: {9: 1}, spells: ["%s"]}
        - {name: Bo, hp: 90, attacks: [{name: Mace, to_hit: 5, damage: 1d6+3 bludgeoning}]}
      """.formatted(spell);
        String cast = "cast: {who: Ada, spell: \"%s\", option: %s, target: Bo}".formatted(spell, option);
        String fight = "fight: {enemies: [ogre], max_rounds: 2}";
        Play first = play(party, List.of(cast), 1);
        Files.writeString(folder.resolve("party.yaml"), SavedParty.yaml(first.scenario(), first.run()));
        Play second = play("rules: []\nparty: {file: party.yaml}\n", List.of(fight), 1);

        Play whole = play(party, List.of(cast, fight), 1);
        assertThat(told(whole))
                .startsWith(told(first).toArray(String[]::new))
                .endsWith(told(second).toArray(String[]::new));
        assertThat(states(second)).containsExactlyElementsOf(states(whole));
    }

    @ParameterizedTest
    @MethodSource("stories")
    void aSaveAndALoadChangeNothing(int story) throws IOException {
        random = new Random(story * 0x9e3779b97f4a7c15L);
        String start = rules(story) + party(story);
        List<Combatant> party = members(play(start, List.of("wait: 1 round"), story));
        List<String> steps = Stream.generate(() -> step(party)).limit(STEPS).toList();
        List<String> told = new ArrayList<>();
        int done = 0;
        Play part;
        do {
            int next = Math.min(STEPS, done + 1 + random.nextInt(2));
            part = play(
                    done == 0 ? start : rules(story) + "party: {file: party.yaml}\n", steps.subList(done, next), story);
            told.addAll(told(part));
            String saved = SavedParty.yaml(part.scenario(), part.run());
            Files.writeString(folder.resolve("party.yaml"), saved);
            done = next;
        } while (done < STEPS && part.run().fights().stream().noneMatch(fight -> fight.outcome() == Outcome.LOSS));
        Play whole = play(start, steps.subList(0, done), story);
        assertThat(String.join("\n", told))
                .as("the story of%n%s%s", start, steps)
                .isEqualTo(String.join("\n", told(whole)));
        assertThat(states(part)).containsExactlyElementsOf(states(whole));
    }
}
