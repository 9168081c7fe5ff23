package houserule.input;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A version of the game. The usual one is the program's own compendium and rules. Any other is a pack that states its differences. */
public final class Edition {
    /** The key by which a scenario, a creature or a campaign asks for one. */
    public static final String KEY = "edition";

    static final String FILE = "edition.yaml";

    private static final Edition USUAL = new Edition(Shipped.path("compendium"), List.of());
    private static final Map<Path, Edition> OTHERS = new ConcurrentHashMap<>();

    private final String name;
    private final Node.Fields keys;
    private final List<Path> packs;

    private Edition(Path folder, List<Path> packs) {
        Path file = folder.resolve(FILE);
        keys = Yaml.parse(TextFile.read(file), Shipped.path("").relativize(file).toString())
                .asFields();
        name = Objects.requireNonNull(keys.get("name")).asWord().text();
        this.packs = packs;
    }

    public static Edition usual() {
        return USUAL;
    }

    /** The usual one first. */
    public static List<Edition> all() {
        return Stream.concat(
                        Stream.of(USUAL),
                        Shipped.editions().stream().map(pack -> OTHERS.computeIfAbsent(pack, Edition::of)))
                .toList();
    }

    private static Edition of(Path pack) {
        Stream<Path> additions = Shipped.packs().stream()
                .map(other -> other.resolve(String.valueOf(pack.getFileName())))
                .filter(Files::isDirectory);
        return new Edition(pack, Stream.concat(Stream.of(pack), additions).toList());
    }

    public static Edition named(Node written) {
        Node.Word word = written.asWord();
        return word.key().equals(USUAL.name)
                ? USUAL
                : all().stream()
                        .filter(edition -> edition.name.equals(word.key()))
                        .findFirst()
                        .orElseThrow(() -> new BadInput(
                                word.place(),
                                "there is no edition " + word.describe() + ". Choose from: "
                                        + all().stream().map(Edition::name).collect(Collectors.joining(", ")) + "."));
    }

    /** The one that some keys ask for, or else the one given. */
    public static Edition in(Node.Fields keys, Edition otherwise) {
        Node written = keys.get(KEY);
        return written == null ? otherwise : named(written);
    }

    public String name() {
        return name;
    }

    public boolean isUsual() {
        return packs.isEmpty();
    }

    /** Its own pack, and then what other packs hold for it, in a folder of its name. A later one overrides an earlier. */
    public List<Path> packs() {
        return packs;
    }

    /** What its base game has at the table but not here. */
    public List<String> notSimulated() {
        return Stream.ofNullable(keys.get("not_simulated"))
                .flatMap(gaps -> gaps.asList().stream())
                .map(gap -> "The " + name + " rules: " + gap.asWord().text())
                .toList();
    }

    /** How it rates a fight by experience points. */
    public Node xpBudget() {
        return Objects.requireNonNull(keys.get("xp_budget"));
    }

    @Override
    public String toString() {
        return name;
    }
}
