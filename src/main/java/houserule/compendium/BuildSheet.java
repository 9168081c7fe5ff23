package houserule.compendium;

import static houserule.input.NameKind.LOOKED_UP;

import houserule.input.Key;
import houserule.input.Naming;
import houserule.input.Node;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The keys that a creature with a class may have, besides those of any creature. */
public record BuildSheet(
        @Key("A build's subclass, by its full or short name, or none. Default: the SRD's.")
        Node.@Nullable @Naming(LOOKED_UP) Word subclass,

        @Key(
                "A build's classes, the one that it began in first: [{class: paladin, level: 6}, {class: warlock, level: 1}].")
        List<InClass> classes,

        @Key("A build's background, in an edition where that gives scores and a feat. Default: its class's usual one.")
        Node.@Nullable @Naming(LOOKED_UP) Word background,

        @Key("A build's picks within its classes: {maneuvers: [riposte], pact: blade, beast_forms: [dire wolf]}.")
        Node.@Nullable Fields choices,

        @Key("A build's weapons, in place of its own: \"+1 longsword\", or {item: longsword, extra_damage: 1d6 fire}.")
        @Nullable
        List<Node> weapons,

        @Key("More things that a build has, such as a ring of protection.")
        List<Node> gear,

        @Key(
                value = "With typical, a build also has the magic items that are usual for its class and level.",
                otherwise = "none")
        MagicItems magicItems,

        @Key("Feats that a build has too: features or traits, by name.")
        List<Node> feats,

        @Key("A build's fighting styles, in place of its own.") @Nullable
        List<Node.@Naming(LOOKED_UP) Word> styles,

        @Key("Creature keys whose lists add to a build's own: {spells: [haste]}.")
        Node.@Nullable Fields add,

        @Key("Traits, actions, spells or effects that a build doesn't have.")
        List<Node.@Naming(LOOKED_UP) Word> without,

        @Key("Written scores, or hp, that still rise with its levels as the class's own would. A saved party has this.")
        List<Growing> grows,

        Node.Fields overrides) {
    /** Some levels in one class. */
    public record InClass(
            @Key(value = "The class.", name = "class", alone = true)
            Node.@Naming(LOOKED_UP) Word name,

            @Key(value = "Its levels in that class.", otherwise = "1", min = 1, max = 30)
            int level,

            @Key("Its subclass there.") Node.@Nullable @Naming(LOOKED_UP) Word subclass,

            @Key("The spells that it has from this class, in place of the class's own.") @Nullable
            List<Node.@Naming(LOOKED_UP) Word> spells) {

        InClass at(int otherLevel) {
            return new InClass(name, otherLevel, subclass, spells);
        }

        InClass in(Node.@Nullable Word otherSubclass) {
            return new InClass(name, level, otherSubclass, spells);
        }

        Node written() {
            Node.Fields keys =
                    Node.Fields.empty(name.place()).with("class", name).with("level", String.valueOf(level));
            keys = subclass == null ? keys : keys.with("subclass", subclass);
            return spells == null ? keys : keys.with("spells", new Node.Items(List.copyOf(spells), name.place()));
        }
    }

    public enum MagicItems {
        NONE,
        TYPICAL
    }

    public enum Growing {
        HP,
        STR,
        DEX,
        CON,
        INT,
        WIS,
        CHA
    }
}
