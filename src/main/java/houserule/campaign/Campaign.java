package houserule.campaign;

import houserule.compendium.Compendium;
import houserule.input.CampaignPaths;
import houserule.input.Edition;
import houserule.input.Node;
import houserule.rules.RuleFolder;
import houserule.scenario.CampaignKnowledge;
import java.util.List;
import java.util.Objects;
import java.util.Set;

/** The rules and the compendium that a campaign's scenarios can draw on. */
public record Campaign(RuleFolder rules, CampaignKnowledge knowledge) {
    public Campaign(RuleFolder rules, Compendium compendium) {
        this(rules, new CampaignKnowledge(compendium, rules));
    }

    public static Campaign open(CampaignPaths paths) {
        return open(paths, paths.edition());
    }

    public static Campaign open(CampaignPaths paths, Edition edition) {
        return new Campaign(
                RuleFolder.open(paths.rules()).in(edition, Set.of()),
                Compendium.open(List.of(paths.root())).in(edition));
    }

    public Compendium compendium() {
        return knowledge.compendium();
    }

    /** An entry of the bestiary as a scenario that names it would have it. */
    public Node.Fields monster(Node.Fields entry) {
        Node.Fields whole = knowledge.spellOut(Objects.requireNonNull(entry.get("name")));
        return entry.overriddenBy(whole);
    }
}
