package houserule.statblock;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import houserule.game.sheet.ActionSheet;
import houserule.input.Names;
import houserule.statblock.format.RawStatBlock.Feature;
import houserule.statblock.prose.ActionProse;
import houserule.statblock.prose.SelfActionProse;
import houserule.statblock.prose.Wording;
import java.util.regex.Pattern;

/** Reads lair actions. They belong to a fight and not to a creature, so a note has them ready for the fight's key. */
final class LairReader {
    private static final String NAME = "Lair actions";
    private static final Pattern USUAL = Wording.pattern("on initiative count 20[^\\n]{0,300}");

    private LairReader() {}

    static boolean isIn(Feature feature) {
        return Names.key(feature.title()).matches("lair-actions?")
                || USUAL.matcher(feature.text()).lookingAt();
    }

    static void read(Feature feature, SheetBuilder draft) {
        ArrayNode actions = draft.sheet.arrayNode();
        for (String line : feature.text().split("\\n", -1)) {
            String text = line.replaceFirst("^ ?[-•] ?", "").strip();
            ActionProse prose =
                    ActionProse.read("Lair Action " + (actions.size() + 1), draft.self.mark(text), trait -> false);
            for (ObjectNode action : prose.actions()) {
                if (prose.unread().isEmpty()
                        && !action.has(ActionProse.TRAITS)
                        && !action.has(SelfActionProse.OF_SPEED)
                        && draft.binds(action, ActionSheet.class)) {
                    actions.add(action);
                    text = "";
                }
            }
            if (!text.isEmpty()) {
                draft.note(NAME, text);
            }
        }
        draft.note(
                NAME,
                actions.isEmpty()
                        ? ""
                        : "To play " + actions.size() + " of them, give the fight lair: "
                                + actions.toString()
                                        .replaceAll("\"([^\",]*)\"(?=[:,}\\]])", "$1")
                                        .replaceAll("[:,](?! )", "$0 "));
    }
}
