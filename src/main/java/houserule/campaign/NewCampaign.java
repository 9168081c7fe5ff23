package houserule.campaign;

import houserule.compendium.Compendium;
import houserule.input.BadInput;
import houserule.input.CampaignPaths;
import houserule.input.Edition;
import houserule.input.FileErrors;
import houserule.input.Place;
import houserule.input.Shipped;
import houserule.input.TextFile;
import houserule.report.Json;
import houserule.rules.RuleFolder;
import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;

/** What starting a campaign folder did. A file that was there already is kept as it was. */
public record NewCampaign(List<Path> written, List<Path> kept) {
    public static final String SCHEMA = "houserule.schema.json";

    public static NewCampaign start(Path folder, Edition edition) {
        return start(folder, edition, any -> true);
    }

    /** Starts one with only those of the program's own house rules and scenarios that are wanted. */
    public static NewCampaign start(Path folder, Edition edition, Predicate<Path> wanted) {
        NewCampaign starter = new NewCampaign(new ArrayList<>(), new ArrayList<>());
        String heading = edition.isUsual() ? "" : Edition.KEY + ": " + edition + "\n";
        try {
            for (String part : List.of("rules/house", "scenarios")) {
                Files.createDirectories(folder.resolve(part));
                starter.copy(part, folder, heading, wanted);
            }
            if (!heading.isEmpty()) {
                starter.write(
                        folder.resolve(CampaignPaths.SETTINGS),
                        "# The edition of this campaign's scenarios, unless one names another.\n" + heading);
            }
            Campaign shipped = new Campaign(
                    RuleFolder.open(Shipped.path("rules")).in(edition, Set.of()),
                    Compendium.open(List.of()).in(edition));
            starter.write(folder.resolve(SCHEMA), Json.text(Schema.of(shipped)));
            Map<String, ?> editor = Map.of("yaml.schemas", Map.of("./" + SCHEMA, "scenarios/*.yaml"));
            starter.write(folder.resolve(".vscode/settings.json"), Json.text(Json.tree(editor)));
        } catch (FileAlreadyExistsException e) {
            throw new BadInput(Place.of(e.getFile()), "this is a file, where a folder is needed. Name another folder.");
        } catch (IOException e) {
            throw FileErrors.writing(folder, e);
        }
        return starter;
    }

    private void copy(String part, Path folder, String heading, Predicate<Path> wanted) throws IOException {
        Path shelf = Shipped.path(part);
        for (Path file :
                ScenarioFiles.under(shelf, ".*").stream().filter(wanted).toList()) {
            Path relative = shelf.relativize(file);
            boolean scenario = file.toString().endsWith(".yaml") && ScenarioFiles.hasSteps(file);
            String modeline =
                    "# yaml-language-server: $schema=" + "../".repeat(relative.getNameCount()) + SCHEMA + "\n";
            write(
                    folder.resolve(part).resolve(relative.toString()),
                    (scenario ? modeline + heading : "") + TextFile.read(file));
        }
    }

    private void write(Path file, String text) throws IOException {
        if (Files.exists(file, LinkOption.NOFOLLOW_LINKS)) {
            kept.add(file);
        } else {
            Files.createDirectories(file.resolveSibling(""));
            Files.writeString(file, text, StandardOpenOption.CREATE_NEW);
            written.add(file);
        }
    }
}
