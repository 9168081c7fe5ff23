package houserule.statblock;

import com.fasterxml.jackson.databind.node.ObjectNode;
import houserule.input.Names;
import houserule.statblock.format.JsonTrees;
import houserule.statblock.format.RawStatBlock;
import houserule.statblock.prose.Title;
import houserule.statblock.prose.Wording;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Spells that a block writes out among its actions, as in "Fireball (3rd-Level)". Its own words win over our spell of that name. */
final class WrittenSpells {
    /** Where its dice or its distances aren't those of our spell, ours may be the stronger. */
    private static final Pattern FIGURES = Pattern.compile("\\b\\d{1,2}d\\d{1,2}\\b|\\b\\d{2,3}(?= ft)");

    private WrittenSpells() {}

    static void settle(SheetBuilder draft) {
        for (RawStatBlock.Feature feature : draft.block.features()) {
            Title title = Title.of(feature.title());
            if (title.limits().has("level")) {
                settle(title.name(), feature.text(), draft);
            }
        }
    }

    private static void settle(String name, String text, SheetBuilder draft) {
        String key = Names.key(name);
        Optional<ObjectNode> own = Stream.of("attacks", "actions", "reactions")
                .flatMap(list -> draft.list(list).stream())
                .filter(action -> SheetBuilder.key(action).equals(key))
                .map(ObjectNode.class::cast)
                .findFirst();
        String ours =
                draft.spell(name).map(spell -> JsonTrees.of(spell).toString()).orElse("");
        if (own.isEmpty() && Wording.all(FIGURES, Wording.even(text)).allMatch(ours::contains)) {
            return;
        }
        draft.sheet
                .withArrayProperty("spells")
                .removeIf(spell -> Names.key(spell.asText()).equals(key));
        ObjectNode innate = draft.sheet.withObjectProperty("innate");
        Optional<String> uses = innate.propertyStream()
                .map(Map.Entry::getKey)
                .filter(spell -> Names.key(spell).equals(key))
                .findFirst()
                .map(spell -> innate.remove(spell).asText());
        own.filter(action -> action.path("level").asInt() > 0).ifPresent(action -> pay(action, uses, draft));
    }

    /** It costs a slot of its level, or one of the uses that the block's list gives it. */
    private static void pay(ObjectNode action, Optional<String> uses, SheetBuilder draft) {
        String level = action.path("level").asText();
        if (uses.isPresent()) {
            uses.filter(often -> !often.startsWith("at-will"))
                    .ifPresent(often -> action.put("uses", often.replaceFirst(" .*", "")));
        } else if (draft.sheet.path("slots").has(level)) {
            action.putObject("spends").put("slot-" + level, 1);
        } else if (!action.has("uses") && !action.has("recharge")) {
            action.put("uses", 1);
            draft.note(JsonTrees.text(action), "nothing says how often, so it is cast once a day.");
        }
    }
}
