package houserule.web;

import houserule.input.BadInput;
import houserule.input.Node;
import houserule.input.Yaml;
import houserule.lab.play.ScenarioLoader;
import houserule.scenario.ScenarioRequest;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;

/** Finds the mistakes of the file in the editor, of which the open scenario may make no use. */
final class FileCheck {
    private static final int MOST_SCENARIOS = 20;

    /** By folder, a creature that has the entry of some name. */
    private static final Map<String, String> USERS = Map.of(
            "monsters", "{monster: NAME}",
            "spells", "{name: Reader, hp: 1, spells: [NAME]}",
            "classes", "{class: NAME, level: 20}",
            "species", "{class: fighter, species: NAME}",
            "features", "{class: fighter, feats: [NAME]}",
            "gear", "{name: Bearer, hp: 1, items: {NAME: 1}}");

    private final String file;
    private final EditorState desk;
    private final CampaignFolder folder;
    private final ScenarioLoader loader;
    private final Set<ErrorResponse.Marked> found = new LinkedHashSet<>();

    private FileCheck(String file, EditorState desk, CampaignFolder folder, ScenarioLoader loader) {
        this.file = file;
        this.desk = desk;
        this.folder = folder;
        this.loader = loader;
    }

    static List<ErrorResponse.Marked> of(String file, EditorState desk, CampaignFolder folder, ScenarioLoader loader) {
        FileCheck check = new FileCheck(file, desk, folder, loader);
        if (!folder.isShipped(file)) {
            check.note(check::run, any -> true);
        }
        return List.copyOf(check.found);
    }

    private void note(Runnable check, Predicate<String> blamed) {
        try {
            check.run();
        } catch (BadInput e) {
            ErrorResponse.of(e, folder).mistakes().stream()
                    .filter(mistake -> blamed.test(mistake.file()))
                    .forEach(found::add);
        }
    }

    private void run() {
        String bare = file.replaceAll(".*/|\\.\\w+$", "");
        if (file.matches("rules/(core|srd)/.*")) {
            loader.rules(folder.rules()).validate();
        } else if (file.startsWith("rules/")) {
            loader.rules(folder.rules()).select(List.of(bare), Map.of(), Set.of(), Set.of(), true);
            // Only with a scenario are the names in a rule checked.
            note(() -> loader.load(desk.request(folder).withRule(bare)), file::equals);
        } else if (file.matches("(?i).*\\.ya?ml")) {
            checkYaml(Yaml.parse(folder.texts(desk.unsaved()).read(folder.locate(file)), file));
        } else if (file.matches("(?i)(.*/)?monsters/.*|.*\\.(json|monster|xml)")) {
            tryOut(file, "{file: " + YamlEdit.flow(file.replaceAll(".*/", "")) + "}");
        }
    }

    private void checkYaml(Node top) {
        String kind = String.valueOf(
                folder.locate(file).toAbsolutePath().resolveSibling("").getFileName());
        String user = USERS.get(kind);
        if (top instanceof Node.Fields fields && (fields.get("steps") != null || fields.get("enemies") != null)) {
            if (!file.equals(desk.scenario())) {
                load(file, file::equals);
            }
        } else if (user != null) {
            String shelf = file.substring(0, file.lastIndexOf('/'));
            for (Node entry : top.asList()) {
                if (!(entry.asFields().get("name") instanceof Node.Word name)) {
                    throw new BadInput(entry.place(), "this entry has no name. Give it one.");
                }
                tryOut(shelf, user.replace("NAME", YamlEdit.flow(name.text())));
            }
        } else {
            tryOut(file, "{file: " + YamlEdit.flow(file.replaceAll(".*/", "")) + "}");
            // A hero who is renamed here is missed there.
            if (desk.unsaved().containsKey(file)) {
                desk.scenariosNaming(file, folder).stream()
                        .limit(MOST_SCENARIOS)
                        .forEach(scenario -> load(scenario, scenario::equals));
            }
        }
    }

    private void load(String scenario, Predicate<String> blamed) {
        note(() -> loader.load(new EditorState(scenario, desk.unsaved()).request(folder)), blamed);
    }

    /** Loads a scenario that has nothing but some creatures, as if it lay beside a file or folder. */
    private void tryOut(String beside, String party) {
        ScenarioRequest request = ScenarioRequest.of(
                        folder.root().resolve(beside).resolveSibling("-.yaml"))
                .inRulesDir(folder.rules())
                .confinedTo(folder.root())
                .withText("party: " + party + "\nsteps: [{wait: 1 round}]\n");
        note(() -> loader.load(request), file::equals);
    }
}
