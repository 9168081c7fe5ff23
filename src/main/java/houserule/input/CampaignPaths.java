package houserule.input;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Where a campaign is. A file belongs to the nearest folder above it that has rules or, failing that, scenarios.
 *
 * @param root holds the campaign's own monsters, spells and so on
 * @param rules its rules folder, or the program's own if it has none
 */
public record CampaignPaths(Path root, Path rules) {
    /** The folders that a campaign may have. */
    public static final List<String> FOLDERS =
            List.of("scenarios", "rules", "monsters", "spells", "classes", "species", "features", "gear", "parties");

    /** The file at the top of a campaign that says which edition it plays. */
    public static final String SETTINGS = "campaign.yaml";

    private static final Path CURRENT = Path.of("");

    /** The campaign in this very folder. */
    public static CampaignPaths at(Path root) {
        Path rules = root.resolve("rules");
        return new CampaignPaths(root, Files.isDirectory(rules) ? rules : Shipped.path("rules"));
    }

    /** The campaign of the rules folder that is named, or else that of the current folder. */
    public static CampaignPaths current(@Nullable Path rulesDir) {
        return of(CURRENT, rulesDir);
    }

    /** The campaign of the rules folder that is named, or else of the file or folder, or else of the current folder. */
    public static CampaignPaths of(Path path, @Nullable Path rulesDir) {
        if (rulesDir != null) {
            return new CampaignPaths(rulesDir.resolveSibling(""), rulesDir);
        }
        return at(rootAround(path).or(() -> rootAround(CURRENT)).orElse(CURRENT));
    }

    /** The campaign that a file or folder lies in or, if it lies in none, that its links lead to. */
    public static Optional<Path> rootAround(Path path) {
        return nearest(path.toAbsolutePath().normalize())
                .or(() -> real(path).flatMap(CampaignPaths::nearest))
                .map(root -> path.isAbsolute()
                                || !root.getRoot()
                                        .equals(CURRENT.toAbsolutePath().getRoot())
                        ? root
                        : CURRENT.toAbsolutePath().relativize(root));
    }

    /** Where its own rules are, or would be. */
    public Path ownRules() {
        return rules.equals(Shipped.path("rules")) ? root.resolve("rules") : rules;
    }

    /** The edition of its scenarios that name none. */
    public Edition edition() {
        Path file = root.resolve(SETTINGS);
        // A DM may have a scenario, or notes, by that name.
        return Files.isRegularFile(file)
                        && Yaml.read(file) instanceof Node.Fields keys
                        && keys.without(Edition.KEY).entries().isEmpty()
                ? Edition.in(keys, Edition.usual())
                : Edition.usual();
    }

    public Path scenarios() {
        return root.resolve("scenarios");
    }

    private static Optional<Path> nearest(Path path) {
        return nearest(path, CampaignPaths::hasRules)
                .or(() ->
                        nearest(path, folder -> Files.isDirectory(folder.resolve("scenarios")) && isOwn(path, folder)));
    }

    private static Optional<Path> nearest(Path path, Predicate<Path> isCampaign) {
        return Stream.iterate(path, folder -> folder != null, Path::getParent)
                .filter(isCampaign)
                .findFirst();
    }

    /** A folder that is called rules may hold a DM's rule books, so its name isn't enough. */
    private static boolean hasRules(Path folder) {
        Path rules = folder.resolve("rules");
        if (!Files.isDirectory(rules)) {
            return false;
        }
        try (Stream<Path> entries = Files.list(rules)) {
            return Files.isDirectory(folder.resolve("scenarios"))
                    || entries.anyMatch(entry ->
                            String.valueOf(entry.getFileName()).matches("(?is)house|examples|core|srd|.*\\.drl"));
        } catch (IOException e) {
            // Opening the rules will say why they can't be read, which is better than playing by others.
            return true;
        }
    }

    private static boolean isOwn(Path path, Path folder) {
        Path inside = folder.relativize(path);
        return FOLDERS.contains(inside.getName(0).toString())
                || path.equals(folder)
                || (inside.getNameCount() == 1 && !Files.isDirectory(path));
    }

    private static Optional<Path> real(Path path) {
        try {
            return Optional.of(path.toRealPath());
        } catch (IOException e) {
            return Optional.empty();
        }
    }
}
