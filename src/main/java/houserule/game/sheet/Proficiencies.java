package houserule.game.sheet;

import houserule.input.Binder;
import houserule.input.Node;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Saves or skills: a list of those that a creature is proficient in, or a map to each one's whole bonus. */
public record Proficiencies(List<Node.Word> proficient, Map<Node.Word, Integer> bonuses) {
    public static Proficiencies read(Node node) {
        if (!(node instanceof Node.Fields fields)) {
            return new Proficiencies(node.asList().stream().map(Node::asWord).toList(), Map.of());
        }
        Map<Node.Word, Integer> bonuses = new LinkedHashMap<>();
        fields.entries().forEach(entry -> bonuses.put(entry.name(), Binder.read(entry.value(), Integer.class)));
        return new Proficiencies(List.copyOf(bonuses.keySet()), bonuses);
    }
}
