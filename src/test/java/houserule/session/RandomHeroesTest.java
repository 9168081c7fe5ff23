package houserule.session;

import static org.assertj.core.api.Assertions.assertThat;

import houserule.Play;
import houserule.compendium.Compendium;
import houserule.compendium.FeatureKind;
import houserule.game.log.Log;
import houserule.input.Edition;
import houserule.input.Node;
import houserule.input.Place;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Plays every subclass, every shared option and every pair of classes at random, with {@link Invariants} watching. */
class RandomHeroesTest {
    private static final Compendium COMPENDIUM = Compendium.open(List.of());
    private static final int PARTY = 12;
    private static final List<String> WEAKER = List.of("orc", "ghoul", "dire wolf", "priest", "harpy", "ogre", "scout");
    private static final List<String> STRONGER =
            List.of("mage", "young red dragon", "vrock", "wraith", "fire giant", "medusa");

    private final Random random = new Random(Long.getLong("seed", 1));

    private <T> T any(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }

    private static String text(Node.Fields entry, String key) {
        return Objects.requireNonNull(entry.get(key)).asWord().text();
    }

    /** One that is only a name is its bare class, which another stands for as well. */
    private static List<Node.Fields> subclasses() {
        Set<String> bare = new HashSet<>();
        return COMPENDIUM.subclassNames().stream()
                .map(name -> COMPENDIUM.findSubclass(name).orElseThrow())
                .filter(entry -> entry.get("played") == null || bare.add(text(entry, "class")))
                .toList();
    }

    @ParameterizedTest(name = "from level {0} to {1}")
    @CsvSource({"3, 10", "20, 20"})
    void everySubclass(int lowest, int highest) throws IOException {
        play(
                subclasses().stream()
                        .map(entry -> "class: %s, subclass: \"%s\", level: %d"
                                .formatted(
                                        text(entry, "class"), text(entry, "name"), random.nextInt(lowest, highest + 1)))
                        .toList(),
                highest > 10);
    }

    @Test
    void everyPairOfClasses() throws IOException {
        Map<String, List<String>> byClass = subclasses().stream()
                .collect(Collectors.groupingBy(
                        entry -> text(entry, "class"),
                        TreeMap::new,
                        Collectors.mapping(entry -> text(entry, "name"), Collectors.toList())));
        List<String> classes = List.copyOf(byClass.keySet());
        List<String> heroes = new ArrayList<>();
        for (int i = 0; i < classes.size(); i++) {
            for (String other : classes.subList(0, i)) {
                List<String> pair = Arrays.asList(classes.get(i), other);
                Collections.shuffle(pair, random);
                heroes.add("classes: "
                        + pair.stream()
                                .map(name -> "{class: %s, subclass: \"%s\", level: %d}"
                                        .formatted(
                                                name,
                                                any(Objects.requireNonNull(byClass.get(name))),
                                                random.nextInt(1, 10)))
                                .toList());
            }
        }
        play(heroes, true);
    }

    @Test
    void everyOption() throws IOException {
        Map<String, String> whoHas = Map.of(
                "maneuvers", "class: fighter, subclass: battle master",
                "metamagic", "class: sorcerer",
                "invocations", "class: warlock",
                "pact", "class: warlock",
                "infusions", "class: artificer");
        Map<String, List<String>> options = COMPENDIUM.optionNames().stream()
                .collect(Collectors.groupingBy(
                        name -> text(COMPENDIUM.findOption(name).orElseThrow(), "choice"),
                        TreeMap::new,
                        Collectors.toList()));
        options.keySet().retainAll(whoHas.keySet());
        play(
                options.entrySet().stream()
                        .map(all -> "%s, level: 12, choices: {%s: [\"%s\"]}"
                                .formatted(
                                        whoHas.get(all.getKey()), all.getKey(), String.join("\", \"", all.getValue())))
                        .toList(),
                true);
    }

    /** Every subclass, old or new, on a hero of 2024, in a game of either edition. */
    @Test
    void everySubclassOfTheRevisedEdition() throws IOException {
        Compendium revised = COMPENDIUM.in(Edition.named(new Node.Word("2024", Place.of("test"))));
        List<String> feats = revised.featureNames().stream()
                .filter(name -> FeatureKind.of(revised.findFeature(name).orElseThrow()) == FeatureKind.FEAT)
                .toList();
        List<String> heroes = revised.subclassNames().stream()
                .map(name -> revised.findSubclass(name).orElseThrow())
                .filter(entry -> entry.get("played") == null)
                .map(entry -> "edition: 2024, class: %s, subclass: \"%s\", level: %d, species: \"%s\", feats: [\"%s\"]"
                        .formatted(
                                text(entry, "class"),
                                text(entry, "name"),
                                random.nextInt(3, 21),
                                any(revised.speciesNames()),
                                any(feats)))
                .toList();
        play(heroes, true, List.of(2024, 2014));
    }

    private void play(List<String> all, boolean strong) throws IOException {
        play(all, strong, List.of(2014));
    }

    private void play(List<String> all, boolean strong, List<Integer> editions) throws IOException {
        List<String> heroes = new ArrayList<>(all);
        Collections.shuffle(heroes, random);
        for (int from = 0; from < heroes.size(); from += PARTY) {
            List<String> party = heroes.subList(from, Math.min(heroes.size(), from + PARTY));
            String yaml = """
                    edition: %d
                    rules: []
                    party:
                    %s
                    steps:
                      - fight: %s
                      - rest: short
                      - fight: %s
                      - rest: long
                    """.formatted(
                            editions.get(from / PARTY % editions.size()),
                            IntStream.range(0, party.size())
                                    .mapToObj(i -> "  - {name: Hero %c, %s}".formatted((char) ('A' + i), party.get(i)))
                                    .collect(Collectors.joining("\n")),
                            fight(party.size(), strong),
                            fight(party.size(), strong));
            Invariants invariants = new Invariants();
            try {
                Run run = new Table(Play.load(yaml)).play(1, 1, Log.Telling.STORY, invariants);
                assertThat(run.fights()).isNotEmpty();
                assertThat(invariants.acted()).as("those who acted").anyMatch(name -> name.startsWith("hero-"));
            } catch (AssertionError | RuntimeException e) {
                Path saved = Files.writeString(Path.of("target/broken-heroes.yaml"), yaml);
                throw new AssertionError(
                        e.getMessage() + "\nReplay it: ./houserule run " + saved + " --seed 1 --replay 1", e);
            }
        }
    }

    private String fight(int heroes, boolean strong) {
        return "{%s, light: %s, max_rounds: 6, on_defeat: left, enemies: %s}"
                .formatted(
                        any(List.of("map: none", "distance: 20", "distance: 50")),
                        any(List.of("bright", "bright", "dark")),
                        Stream.generate(() -> "{monster: " + any(strong ? STRONGER : WEAKER) + "}")
                                .limit(strong ? heroes : 2L * heroes)
                                .toList());
    }
}
