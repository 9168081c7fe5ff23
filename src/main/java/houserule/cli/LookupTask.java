package houserule.cli;

import com.fasterxml.jackson.databind.JsonNode;
import houserule.campaign.Campaign;
import houserule.input.CampaignPaths;
import houserule.input.Node;
import houserule.input.YamlText;
import houserule.lab.play.ScenarioLoader;
import houserule.report.Json;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** A command that reads from a campaign's rules and compendium, and plays nothing. */
abstract class LookupTask extends Task {
    @Option(names = "--rules-dir", paramLabel = "DIR", description = RULES_DIR)
    private @Nullable Path rulesDir;

    @Option(names = "--json", description = JSON)
    boolean json;

    @Mixin
    EditionOption edition = new EditionOption();

    abstract int lookUp(Campaign campaign);

    @Override
    List<CampaignPaths> campaigns() {
        return List.of(CampaignPaths.current(rulesDir));
    }

    @Override
    final int perform(ScenarioLoader loader) {
        CampaignPaths paths = CampaignPaths.current(rulesDir);
        return lookUp(Campaign.open(paths, edition.asked().orElseGet(paths::edition)));
    }

    static JsonNode tree(List<Node.Fields> entries) {
        return Json.tree(entries.stream().map(Json::fromYaml).toList());
    }

    /** A list, as it would stand under {@code enemies} or in a file of its own. */
    static String yaml(List<Node.Fields> entries) {
        return entries.stream()
                .map(entry -> "- " + YamlText.of(entry).indent(2).substring(2))
                .collect(Collectors.joining("\n"));
    }
}
