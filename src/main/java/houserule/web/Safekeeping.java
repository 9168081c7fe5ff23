package houserule.web;

import houserule.campaign.ScenarioFiles;
import houserule.input.BadInput;
import houserule.input.FileErrors;
import houserule.input.Place;
import houserule.input.TextFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** What must outlive a page and a server: unsaved work, and copies of what a save replaced. It lies in a hidden folder. */
final class Safekeeping {
    static final String FOLDER = ".houserule";
    static final int MOST_DRAFTS = 500;

    /** The page says what it is and what it holds. An empty one is dropped. */
    record Draft(String key, String value) {}

    private final CampaignFolder folder;

    Safekeeping(CampaignFolder folder) {
        this.folder = folder;
    }

    /** One that can't be read any more is passed over, so that the rest come back. */
    synchronized List<Draft> drafts() {
        List<Draft> drafts = new ArrayList<>();
        for (Path file : draftFiles()) {
            try {
                String[] parts = TextFile.read(folder.unlinked(FOLDER + "/drafts/" + file.getFileName()))
                        .split("\n", 2);
                if (parts.length == 2) {
                    drafts.add(new Draft(parts[0], parts[1]));
                }
            } catch (BadInput damaged) {
                // There is nothing of it to bring back.
            }
        }
        return drafts;
    }

    private List<Path> draftFiles() {
        Path drafts = folder.unlinked(FOLDER + "/drafts");
        return Files.isDirectory(drafts) ? ScenarioFiles.under(drafts, "txt") : List.of();
    }

    synchronized void keep(Draft draft) {
        String name = FOLDER + "/drafts/" + CampaignFolder.digest(draft.key) + ".txt";
        Path file = folder.unlinked(name);
        if (draft.value.isEmpty()) {
            drop(name);
        } else if (!Files.exists(file) && draftFiles().size() >= MOST_DRAFTS) {
            throw new BadInput(Place.of(FOLDER), "this is past the limit of " + MOST_DRAFTS + " drafts. Save some.");
        } else {
            write(name, draft.key.replace('\n', ' ') + "\n" + draft.value);
        }
    }

    /** Keeps one version of a file, and says where. The same text is kept once. */
    synchronized String copy(String file, String whose, String text) {
        String name = FOLDER + "/replaced/" + whose + "-"
                + CampaignFolder.digest(text).substring(0, 8) + "-"
                + folder.locate(file).getFileName();
        write(name, text);
        return name;
    }

    void drop(String name) {
        Path file = folder.unlinked(name);
        try {
            Files.deleteIfExists(file);
        } catch (IOException e) {
            throw FileErrors.writing(file, e);
        }
    }

    void write(String name, String text) {
        Path file = folder.unlinked(name);
        try {
            Files.createDirectories(file.resolveSibling(""));
        } catch (IOException e) {
            throw FileErrors.writing(file, e);
        }
        Path ignore = folder.unlinked(FOLDER + "/.gitignore");
        if (!Files.exists(ignore)) {
            TextFile.write(ignore, "*\n");
        }
        TextFile.write(file, text);
    }
}
