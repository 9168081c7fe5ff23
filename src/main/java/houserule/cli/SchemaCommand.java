package houserule.cli;

import houserule.campaign.Campaign;
import houserule.campaign.Schema;
import houserule.report.Json;
import picocli.CommandLine.Command;

@Command(name = "schema", description = "Print the JSON Schema of scenarios, with this campaign's rules and monsters.")
final class SchemaCommand extends LookupTask {
    @Override
    int lookUp(Campaign campaign) {
        terminal().print(Json.text(Schema.of(campaign)));
        return DONE;
    }
}
