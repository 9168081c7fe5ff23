package houserule.web;

import houserule.campaign.Campaign;
import houserule.compendium.Compendium;
import houserule.lab.Loader;
import houserule.scenario.ScenarioRequest;
import java.util.List;
import java.util.Map;

/**
 * What the page has open. It comes with each call, so the server remembers nothing.
 *
 * @param unsaved the text of each file that has been edited
 */
record Desk(String scenario, Map<String, String> unsaved) {
    Loader loader(CampaignFolder folder) {
        return new Loader(folder.texts(unsaved));
    }

    ScenarioRequest request(CampaignFolder folder) {
        return ScenarioRequest.of(folder.locate(scenario))
                .inRulesDir(folder.rules())
                .confinedTo(folder.root());
    }

    Campaign campaign(CampaignFolder folder) {
        return new Campaign(
                loader(folder).rules(folder.rules()),
                Compendium.open(
                        List.of(folder.root(), folder.locate(scenario).resolveSibling("")), folder.texts(unsaved)));
    }
}
