package houserule.input;

import java.io.IOException;
import java.io.Reader;
import java.io.StringWriter;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;
import org.yaml.snakeyaml.reader.UnicodeReader;

/** Reads and writes users' text files. */
public final class TextFile {
    public static final int MOST_BYTES = 8 << 20;

    private TextFile() {}

    public static String read(Path file) {
        Place place = Place.of(file.toString());
        try {
            if (Files.size(file) > MOST_BYTES) {
                throw new BadInput(place, "the file is past the limit of " + (MOST_BYTES >> 20) + " MB.");
            }
            if (!Files.isRegularFile(file)) {
                throw new BadInput(place, "this is not a file. If it is a folder, name a file in it.");
            }
            try (Reader reader = new UnicodeReader(Files.newInputStream(file))) {
                StringWriter text = new StringWriter();
                reader.transferTo(text);
                return text.toString();
            }
        } catch (NoSuchFileException e) {
            throw new BadInput(place, "there is no such file." + nearby(file));
        } catch (CharacterCodingException e) {
            throw new BadInput(place, "the file is not UTF-8 text. Save it again with the encoding UTF-8.");
        } catch (IOException e) {
            throw new BadInput(place, "the file can't be read: " + e.getMessage());
        }
    }

    /** A hint, with a space before it, for a file that isn't there. */
    public static String nearby(Path missing) {
        try (Stream<Path> siblings = Files.list(missing.toAbsolutePath().resolveSibling("."))) {
            List<String> names =
                    siblings.map(path -> path.getFileName().toString()).sorted().toList();
            return Names.closest(missing.getFileName().toString(), names)
                    .map(name -> " Did you mean " + missing.resolveSibling(name) + "?")
                    .orElse("");
        } catch (IOException e) {
            return " Its folder is missing too.";
        }
    }

    /** Writes the whole text or, if anything fails, leaves the file as it was. */
    public static void write(Path file, String text) {
        try {
            Path real = Files.exists(file) ? file.toRealPath() : file;
            if (Files.exists(real) && !Files.isRegularFile(real)) {
                throw new BadInput(Place.of(file.toString()), "this is not a file. Name a file to write.");
            }
            Path draft = real.resolveSibling("." + UUID.randomUUID() + ".tmp");
            try {
                if (Files.exists(real)) {
                    Files.copy(real, draft, StandardCopyOption.COPY_ATTRIBUTES);
                }
                Files.writeString(draft, text);
                Files.move(draft, real, StandardCopyOption.ATOMIC_MOVE);
            } finally {
                Files.deleteIfExists(draft);
            }
        } catch (NoSuchFileException e) {
            throw new BadInput(Place.of(file.toString()), "the file can't be written: its folder doesn't exist.");
        } catch (IOException e) {
            throw new BadInput(Place.of(file.toString()), "the file can't be written: " + e.getMessage());
        }
    }
}
