package houserule.statblock.format;

import com.fasterxml.jackson.databind.JsonNode;
import houserule.input.BadInput;
import houserule.input.Place;
import houserule.input.Shipped;
import houserule.input.Yaml;
import java.util.Map;

/** Knows some files that aren't read, by a field that each has, so as to say what they are. */
final class UnreadFormats {
    private static final JsonNode SIGNS =
            JsonTrees.of(Yaml.read(Shipped.path("compendium/import/unread-formats.yaml")));

    private UnreadFormats() {}

    static void refuse(JsonNode tree, Place place) {
        for (Map.Entry<String, JsonNode> sign : SIGNS.properties()) {
            if (!tree.at("/" + sign.getKey()).isMissingNode()) {
                throw new BadInput(
                        place,
                        "this is " + sign.getValue().asText()
                                + ", which isn't read. Paste the stat block as text instead.");
            }
        }
    }
}
