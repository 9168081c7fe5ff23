package houserule.statblock;

import houserule.input.Edition;
import houserule.input.Shipped;
import houserule.input.TextFile;
import houserule.statblock.prose.Wording;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The traits that Houserule's own rules play, whether or not a campaign has loaded those rules. */
public final class ShippedTraits {
    private static final Pattern NAMED = Pattern.compile("(?:@trait|hasTrait)\\( ?\"([\\w-]{1,60})\"");
    private static final Pattern QUOTED = Pattern.compile("\"([a-z-]{1,60})\"");
    private static final Map<String, Set<String>> BY_FOLDER = new ConcurrentHashMap<>();

    private ShippedTraits() {}

    /** Those of an edition's own rules, which are read whenever one of its creatures is in a scenario. */
    public static Set<String> of(Edition edition) {
        return edition.isUsual() || !Files.isDirectory(Shipped.path("packs/" + edition.name()))
                ? Set.of()
                : in("packs/" + edition.name());
    }

    /** Whether any rule of the base game names this spell, trait or condition. */
    static boolean mentions(String key) {
        return found("rules", QUOTED).contains(key);
    }

    static Set<String> in(String folder) {
        return found(folder, NAMED);
    }

    private static Set<String> found(String folder, Pattern names) {
        return BY_FOLDER.computeIfAbsent(folder + names, key -> {
            try (Stream<Path> files = Files.walk(Shipped.path(folder))) {
                return files.filter(file -> file.toString().endsWith(".drl"))
                        .flatMap(file -> Wording.all(names, TextFile.read(file)))
                        .collect(Collectors.toUnmodifiableSet());
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        });
    }
}
