package houserule.compendium;

import houserule.input.Binder;
import houserule.input.Node;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/**
 * Adds what a build's gear gives. One that can change its shape is told which that is, since its gear melds, and what
 * its species gives, if a form loses that too.
 */
final class GearGifts {
    private static final List<String> LISTS = List.of(
            "traits", "effects", "actions", "resistances", "immunities", "vulnerabilities", "condition_immunities");

    private GearGifts() {}

    static void addTo(MergedLayers layers, Equipment kit, Node.Fields species) {
        Node sheds = layers.take("form_loses_species");
        boolean shifts = MergedLayers.listOf(layers.pile(), "actions").stream()
                .anyMatch(action -> action instanceof Node.Fields keys && keys.get("becomes") != null);
        Node.Fields bare = layers.pile();
        Set<String> alsoLearned = layers.defensesGivenTwice();
        for (Item item : kit.working()) {
            if (item.gives() != null) {
                layers.addGear(item.gives());
            }
        }
        if (shifts) {
            Set<String> gifts = namesIn(layers.pile());
            gifts.removeAll(namesIn(bare));
            if (sheds != null && Binder.read(sheds, Boolean.class)) {
                namesAnywhereIn(species).stream()
                        .filter(name -> !alsoLearned.contains(name))
                        .forEach(gifts::add);
            }
            List<Node> words = gifts.stream()
                    .<Node>map(name -> new Node.Word(name, bare.place()))
                    .toList();
            layers.add(Node.Fields.empty(bare.place()).with("from_gear", new Node.Items(words, bare.place())));
        }
    }

    /** With those of its later levels and of its options. */
    private static Set<String> namesAnywhereIn(Node.Fields layer) {
        Set<String> names = namesIn(layer);
        for (String key : List.of("levels", "options")) {
            if (layer.get(key) instanceof Node.Fields parts) {
                parts.entries().stream()
                        .flatMap(part -> part.value().asList().stream())
                        .forEach(part -> names.addAll(namesAnywhereIn(part.asFields())));
            }
        }
        return names;
    }

    private static Set<String> namesIn(Node.Fields pile) {
        Set<String> names = new TreeSet<>();
        LISTS.forEach(key -> MergedLayers.listOf(pile, key).forEach(entry -> names.add(MergedLayers.nameOf(entry))));
        return names;
    }
}
