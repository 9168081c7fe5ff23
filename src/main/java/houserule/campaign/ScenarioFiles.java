package houserule.campaign;

import houserule.input.BadInput;
import houserule.input.CampaignPaths;
import houserule.input.FileErrors;
import houserule.input.Node;
import houserule.input.Yaml;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Finds the files that some paths stand for, and tells scenarios from the party and monster files that lie among them. */
public final class ScenarioFiles {
    public static final Path USUAL_FOLDER = Path.of("scenarios");

    private ScenarioFiles() {}

    /** The files with such an ending in a folder and below it, in order. Hidden folders are passed over. */
    public static List<Path> under(Path folder, String endings) {
        return list(folder, endings, true);
    }

    /** The YAML files in a folder itself. */
    static List<Path> yamlIn(Path folder) {
        return list(folder, "ya?ml", false);
    }

    private static List<Path> list(Path folder, String endings, boolean below) {
        try (Stream<Path> entries = Files.list(folder)) {
            return entries.filter(entry -> !String.valueOf(entry.getFileName()).matches("(?s)[.~#].*"))
                    .sorted()
                    .filter(entry -> !isSettings(entry))
                    .flatMap(entry -> below && Files.isDirectory(entry, LinkOption.NOFOLLOW_LINKS)
                            ? under(entry, endings).stream()
                            : Stream.of(entry).filter(file -> file.toString().matches("(?is).*\\.(" + endings + ")")))
                    .toList();
        } catch (IOException e) {
            throw FileErrors.reading(folder, e);
        }
    }

    private static boolean isSettings(Path file) {
        return file.endsWith(CampaignPaths.SETTINGS) && !isScenario(file);
    }

    public static List<Path> yaml(List<Path> paths) {
        return paths.stream()
                .flatMap(path -> Files.isDirectory(path) ? under(path, "ya?ml").stream() : Stream.of(path))
                .distinct()
                .toList();
    }

    /** The files that are named, and the scenarios in the folders that are. */
    public static List<Path> scenarios(List<Path> paths) {
        return yaml(paths).stream()
                .filter(file -> paths.contains(file) || isScenario(file))
                .toList();
    }

    /** When in doubt it is one, so that loading it shows what is wrong. */
    public static boolean isScenario(Path file) {
        try {
            if (!(Yaml.read(file) instanceof Node.Fields top)) {
                return false;
            }
            boolean party = top.get("party") != null
                    && !top.without("party")
                            .without("name")
                            .without("description")
                            .entries()
                            .isEmpty();
            return party || hasSteps(top);
        } catch (BadInput e) {
            return true;
        }
    }

    public static boolean hasSteps(Path file) {
        try {
            return Yaml.read(file) instanceof Node.Fields top && hasSteps(top);
        } catch (BadInput e) {
            return false;
        }
    }

    private static boolean hasSteps(Node.Fields top) {
        return top.get("steps") != null || top.get("enemies") != null;
    }
}
