package houserule.web;

import houserule.campaign.ScenarioFiles;
import houserule.input.BadInput;
import houserule.input.Place;
import houserule.input.TextFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** The way back for a file that was deleted or renamed here. Its text is put by before the file goes. */
final class DeletedFiles {
    private static final String FOLDER = Safekeeping.FOLDER + "/deleted";
    private static final Pattern ID = Pattern.compile("\\d{1,15}-[0-9a-f]{8}");

    /** @param at when it went, in milliseconds from 1970 */
    record Deleted(String id, String file, long at) {}

    record Wanted(String id) {}

    private final CampaignFolder folder;
    private final Safekeeping kept;

    DeletedFiles(CampaignFolder folder, Safekeeping kept) {
        this.folder = folder;
        this.kept = kept;
    }

    synchronized Deleted delete(String file) {
        CampaignFolder.Document disk = folder.read(file);
        folder.requireDeletable(disk);
        long now = Instant.now().toEpochMilli();
        String id = now + "-" + CampaignFolder.digest(file + disk.text()).substring(0, 8);
        kept.write(nameOf(id), file + "\n" + disk.text());
        try {
            folder.delete(file);
        } catch (BadInput e) {
            kept.drop(nameOf(id));
            throw e;
        }
        return new Deleted(id, file, now);
    }

    /** The latest first. */
    synchronized List<Deleted> all() {
        Path shelf = folder.unlinked(FOLDER);
        List<Deleted> all = new ArrayList<>();
        for (Path each : Files.isDirectory(shelf) ? ScenarioFiles.under(shelf, "txt") : List.<Path>of()) {
            String id = String.valueOf(each.getFileName()).replaceFirst("\\.txt$", "");
            try {
                all.add(0, new Deleted(id, read(id)[0], Long.parseLong(id.substring(0, id.indexOf('-')))));
            } catch (BadInput damaged) {
                // There is nothing of it to bring back.
            }
        }
        return all;
    }

    synchronized CampaignFolder.Document restore(Wanted wanted) {
        String[] fileAndText = read(wanted.id);
        CampaignFolder.Saving saving = folder.save(fileAndText[0], fileAndText[1], "");
        if (!saving.saved()) {
            throw new BadInput(
                    Place.of(fileAndText[0]),
                    "there is another file of this name now. Rename or delete that one first.");
        }
        kept.drop(nameOf(wanted.id));
        return saving.disk();
    }

    private String[] read(String id) {
        String[] parts = ID.matcher(id).matches()
                ? TextFile.read(folder.unlinked(nameOf(id))).split("\n", 2)
                : new String[0];
        if (parts.length < 2) {
            throw new BadInput(Place.of(FOLDER), "no such file was deleted.");
        }
        return parts;
    }

    private static String nameOf(String id) {
        return FOLDER + "/" + id + ".txt";
    }
}
