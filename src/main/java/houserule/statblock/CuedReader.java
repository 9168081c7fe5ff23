package houserule.statblock;

import com.fasterxml.jackson.databind.node.ObjectNode;
import houserule.statblock.format.JsonTrees;
import houserule.statblock.format.RawStatBlock.Feature;
import houserule.statblock.format.Section;
import houserule.statblock.prose.ActionProse;
import houserule.statblock.prose.AuraProse;
import houserule.statblock.prose.ReactionProse;
import houserule.statblock.prose.Title;
import houserule.statblock.prose.Wording;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads the paragraphs that something sets off: auras, gazes, bodies that hurt to strike, and reactions. */
final class CuedReader {
    private static final Pattern HIT_OR_MISSED = Wording.pattern("hit or missed(?= (?:by|with) an? (?:melee )?attack)");

    private final SheetBuilder draft;
    private final ActionLists lists;

    CuedReader(SheetBuilder draft) {
        this.draft = draft;
        this.lists = new ActionLists(draft);
    }

    boolean aura(Feature feature, Title title) {
        AuraProse.Read read =
                AuraProse.read(title.name(), feature.text(), lists::canHave).orElse(null);
        if (read == null || !title.limits().isEmpty() || feature.section() == Section.LEGENDARY_ACTIONS) {
            return false;
        }
        ObjectNode action = read.prose().actions().get(0);
        if (read.kind() != AuraProse.Kind.AURA) {
            return setOff(read, action, title);
        }
        boolean endless = Stream.of("duration", "repeat", "escape").noneMatch(action::has)
                && action.path("condition")
                        .valueStream()
                        .anyMatch(each -> !each.asText().equals("prone"));
        boolean added = lists.addAll(read.prose(), title, "auras");
        if (added && endless) {
            draft.note(title.bare(), "what it gives lasts a round.");
        }
        return added;
    }

    /** As an action that a trait sets off. */
    private boolean setOff(AuraProse.Read read, ObjectNode action, Title title) {
        List<ObjectNode> traits = (switch (read.kind()) {
                    case GAZE -> Stream.of("gaze");
                    case TOUCH -> Stream.of("clouded", "touchy");
                    default -> Stream.of("clouded");
                })
                .map(name -> JsonTrees.object().put("name", name).put("action", title.name()))
                .toList();
        if (read.kind() == AuraProse.Kind.GAZE) {
            traits.get(0)
                    .put("range", action.path("range").asText())
                    .put("dc", action.path("dc").asText());
            action.remove("affects");
        }
        action.put("triggered", true).withArrayProperty(ActionProse.TRAITS).addAll(traits);
        return !action.has("when")
                && traits.stream().allMatch(lists::canHave)
                && lists.addAll(read.prose(), title, "actions");
    }

    boolean reaction(Feature feature, Title title) {
        Matcher either = HIT_OR_MISSED.matcher(feature.text());
        if (either.find() && title.limits().isEmpty()) {
            // No one cue is both.
            return reaction(either.replaceFirst("hit"), title)
                    && reaction(either.replaceFirst("missed"), Title.of(title.name() + " on a Miss"));
        }
        return reaction(feature.text(), title);
    }

    private boolean reaction(String text, Title title) {
        ReactionProse cued = ReactionProse.read(text).orElse(null);
        if (cued == null) {
            return false;
        }
        Optional<ActionProse> answer = cued.strikeBack(title.name());
        if (answer.isPresent()) {
            return lists.addAll(answer.get(), title, "reactions");
        }
        ActionProse prose = ActionProse.read(title.name(), cued.body(), lists::canHave);
        if (prose.actions().isEmpty()) {
            prose = new RoutineReader(draft).taken(title, cued.body());
        } else if (cued.cue().size() > 1) {
            // How near and how plain to see the cause must be would be taken for the action's own range.
            return false;
        }
        for (ObjectNode action : prose.actions()) {
            ObjectNode cue = cued.cue().deepCopy();
            if (action.has("to_hit") && cue.has("range")) {
                // A range would make it a ranged attack.
                if (action.has("range")
                        || cue.remove("range").asInt() < action.path("reach").asInt(5)) {
                    return false;
                }
            }
            action.setAll(cue);
        }
        return lists.addAll(prose, title, "reactions");
    }
}
