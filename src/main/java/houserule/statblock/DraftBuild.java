package houserule.statblock;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import houserule.compendium.Compendium;
import houserule.game.sheet.Ability;
import houserule.input.BadInput;
import houserule.input.Names;
import houserule.input.Place;
import houserule.input.Unreadable;
import houserule.statblock.format.CharacterDetails;
import houserule.statblock.format.JsonTrees;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** The keys of a build that is being put together. It keeps only what the compendium accepts. */
final class DraftBuild {
    final ObjectNode keys = JsonTrees.object();
    final Compendium compendium;
    private final Place place;

    DraftBuild(Compendium compendium, Place place) {
        this.compendium = compendium;
        this.place = place;
    }

    /** Makes a change, unless the hero then can't be built. */
    boolean tries(Consumer<ObjectNode> change) {
        try {
            with(change);
        } catch (BadInput | Unreadable refused) {
            return false;
        }
        change.accept(keys);
        return true;
    }

    JsonNode spelledOut() {
        return with(same -> {});
    }

    /** The hero as it would be spelled out after a change. */
    JsonNode with(Consumer<ObjectNode> change) {
        ObjectNode changed = keys.deepCopy();
        change.accept(changed);
        return JsonTrees.of(compendium.build(JsonTrees.node(changed, place).asFields()));
    }

    /** Drops the empty lists that change nothing, and puts the notes last. */
    void tidy() {
        JsonNode whole = spelledOut();
        Stream.of("styles", "spells")
                .filter(key -> keys.path(key).isEmpty()
                        && with(build -> build.remove(key)).equals(whole))
                .forEach(keys::remove);
        JsonNode added = keys.remove("add");
        if (added != null) {
            keys.set("add", added);
        }
    }

    void note(String leftOut) {
        if (!leftOut.isBlank()) {
            keys.withObjectProperty("add").withArrayProperty("not_simulated").add(leftOut);
        }
    }

    int modifier(String ability) {
        return Ability.modifier(keys.path("abilities").path(ability).asInt(10));
    }

    int proficiency() {
        return CharacterDetails.proficiency(keys.path("level").asInt());
    }

    /** The keys of the names in one of a creature's lists or maps. */
    static List<String> namesIn(JsonNode creature, String list) {
        JsonNode value = creature.path(list);
        return (value.isObject()
                        ? value.propertyStream().map(Map.Entry::getKey)
                        : JsonTrees.items(value).stream().map(JsonTrees::text))
                .map(Names::key)
                .toList();
    }
}
