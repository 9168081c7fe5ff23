package houserule.campaign;

import houserule.compendium.Compendium;
import houserule.rules.RuleFolder;
import houserule.scenario.CampaignKnowledge;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The rules and the compendium that a campaign's scenarios can draw on. */
public record Campaign(RuleFolder rules, Compendium compendium) {
    /** A campaign's own monsters and spells lie beside its rules folder or, if none is named, in the current folder. */
    public static Campaign open(@Nullable Path rulesDir) {
        return new Campaign(
                RuleFolder.open(rulesDir),
                Compendium.open(List.of(rulesDir == null ? Path.of("") : rulesDir.resolveSibling(""))));
    }

    public CampaignKnowledge knowledge() {
        return new CampaignKnowledge(compendium, rules.traits());
    }
}
