package houserule.web;

import com.fasterxml.jackson.databind.JsonNode;
import houserule.campaign.EntryKind;
import houserule.compendium.Compendium;
import houserule.report.Json;
import houserule.scenario.CampaignKnowledge;
import houserule.statblock.StatBlocks;
import java.util.List;

/** What an encounter can be built from. */
record Bestiary(List<Monster> monsters, List<String> classes) {
    record Monster(String name, String cr, String type, String size, String ac, String hp) {}

    record Pasted(EditorState desk, String text) {}

    /** A creature as a scenario spells it out, and as it will be played. */
    record Read(JsonNode creature, SheetView sheet) {}

    static Bestiary of(Compendium compendium) {
        return new Bestiary(
                EntryKind.MONSTERS.entries(compendium).stream()
                        .map(entry -> new Monster(
                                Controls.word(entry, "name", ""),
                                Controls.word(entry, "cr", ""),
                                Controls.word(entry, "type", "humanoid"),
                                Controls.word(entry, "size", "medium"),
                                Controls.word(entry, "ac", "10"),
                                Controls.word(entry, "hp", "")))
                        .toList(),
                compendium.classNames());
    }

    static List<Read> read(Pasted pasted, CampaignFolder folder) {
        CampaignKnowledge known = pasted.desk.knowledge(folder);
        return StatBlocks.read(pasted.text, "The pasted text", known).stream()
                .map(creature -> new Read(
                        Json.fromYaml(creature),
                        SheetView.of(creature, known, folder.texts(pasted.desk.unsaved()), folder)))
                .toList();
    }
}
