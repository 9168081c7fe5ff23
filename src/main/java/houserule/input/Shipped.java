package houserule.input;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URISyntaxException;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** The rules, compendium and scenarios inside the program, as ordinary read-only paths. */
public final class Shipped {
    private static final Path ROOT = root();

    private Shipped() {}

    /** A shipped file or folder, such as {@code rules/srd}. Resolve it with strings: it may lie in a jar. */
    public static Path path(String relative) {
        return ROOT.resolve(relative);
    }

    /** The folders of the packs that it was built with. Each has a compendium and rules, and any may be left out. */
    public static List<Path> packs() {
        return packs(false);
    }

    /** The packs that are editions, which count only where they are asked for. */
    static List<Path> editions() {
        return packs(true);
    }

    private static List<Path> packs(boolean editions) {
        if (!Files.isDirectory(path("packs"))) {
            return List.of();
        }
        try (Stream<Path> packs = Files.list(path("packs"))) {
            return packs.filter(pack -> Files.isDirectory(pack) && Files.exists(pack.resolve(Edition.FILE)) == editions)
                    .sorted()
                    .toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static Path root() {
        try {
            Path program = Path.of(Shipped.class
                    .getProtectionDomain()
                    .getCodeSource()
                    .getLocation()
                    .toURI());
            return Files.isDirectory(program)
                    ? program.resolve("houserule/shipped")
                    : FileSystems.newFileSystem(program).getPath("houserule/shipped");
        } catch (IOException | URISyntaxException e) {
            throw new IllegalStateException("The program can't open its own files", e);
        }
    }
}
