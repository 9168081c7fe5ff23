package houserule.input;

import java.nio.file.Path;

/** Where the text of a campaign's files comes from. An editor puts its unsaved text in front of the disk's. */
public interface Texts {
    Texts SAVED = TextFile::read;

    /** Throws {@link BadInput} if the file can't be read, or mustn't be. */
    String read(Path file);
}
