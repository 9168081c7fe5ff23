package houserule.compendium;

import houserule.input.BadInput;
import houserule.input.Edition;
import houserule.input.FileErrors;
import houserule.input.Mistakes;
import houserule.input.NameUse;
import houserule.input.Names;
import houserule.input.Node;
import houserule.input.Place;
import houserule.input.Shipped;
import houserule.input.TextFile;
import houserule.input.Texts;
import houserule.input.Yaml;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The entries of one kind, by name. A file is read only when something in it is asked for. */
final class Catalog {
    private static final Map<Path, Map<String, Node.Fields>> SHIPPED = new ConcurrentHashMap<>();

    /** Other tools' stat blocks, parties and scenarios may lie in the same folder, for a scenario to name as files. */
    private static final List<String> FOREIGN_KEYS = List.of(
            "stats",
            "layout",
            "statblock",
            "extends",
            "hit_dice",
            "skillsaves",
            "armor_class",
            "hit_points",
            "creatures",
            "party",
            "enemies",
            "steps");

    private static final Set<String> SHIPPED_NAMES = ConcurrentHashMap.newKeySet();
    private static final Map<String, List<NameUse>> SHIPPED_USES = new ConcurrentHashMap<>();
    private static final Map<List<Object>, List<Revision>> REVISIONS = new ConcurrentHashMap<>();
    private static final Map<String, Map<String, Node.Fields>> IN_PACKS = new ConcurrentHashMap<>();
    private static final Map<Path, List<Path>> SHIPPED_FILES = new ConcurrentHashMap<>();

    /** For each layer that comes with the program, the keys of its entries by the letters of their names. */
    private static final Map<Map<String, Node.Fields>, Map<String, String>> SHIPPED_KEYS =
            Collections.synchronizedMap(new IdentityHashMap<>());

    private static final Set<String> WITH_AN_EDITION = Set.of("monster", "spell");
    private static final String OLDER = "no revision";
    private static final List<Path> PACKS = Shipped.packs();

    private final String kind;
    private final String folder;
    private final UnaryOperator<String> fileOf;
    private final List<Path> ownFiles;
    private final Texts texts;
    private final Edition edition;
    private final Map<String, Node.Fields> completed = new ConcurrentHashMap<>();
    private @Nullable Map<String, Node.Fields> own;

    /**
     * @param kind what an entry is called, which is also the key by which one starts from another
     * @param fileOf from an entry's key to what follows the folder's name in the path of its shipped file
     */
    Catalog(
            String kind,
            String folder,
            UnaryOperator<String> fileOf,
            List<Path> campaigns,
            Texts texts,
            Edition edition) {
        this.edition = edition;
        this.texts = texts;
        this.kind = kind;
        this.folder = folder;
        this.fileOf = fileOf;
        ownFiles = campaigns.stream()
                .flatMap(campaign -> yamlIn(campaign.resolve(folder)).stream())
                .toList();
    }

    List<Path> ownFiles() {
        return ownFiles;
    }

    Node.Fields get(Node.Word name) {
        return find(name.text()).orElseThrow(() -> unknown(name));
    }

    Optional<Node.Fields> find(String name) {
        return Optional.ofNullable(completed.computeIfAbsent(
                Names.key(name),
                key -> find(key, new HashSet<>())
                        .or(() -> keyMeantBy(name).flatMap(meant -> find(meant, new HashSet<>())))
                        .orElse(null)));
    }

    /** An entry also answers to the names under its {@code also_called}, and to any of its names spaced otherwise. */
    private Optional<String> keyMeantBy(String name) {
        String letters = Names.letters(name);
        return Stream.concat(
                        Stream.of(keysByLetters(own())),
                        Stream.concat(
                                        revisions().stream().map(Revision::entries),
                                        Stream.concat(Stream.of(inPacks()), shippedWithOtherName(letters)))
                                .map(layer -> SHIPPED_KEYS.computeIfAbsent(layer, Catalog::keysByLetters)))
                .flatMap(keys -> Stream.ofNullable(keys.get(letters)))
                .findFirst();
    }

    /** A monster's other name may have another initial. Spells are asked after too often for all their files to be read. */
    private Stream<Map<String, Node.Fields>> shippedWithOtherName(String letters) {
        return folder.equals("monsters")
                ? Stream.concat(shippedWith(letters), shippedFiles().stream().map(Catalog::shipped))
                : shippedWith(letters);
    }

    private static Map<String, String> keysByLetters(Map<String, Node.Fields> layer) {
        Map<String, String> keys = new HashMap<>();
        layer.values()
                .forEach(entry -> namesOf(entry)
                        .forEach(name -> keys.putIfAbsent(
                                Names.letters(name), nameOf(entry).key())));
        return keys;
    }

    private static Stream<String> namesOf(Node.Fields entry) {
        return Stream.concat(Stream.of(nameOf(entry)), MergedLayers.listOf(entry, "also_called").stream())
                .map(name -> name.asWord().text());
    }

    /** An entry that starts from its own name starts from the shipped one. */
    private Optional<Node.Fields> find(String key, Set<String> begun) {
        Map<String, Node.Fields> inPacks = inPacks();
        Node.Fields entry = begun.add(key) ? own().get(key) : null;
        for (int i = 0;
                entry == null && !begun.contains(OLDER) && i < revisions().size();
                i++) {
            String here = revisions().get(i).keyOf(key);
            entry = begun.add("revision " + i + " " + here)
                    ? revisions().get(i).entries().get(here)
                    : null;
        }
        if (entry == null && kind.equals("species")) {
            // An older lineage is written against the older species.
            begun.add(OLDER);
        }
        if (entry == null && begun.add("pack " + key)) {
            entry = inPacks.get(key);
        }
        if (entry == null && begun.add("shipped " + key)) {
            entry = shippedWith(key)
                    .map(entries -> entries.get(key))
                    .filter(Objects::nonNull)
                    .findFirst()
                    .orElse(null);
        }
        return Optional.ofNullable(entry).map(found -> complete(found, begun));
    }

    /** An entry with whatever it starts from filled in. */
    Node.Fields complete(Node.Fields entry) {
        return complete(entry, new HashSet<>());
    }

    private Node.Fields complete(Node.Fields entry, Set<String> begun) {
        Node start = entry.get(kind);
        if (start == null) {
            return entry;
        }
        Node.Word base = start.asWord();
        boolean circular = begun.contains(base.key());
        return find(base.key(), begun)
                .orElseThrow(() -> circular
                        ? new BadInput(
                                base.place(), base.describe() + " starts from itself. Name another " + kind + ".")
                        : unknown(base))
                .overriddenBy(entry.without(kind));
    }

    List<String> names() {
        return entries().stream().map(entry -> nameOf(entry).text()).toList();
    }

    /** For each entry that has this word in one of its names, the first such name. */
    List<String> namesWithWord(String word) {
        return entries().stream()
                .flatMap(entry -> namesOf(entry)
                        .filter(name -> ("-" + Names.key(name) + "-").contains("-" + word + "-"))
                        .limit(1))
                .toList();
    }

    /** All of them as they are written, with nothing filled in. */
    Collection<Node.Fields> entries() {
        Map<String, Node.Fields> all = new TreeMap<>();
        shippedLayers().forEach(all::putAll);
        for (int i = revisions().size() - 1; i >= 0; i--) {
            all.keySet().removeAll(revisions().get(i).renamed());
            all.putAll(revisions().get(i).entries());
        }
        all.putAll(own());
        return all.values();
    }

    /** The same by key, but one that starts from an older entry of its own name has that one's keys too. */
    Map<String, Node.Fields> entriesWithTheirPast() {
        Map<String, Node.Fields> all = new TreeMap<>();
        BiConsumer<String, Node.Fields> add = (key, entry) -> all.merge(
                key,
                entry,
                (older, newer) -> newer.get(kind) instanceof Node.Word start
                                && start.key().equals(key)
                        ? older.overriddenBy(newer.without(kind))
                        : newer);
        shippedLayers().forEach(layer -> layer.forEach(add));
        for (int i = revisions().size() - 1; i >= 0; i--) {
            all.keySet().removeAll(revisions().get(i).renamed());
            revisions().get(i).entries().forEach(add);
        }
        own().forEach(add);
        return all;
    }

    /** The names in all entries, those too that another of their name replaces, since that one may start from them. */
    Stream<NameUse> allNames(Function<Node.Fields, List<NameUse>> inEntry) {
        Function<Map<String, Node.Fields>, Stream<NameUse>> inLayer =
                layer -> layer.values().stream().map(inEntry).flatMap(List::stream);
        List<NameUse> shipped = SHIPPED_USES.computeIfAbsent(
                folder + " " + edition,
                same -> Stream.concat(shippedLayers(), revisions().stream().map(Revision::entries))
                        .flatMap(inLayer)
                        .toList());
        return Stream.concat(shipped.stream(), inLayer.apply(own()));
    }

    private Stream<Map<String, Node.Fields>> shippedLayers() {
        return Stream.concat(
                shippedFiles().stream().map(Catalog::shipped), Stream.of(shipped(shippedFile("")), inPacks()));
    }

    /** A pack keeps the entries of a kind in one file, or in a folder of them. */
    private Map<String, Node.Fields> inPacks() {
        return IN_PACKS.computeIfAbsent(folder, same -> entriesOf(PACKS));
    }

    private Map<String, Node.Fields> entriesOf(List<Path> packs) {
        Map<String, Node.Fields> entries = new LinkedHashMap<>();
        for (Path pack : packs) {
            entries.putAll(shipped(pack.resolve("compendium/" + folder + ".yaml")));
            yamlIn(pack.resolve("compendium/" + folder)).forEach(file -> entries.putAll(shipped(file)));
        }
        return entries;
    }

    /** What its edition changes, the last word first. */
    private List<Revision> revisions() {
        return edition.isUsual()
                ? List.of()
                : REVISIONS.computeIfAbsent(List.of(edition, folder), same -> {
                    List<Revision> all = new ArrayList<>();
                    edition.packs()
                            .forEach(pack -> all.add(
                                    0,
                                    new Revision(
                                            entriesOf(List.of(pack)),
                                            WITH_AN_EDITION.contains(kind) ? edition : null)));
                    return all;
                });
    }

    /** The name that an entry of its edition had before, if that was another. */
    Optional<String> olderName(String name) {
        return revisions().stream()
                .flatMap(revision -> revision.predecessorOf(Names.key(name)).stream())
                .findFirst();
    }

    /** The entries in each pack's one file of this kind, those too that a file in its folder replaces. */
    List<Node.Fields> knownInPacks() {
        return PACKS.stream()
                .flatMap(pack -> shipped(pack.resolve("compendium/" + folder + ".yaml")).values().stream())
                .toList();
    }

    static boolean isShipped(Place place) {
        return SHIPPED_NAMES.contains(place.file());
    }

    private BadInput unknown(Node.Word name) {
        if (kind.equals("class") && name.key().matches("[a-z]+-\\d.*")) {
            return new BadInput(
                    name.place(),
                    name.describe() + " holds a level. Write \"class: fighter, level: 5\" or, for several classes,"
                            + " \"classes: [{class: fighter, level: 5}, {class: rogue, level: 2}]\".");
        }
        List<String> known = entries().stream().flatMap(Catalog::namesOf).toList();
        String advice = name.key().matches(".*\\.(ya?ml|json|md|txt|monster|xml)")
                ? " If that is a file, write {file: " + name.text() + "}."
                : Names.closest(name.text(), known).isPresent()
                        ? ""
                        : " To define your own, put it in a " + folder + "/ folder beside the scenario.";
        return new BadInput(name.place(), Names.unknown(kind, name.text(), known) + advice);
    }

    /** The shipped files that may hold an entry. A kind that has one file may have a folder of rarer entries too. */
    private Stream<Map<String, Node.Fields>> shippedWith(String key) {
        List<Path> rarer = fileOf.apply(key).isEmpty() ? shippedFiles() : List.of();
        return Stream.concat(Stream.of(shippedFile(key)), rarer.stream()).map(Catalog::shipped);
    }

    private List<Path> shippedFiles() {
        return SHIPPED_FILES.computeIfAbsent(Shipped.path("compendium/" + folder), Catalog::yamlIn);
    }

    private Path shippedFile(String key) {
        return Shipped.path("compendium/" + folder + fileOf.apply(key.replaceAll("[^a-z]", "")) + ".yaml");
    }

    private static Map<String, Node.Fields> shipped(Path file) {
        return SHIPPED.computeIfAbsent(file, absent -> {
            Map<String, Node.Fields> entries = new LinkedHashMap<>();
            if (Files.exists(file)) {
                String shown = Shipped.path("").relativize(file).toString();
                SHIPPED_NAMES.add(shown);
                for (Node entry : Yaml.parse(TextFile.read(file), shown).asList()) {
                    entries.put(nameOf(entry.asFields()).key(), entry.asFields());
                }
            }
            return entries;
        });
    }

    private synchronized Map<String, Node.Fields> own() {
        if (own == null) {
            Map<String, Node.Fields> entries = new LinkedHashMap<>();
            Mistakes mistakes = new Mistakes();
            for (Path file : ownFiles) {
                mistakes.check(Place.of(file.toString()), () -> readInto(file, entries));
            }
            mistakes.throwIfAny();
            own = entries;
        }
        return own;
    }

    private void readInto(Path file, Map<String, Node.Fields> entries) {
        String text = texts.read(file);
        if (text.lines().allMatch(line -> line.isBlank() || line.strip().startsWith("#"))) {
            return;
        }
        for (Node each : Yaml.parse(text, file.toString()).asList()) {
            if (each instanceof Node.Fields entry && FOREIGN_KEYS.stream().allMatch(key -> entry.get(key) == null)) {
                String title = String.valueOf(file.getFileName()).replaceFirst("\\.\\w+$", "");
                Node.Fields named = entry.get("name") == null ? entry.with("name", title) : entry;
                Node.Word name = nameOf(named);
                Node.Fields first = entries.putIfAbsent(name.key(), named);
                if (first != null
                        && Objects.equals(Path.of(first.place().file()).getParent(), file.getParent())) {
                    throw new BadInput(
                            name.place(),
                            name.describe() + " is already given at " + first.place() + ". Rename one of them.");
                }
            }
        }
    }

    private static Node.Word nameOf(Node.Fields entry) {
        return Objects.requireNonNull(entry.get("name")).asWord();
    }

    private static List<Path> yamlIn(Path folder) {
        if (!Files.isDirectory(folder)) {
            return List.of();
        }
        try (Stream<Path> files = Files.list(folder)) {
            return files.filter(file -> file.getFileName().toString().matches("(?i)[^.].*\\.ya?ml"))
                    .sorted()
                    .toList();
        } catch (IOException e) {
            throw FileErrors.reading(folder, e);
        }
    }
}
