package houserule.web;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.Map;

/**
 * A list of creatures that the page can add to: the party, or the enemies or allies of a fight, of its reinforcements or of a trigger.
 *
 * @param file where the list is written, which for a party may be a file of its own
 * @param path the keys and positions that lead to it there
 * @param fight those that lead to its fight
 * @param emptied whether it is written, with nobody in it
 * @param mentions where the scenario places or surprises someone in this side's fights
 */
record CreatureList(
        String title,
        String role,
        String file,
        List<Object> path,
        List<Object> fight,
        List<Member> members,
        boolean emptied,
        List<Mention> mentions) {
    /** @param bare whether it is written as a monster's name alone */
    record Member(List<Object> path, boolean bare, Map<String, String> fields) {}

    /** @param value its square, or its name */
    record Mention(String name, List<Object> path, JsonNode value) {}
}
