package houserule.compendium;

import houserule.game.sheet.Armor;
import houserule.game.sheet.Size;
import houserule.input.BadInput;
import houserule.input.Binder;
import houserule.input.Node;
import java.util.ArrayList;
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
        Node armor = layers.take("armor");
        Node shield = layers.take("shield");
        List<Item> weapons = wielded(own, carried, gear);
        boolean paired = isPair(weapons, pairsAny(layers.pile()));
        layers.take("pairs_any_weapons");
        boolean handsFull = paired || (!weapons.isEmpty() && weapons.get(0).is(Item.Tag.TWO_HANDED));
        List<Item> others = new ArrayList<>(carried.stream()
                .filter(item -> !item.isMagic() || (item.damage() == null && item.worn() == null))
                .toList());
        Node writtenShield = asked.overrides().get("shield");
        if (handsFull && writtenShield == null) {
            carried.stream()
                    .filter(Equipment::isMagicShield)
                    .forEach(slung -> sling(slung, weapons.get(0), others, layers));
        }
        Item onArm = handsFull && writtenShield == null
                ? null
                : worn(writtenShield == null ? shield : writtenShield, true, carried, gear);
        Stream<Item> counted =
                Consumables.unspent(asked.overrides(), gear, MergedLayers.listOf(layers.pile(), "actions")).stream()
                        .filter(item -> others.stream()
                                .noneMatch(other ->
                                        other.name().key().equals(item.name().key())));
        Equipment kit = new Equipment(
                onArm == null
                                || writtenShield != null
                                || own.isEmpty()
                                || weapons.get(0).equals(own.get(0))
                        ? weapons
                        : weapons.stream()
                                .filter(item -> !item.is(Item.Tag.TWO_HANDED) || item.is(Item.Tag.RANGED))
                                .toList(),
                worn(Optional.ofNullable(asked.overrides().get("armor")).orElse(armor), false, carried, gear),
                onArm,
                Stream.concat(others.stream(), counted).toList(),
                paired);
        return asked.magicItems() == BuildSheet.MagicItems.TYPICAL
                ? TypicalItems.addTo(kit, asked.overrides(), layers, gear)
                : kit;
    }

    /** A magic weapon among its gear is there to be used, so it comes before the hero's own. */
    private static List<Item> wielded(List<Item> own, List<Item> carried, Catalog gear) {
        List<Item> magic = carried.stream()
                .filter(item -> item.isMagic() && item.damage() != null)
                .toList();
        Stream<Item> shapes = Stream.concat(own.stream(), carried.stream())
                .flatMap(item -> item.shapes().stream())
                .map(shape -> weapon(shape, gear));
        return Stream.of(
                        magic.stream().filter(item -> !item.spare()),
                        own.stream(),
                        magic.stream().filter(Item::spare),
                        shapes)
                .flatMap(items -> items)
                .toList();
    }

    private static boolean isMagicShield(Item item) {
        return item.isMagic() && item.worn() != null && item.is(Item.Tag.OFF_HAND);
    }

    /** A shield for which there is no hand is of use only if it has an action of its own. */
    private static void sling(Item shield, Item weapon, List<Item> others, MergedLayers layers) {
        if (shield.gives() != null && shield.gives().get("actions") != null) {
            others.add(shield);
        } else {
            layers.add(Node.Fields.empty(shield.name().place())
                    .with(
                            "not_simulated",
                            shield.name().text() + " (no hand is free for it beside the "
                                    + weapon.name().text() + "; give a one-handed weapon under \"weapons\")"));
        }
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

    /** Those that have all that they need beside them. */
    List<Item> working() {
        List<Item> all = all();
        return all.stream()
                .filter(item ->
                        item.beside().stream().allMatch(sort -> all.stream().anyMatch(other -> other.isA(sort))))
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
