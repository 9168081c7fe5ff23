package houserule.lab.question;

import houserule.input.BadInput;
import houserule.input.Node;
import houserule.input.Place;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * A monster to rate.
 *
 * @param entry how a scenario would list it
 * @param scenario where such a scenario would lie, which decides its campaign; there is no such file
 */
public record MonsterChoice(Node.Fields entry, Path scenario) {
    private static final String SCENARIO = "standard party";

    /** A monster of the compendium, or of a campaign's own. */
    public static MonsterChoice named(String name, Path campaign) {
        return new MonsterChoice(Node.Fields.empty(Place.of("rate")).with("monster", name), campaign.resolve(SCENARIO));
    }

    public static MonsterChoice inFile(Path file, @Nullable String pick) {
        Node.Fields entry = Node.Fields.empty(Place.of("rate")).with("file", String.valueOf(file.getFileName()));
        return new MonsterChoice(pick == null ? entry : entry.with("pick", pick), file.resolveSibling(SCENARIO));
    }

    /** A file if there is one by that name, or if it is written like one; else a monster's name. */
    public static MonsterChoice parse(String written, @Nullable String pick) {
        try {
            Path file = Path.of(written);
            if (!written.isBlank() && Files.isDirectory(file)) {
                throw new BadInput(Place.of(written), "this is a folder. Name one monster, or its file.");
            } else if (Files.isRegularFile(file) || written.matches("(?s).*([/\\\\]|\\.\\w{2,4}$).*")) {
                return inFile(file, pick);
            }
        } catch (InvalidPathException noFile) {
            // Then it can only be a name.
        }
        if (pick != null) {
            throw new BadInput(
                    Place.of("--pick"),
                    "this chooses among the creatures of a file, but there is no file " + written + ".");
        }
        return named(written, Path.of(""));
    }
}
