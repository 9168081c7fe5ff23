package houserule.compendium;

import houserule.input.Node;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/** Adds what a build's gear gives. One that can change its shape is told which that is, since its gear melds. */
final class GearGifts {
    private static final List<String> LISTS = List.of(
            "traits", "effects", "actions", "resistances", "immunities", "vulnerabilities", "condition_immunities");

    private GearGifts() {}

    static void addTo(MergedLayers layers, Equipment kit) {
        boolean shifts = MergedLayers.listOf(layers.pile(), "actions").stream()
                .anyMatch(action -> action instanceof Node.Fields keys && keys.get("becomes") != null);
        Node.Fields bare = layers.pile();
        for (Item item : kit.working()) {
            if (item.gives() != null) {
                layers.addGear(item.gives());
            }
        }
        if (shifts) {
            Set<String> gifts = namesIn(layers.pile());
            gifts.removeAll(namesIn(bare));
            List<Node> words = gifts.stream()
                    .<Node>map(name -> new Node.Word(name, bare.place()))
                    .toList();
            layers.add(Node.Fields.empty(bare.place()).with("from_gear", new Node.Items(words, bare.place())));
        }
    }

    private static Set<String> namesIn(Node.Fields pile) {
        Set<String> names = new TreeSet<>();
        LISTS.forEach(key -> MergedLayers.listOf(pile, key).forEach(entry -> names.add(MergedLayers.nameOf(entry))));
        return names;
    }
}
