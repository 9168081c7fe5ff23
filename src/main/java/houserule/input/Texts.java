package houserule.input;

import java.nio.file.Path;
import java.util.List;

/** Where the text of a campaign's files comes from. An editor puts its unsaved text in front of the disk's. */
public interface Texts {
    Texts SAVED = TextFile::read;

    /** Throws {@link BadInput} if the file can't be read, or mustn't be. */
    String read(Path file);

    /** House rules that an editor holds, and that have no file yet. They count as if they had. */
    default List<Path> unwrittenRules() {
        return List.of();
    }
}
