package houserule.compendium;

import houserule.game.sheet.Armor;
import houserule.input.Names;
import houserule.input.Node;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** Finds the plain armor that a scenario gives a build, and that nothing has taught it to wear. */
final class ArmorTraining {
    static final String KEY = "armor_training";

    private ArmorTraining() {}

    /** @param usual its layers, with the armor and shield that they would give it, which it is trained in too */
    static List<String> gaps(Equipment kit, Node.Fields usual, Catalog gear) {
        List<String> gaps = new ArrayList<>();
        if (usual.get(KEY) == null) {
            return gaps;
        }
        Set<String> trained = MergedLayers.listOf(usual, KEY).stream()
                .map(MergedLayers::nameOf)
                .collect(Collectors.toSet());
        Item armor = kit.armor();
        if (armor != null
                && !armor.isMagic()
                && !trained.contains(Names.key(armor.armor()))
                && armor.armor().compareTo(weightOf(usual, gear)) > 0) {
            gaps.add(gap(armor));
        }
        Item shield = kit.shield();
        if (shield != null && !shield.isMagic() && !trained.contains("shields") && usual.get("shield") == null) {
            gaps.add(gap(shield));
        }
        return gaps;
    }

    private static Armor weightOf(Node.Fields usual, Catalog gear) {
        Node worn = usual.get("armor");
        return worn == null || (worn instanceof Node.Word word && word.key().equals("none"))
                ? Armor.NONE
                : Item.of(worn, gear).armor();
    }

    private static String gap(Item item) {
        return "that it isn't proficient with its " + item.name().text();
    }
}
