package houserule.compendium;

import houserule.game.sheet.Ability;
import houserule.input.Binder;
import houserule.input.Node;
import houserule.input.Shipped;
import houserule.input.TextFile;
import houserule.input.Yaml;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The magic items that a hero of some class and level commonly has. */
final class TypicalItems {
    private static final String FILE = "compendium/typical-items.yaml";
    private static final Node.Fields TABLE =
            Yaml.parse(TextFile.read(Shipped.path(FILE)), FILE).asFields();

    private TypicalItems() {}

    /** The equipment with those items too. It gets no second one of what it has, but for potions, and none that it has no room to attune to. */
    static Equipment addTo(Equipment kit, Node.Fields written, MergedLayers layers, Catalog gear) {
        boolean caster = MergedLayers.listOf(layers.pile(), "priorities").stream()
                .limit(1)
                .map(first -> Binder.read(first, Ability.class))
                .anyMatch(Set.of(Ability.INT, Ability.WIS, Ability.CHA)::contains);
        layers.add(TABLE);
        List<Node> names = new ArrayList<>(layers.takeList("for_all"));
        List<Node> weapons = layers.takeList("for_warriors");
        names.addAll(either(
                !caster
                        || Stream.of("extra_attacks", "extra_melee_attacks")
                                .anyMatch(key -> layers.pile().get(key) != null),
                weapons,
                List.of()));
        names.addAll(either(caster, layers.takeList("for_casters"), List.of()));
        names.addAll(
                either(kit.armor() != null, layers.takeList("for_the_armored"), layers.takeList("for_the_unarmored")));
        Set<String> had = kit.all().stream()
                .filter(item -> item.gives() == null || item.gives().get("items") == null)
                .map(item -> item.name().key())
                .collect(Collectors.toSet());
        List<Item> others = new ArrayList<>(kit.others());
        int room = Attunement.room(kit, layers.pile().overriddenBy(written));
        for (Node name : names) {
            Item item = Item.of(name, gear);
            if ((item.enchants() != null || !had.contains(item.name().key()))
                    && (!item.needsAttunement() || room-- > 0)) {
                others.add(item);
            }
        }
        return new Equipment(kit.weapons(), kit.armor(), kit.shield(), others, kit.paired());
    }

    private static List<Node> either(boolean first, List<Node> one, List<Node> other) {
        return first ? one : other;
    }
}
