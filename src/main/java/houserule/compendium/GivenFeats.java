package houserule.compendium;

import houserule.input.Node;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * The feats that a background, a species or a level gives for nothing. One that the scenario writes takes the place of
 * a given one of its {@code category}.
 */
final class GivenFeats {
    static final String KEY = "given_feats";
    static final String CATEGORY = "category";

    private GivenFeats() {}

    /**
     * All of a hero's feats, with those that cost nothing marked as free.
     *
     * @param fixed those that it has whatever is written
     * @param usual those that give way, the last first
     */
    static List<Node> with(List<Node> written, List<Node> fixed, List<Node> usual, Catalog features) {
        List<Node> kept = new ArrayList<>(fixed);
        List<Node> open = new ArrayList<>(usual);
        List<Node> others = new ArrayList<>();
        List<Node> all = new ArrayList<>();
        for (Node feat : written) {
            boolean given = replaces(feat, kept, "name", features) || replaces(feat, open, "name", features);
            (given ? all : others).add(given ? free(feat) : feat);
        }
        others.forEach(feat -> all.add(replaces(feat, open, CATEGORY, features) ? free(feat) : feat));
        kept.forEach(feat -> all.add(free(feat)));
        open.forEach(feat -> all.add(free(feat)));
        return all;
    }

    /** Takes out the last of the given feats that has the same value for a key. */
    private static boolean replaces(Node feat, List<Node> given, String key, Catalog features) {
        Optional<String> own = given.isEmpty() ? Optional.empty() : valueOf(feat, key, features);
        for (int i = given.size() - 1; own.isPresent() && i >= 0; i--) {
            if (own.equals(valueOf(given.get(i), key, features))) {
                given.remove(i);
                return true;
            }
        }
        return false;
    }

    private static Optional<String> valueOf(Node feat, String key, Catalog features) {
        return new Feats(List.of(feat), features)
                .entries().stream()
                        .findFirst()
                        .map(entry -> entry.get(key))
                        .map(value -> value.asWord().key());
    }

    private static Node free(Node feat) {
        return (feat instanceof Node.Fields keys
                        ? keys
                        : Node.Fields.empty(feat.place()).with("name", feat))
                .with("free", "true");
    }
}
