package houserule.compendium;

import houserule.game.sheet.Ability;
import houserule.input.BadInput;
import houserule.input.Binder;
import houserule.input.Names;
import houserule.input.Node;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What a hero did before it took to adventure. It raises scores in the place of its species. */
record Background(Node.Fields entry, boolean isWritten) {
    private static final String SCORES = "trains";

    /** The one that is written, or else its class's usual one, if there is either. */
    static Optional<Background> of(Node.@Nullable Word written, MergedLayers layers, Catalog features) {
        Node usual = layers.take("usual_background");
        Node.Word name = written == null && usual != null ? usual.asWord() : written;
        return Optional.ofNullable(name).map(word -> new Background(find(word, features), written != null));
    }

    private static Node.Fields find(Node.Word name, Catalog features) {
        return features.find(name.text()).filter(Background::isOne).orElseThrow(() -> {
            List<String> known = features.entries().stream()
                    .filter(Background::isOne)
                    .map(entry -> MergedLayers.required(entry, "name").text())
                    .toList();
            return new BadInput(
                    name.place(),
                    known.isEmpty()
                            ? "backgrounds change nothing in this hero's edition. Remove it, or give the hero an"
                                    + " edition that has them."
                            : Names.unknown("background", name.text(), known));
        });
    }

    private static boolean isOne(Node.Fields entry) {
        return FeatureKind.of(entry) == FeatureKind.BACKGROUND;
    }

    List<Node> feats() {
        return MergedLayers.listOf(entry, GivenFeats.KEY);
    }

    Node.Fields layer() {
        return entry.without(SCORES).without(GivenFeats.KEY).without("also_called");
    }

    /** Two points for the one of its abilities that the hero wants most, and one for the next. */
    Map<Ability, Integer> boosts(List<Ability> priorities) {
        List<Ability> wanted = new ArrayList<>(priorities);
        List<Ability> trained = MergedLayers.listOf(entry, SCORES).stream()
                .map(name -> Binder.read(name, Ability.class))
                .distinct()
                .toList();
        if (trained.size() > 1) {
            wanted.retainAll(trained);
        }
        return Map.of(wanted.get(0), 2, wanted.get(1), 1);
    }
}
