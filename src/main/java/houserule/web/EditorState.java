package houserule.web;

import houserule.compendium.Compendium;
import houserule.input.BadInput;
import houserule.input.CampaignPaths;
import houserule.input.Edition;
import houserule.input.Node;
import houserule.input.Texts;
import houserule.input.Yaml;
import houserule.lab.play.ScenarioLoader;
import houserule.scenario.CampaignKnowledge;
import houserule.scenario.ScenarioRequest;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * What the page has open. It comes with each call, so the server remembers nothing.
 *
 * @param unsaved the text of each file that has been edited
 * @param trying a rule that is in play whatever the scenario says, or nothing
 */
record EditorState(String scenario, Map<String, String> unsaved, String trying) {
    EditorState(String scenario, Map<String, String> unsaved) {
        this(scenario, unsaved, "");
    }

    ScenarioLoader loader(CampaignFolder folder) {
        return folder.loader(unsaved);
    }

    ScenarioRequest request(CampaignFolder folder) {
        ScenarioRequest request = ScenarioRequest.of(folder.locate(scenario))
                .inRulesDir(folder.rules())
                .confinedTo(folder.root());
        return trying.isEmpty() ? request : request.withRule(trying);
    }

    /** The scenarios that take their party, or any creature, from a file. */
    List<String> scenariosNaming(String file, CampaignFolder folder) {
        Texts texts = folder.texts(unsaved);
        return folder.contents().scenarios().stream()
                .map(CampaignFolder.Card::file)
                .filter(each -> {
                    try {
                        Path path = folder.locate(each);
                        return linksIn(Yaml.parse(texts.read(path), each))
                                .map(link -> path.resolveSibling(link).normalize())
                                .anyMatch(folder.locate(file).normalize()::equals);
                    } catch (BadInput | InvalidPathException e) {
                        return false;
                    }
                })
                .toList();
    }

    private static Stream<String> linksIn(Node node) {
        if (node instanceof Node.Fields fields) {
            return Stream.concat(
                    Controls.words(fields, "file").stream(),
                    fields.entries().stream().flatMap(entry -> linksIn(entry.value())));
        }
        return node instanceof Node.Items list ? list.items().stream().flatMap(EditorState::linksIn) : Stream.empty();
    }

    Compendium compendium(CampaignFolder folder) {
        Path beside =
                scenario.isEmpty() ? folder.root() : folder.locate(scenario).resolveSibling("");
        return Compendium.open(Stream.of(folder.root(), beside).distinct().toList(), folder.texts(unsaved))
                .in(edition(folder));
    }

    /** The scenario's own, if it names one and can be read. */
    Edition edition(CampaignFolder folder) {
        Edition campaigns = CampaignPaths.at(folder.root()).edition();
        try {
            return Edition.in(read(scenario, folder), campaigns);
        } catch (BadInput e) {
            return campaigns;
        }
    }

    /** A file as the page has it. */
    Node.Fields read(String file, CampaignFolder folder) {
        Path path = folder.locate(file);
        return Yaml.parse(folder.texts(unsaved).read(path), path.toString()).asFields();
    }

    CampaignKnowledge knowledge(CampaignFolder folder) {
        return new CampaignKnowledge(compendium(folder), loader(folder).rules(folder.rules()));
    }
}
