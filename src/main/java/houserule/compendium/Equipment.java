package houserule.compendium;

import houserule.game.sheet.Armor;
import houserule.game.sheet.Size;
import houserule.input.BadInput;
import houserule.input.Binder;
import houserule.input.Node;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a build wields, wears and carries. */
record Equipment(
        List<Item> weapons, @Nullable Item armor, @Nullable Item shield, List<Item> others, boolean paired) {
    private static final int MEDIUM_ARMOR_DEXTERITY = 2;

    /** Takes the class's gear out of the layers, and lets the scenario's choices replace it. */
    static Equipment of(BuildSheet asked, MergedLayers layers, Catalog gear) {
        Node size = Optional.ofNullable(asked.overrides().get("size"))
                .orElse(layers.pile().get("size"));
        boolean small = size != null && Binder.read(size, Size.class).atMost(Size.SMALL);
        List<Node> usual = layers.takeList("weapons");
        List<Item> own = asked.weapons() != null
                ? asked.weapons().stream().map(name -> weapon(name, gear)).toList()
                : usual.stream()
                        .map(name -> weapon(name, gear))
                        .map(item -> small && item.ifSmall() != null ? weapon(item.ifSmall(), gear) : item)
                        .toList();

        List<Item> carried = Stream.concat(layers.takeList("gear").stream(), asked.gear().stream())
                .map(name -> Item.of(name, gear))
                .toList();
        // A magic weapon or armor among its gear is there to be used.
        List<Item> weapons = Stream.concat(
                        carried.stream().filter(item -> item.isMagic() && item.damage() != null), own.stream())
                .toList();
        List<Item> others = carried.stream()
                .filter(item -> !item.isMagic() || (item.damage() == null && item.worn() == null))
                .toList();
        Node armor = layers.take("armor");
        Node shield = layers.take("shield");
        boolean paired = isPair(weapons, pairsAny(layers.pile()));
        layers.take("pairs_any_weapons");
        shield = paired || (!weapons.isEmpty() && weapons.get(0).is(Item.Tag.TWO_HANDED)) ? null : shield;
        Stream<Item> counted =
                Consumables.unspent(asked.overrides(), gear, MergedLayers.listOf(layers.pile(), "actions")).stream()
                        .filter(item -> others.stream()
                                .noneMatch(other ->
                                        other.name().key().equals(item.name().key())));
        Equipment kit = new Equipment(
                weapons,
                worn(Optional.ofNullable(asked.overrides().get("armor")).orElse(armor), false, carried, gear),
                worn(Optional.ofNullable(asked.overrides().get("shield")).orElse(shield), true, carried, gear),
                Stream.concat(others.stream(), counted).toList(),
                paired);
        return asked.magicItems() == BuildSheet.MagicItems.TYPICAL ? TypicalItems.addTo(kit, layers, gear) : kit;
    }

    private static Item weapon(Node name, Catalog gear) {
        Item item = Item.of(name, gear);
        if (item.damage() == null) {
            throw new BadInput(
                    name.place(),
                    item.name().describe()
                            + " is not a weapon. Say which it is, as in \"item: longsword\", or give its damage.");
        }
        return item;
    }

    private static @Nullable Item worn(@Nullable Node name, boolean isShield, List<Item> carried, Catalog gear) {
        for (Item item : carried) {
            if (item.isMagic() && item.worn() != null && item.is(Item.Tag.OFF_HAND) == isShield) {
                return item;
            }
        }
        String key = name instanceof Node.Word word ? word.key() : "";
        if (name == null || List.of("none", "no", "false", "natural").contains(key)) {
            return null;
        }
        Node full = name;
        if (isShield && key.matches("light|medium|heavy|true|yes|\\+\\d")) {
            full = new Node.Word(key.replaceFirst("true|yes|medium", "") + " shield", name.place());
        }
        Item item = Item.of(full, gear);
        if (item.worn() == null || item.is(Item.Tag.OFF_HAND) != isShield) {
            throw new BadInput(
                    name.place(),
                    item.name().describe()
                            + (isShield
                                    ? " is not a shield. Write shield, \"+1 shield\" or none."
                                    : " is not armor. Write an SRD name, light, medium, heavy or none."));
        }
        return item;
    }

    static boolean isPair(List<Item> weapons, boolean anyWeight) {
        return weapons.size() > 1
                && weapons.stream()
                        .limit(2)
                        .allMatch(item -> item.is(Item.Tag.MELEE)
                                && (item.is(Item.Tag.LIGHT) || (anyWeight && !item.is(Item.Tag.TWO_HANDED))));
    }

    /** Whether a layer lets a hero pair weapons that aren't light. */
    static boolean pairsAny(Node.Fields layer) {
        Node flag = layer.get("pairs_any_weapons");
        return flag != null && Binder.read(flag, Boolean.class);
    }

    /** The second of a pair of weapons, if no shield takes that hand. */
    Optional<Item> offHand() {
        return shield == null && paired ? Optional.of(weapons.get(1)) : Optional.empty();
    }

    List<Item> all() {
        return Stream.of(weapons.stream(), Stream.ofNullable(armor), Stream.ofNullable(shield), others.stream())
                .flatMap(items -> items)
                .toList();
    }

    /** A weapon's own bonus or, for its first in melee and its first at range, that of a "+1 weapon" among its gear. */
    int bonusOf(Item weapon) {
        boolean isFirst = weapons.stream()
                .filter(each -> each.is(Item.Tag.RANGED) == weapon.is(Item.Tag.RANGED))
                .limit(1)
                .anyMatch(weapon::equals);
        return weapon.bonus() + (isFirst ? enchantment(Item.Enchanted.WEAPON, weapon) : 0);
    }

    private int enchantment(Item.Enchanted sort, Item plain) {
        return plain.isMagic()
                ? 0
                : others.stream()
                        .filter(item -> item.enchants() == sort)
                        .mapToInt(Item::bonus)
                        .max()
                        .orElse(0);
    }

    boolean wearsMagicArmor() {
        return armor != null && (armor.isMagic() || enchantment(Item.Enchanted.ARMOR, armor) > 0);
    }

    Armor weightOfArmor() {
        return armor == null ? Armor.NONE : armor.armor();
    }

    int ac(int unarmored, int dexterity) {
        int agility = switch (weightOfArmor()) {
            case HEAVY -> 0;
            case MEDIUM -> Math.min(MEDIUM_ARMOR_DEXTERITY, dexterity);
            default -> dexterity;
        };
        int body = armor == null
                ? Math.max(unarmored, 10 + dexterity)
                : armor.ac() + armor.bonus() + enchantment(Item.Enchanted.ARMOR, armor) + agility;
        return body + (shield == null ? 0 : shield.ac() + shield.bonus());
    }
}
