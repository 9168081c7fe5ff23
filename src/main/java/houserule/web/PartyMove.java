package houserule.web;

import houserule.input.BadInput;
import houserule.input.Node;
import houserule.input.Yaml;
import java.nio.file.Path;
import java.util.Map;

/**
 * Moves a party out of a scenario into a file of its own, or copies it back. It works on text, and writes nothing.
 *
 * @param partyText empty if the party file is yet to be made
 */
record PartyMove(String scenario, String scenarioText, String party, String partyText) {
    record Moved(String scenarioText, String partyText) {}

    Moved make(CampaignFolder folder) {
        folder.locate(scenario);
        folder.locate(party);
        String text = scenarioText.replace("\r\n", "\n");
        YamlLines lines = new YamlLines(text);
        YamlLines.Span own = lines.entry("party", scenario);
        boolean leaves = partyText.isEmpty();
        String shared = leaves ? Respelling.movedTo(party, scenario, partyIn(text, scenario)) + "\n" : partyText;
        String moved = lines.splice(
                own.from(),
                own.to(),
                leaves
                        ? "party: " + YamlEdit.flow(Map.of("file", Respelling.link(scenario, Path.of(party))))
                        : Respelling.movedTo(scenario, party, partyIn(partyText, party)));
        if (!apartFromTheParty(moved).equals(apartFromTheParty(text))) {
            throw YamlEdit.refusal(scenario);
        }
        return new Moved(scenarioText.contains("\r\n") ? moved.replace("\n", "\r\n") : moved, shared);
    }

    private static String partyIn(String text, String file) {
        YamlLines lines = new YamlLines(text.replace("\r\n", "\n"));
        String party = lines.textOf(lines.entry("party", file));
        // An alias that leads out of the party would lead nowhere.
        parse(party, file);
        return party;
    }

    private Object apartFromTheParty(String text) {
        return Edit.plain(parse(text, scenario).without("party"));
    }

    private static Node.Fields parse(String text, String file) {
        try {
            return Yaml.parse(text, file).asFields();
        } catch (BadInput e) {
            throw YamlEdit.refusal(file);
        }
    }
}
