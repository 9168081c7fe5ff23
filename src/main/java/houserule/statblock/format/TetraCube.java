package houserule.statblock.format;

import static houserule.statblock.format.JsonTrees.text;

import com.fasterxml.jackson.databind.JsonNode;
import houserule.dice.Dice;
import houserule.game.sheet.Ability;
import houserule.input.Names;
import houserule.input.Place;
import houserule.input.Shipped;
import houserule.input.Yaml;
import houserule.statblock.prose.Markup;
import houserule.statblock.prose.Wording;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A {@code .monster} file of Tetra-cube's generator. It keeps what was typed into the form, so the totals are worked out here. */
final class TetraCube {
    private static final JsonNode ARMORS = JsonTrees.of(Yaml.read(Shipped.path("compendium/import/tetra-cube.yaml")));
    private static final Map<String, Integer> HIT_DICE =
            Map.of("tiny", 4, "small", 6, "medium", 8, "large", 10, "huge", 12, "gargantuan", 20);
    private static final Pattern NAME = Wording.pattern("\\[MON(S?)]");
    private static final Pattern SUM = Wording.pattern(
            "\\[(?=\\w) ?(str|dex|con|int|wis|cha)? ?(atk|save|\\d{0,3}d\\d{1,3})? ?(?:([+-]) ?(\\d{1,3}))? ?]");

    private final JsonNode tree;
    private final RawStatBlock block;
    private final String challenge;
    private final int proficiency;

    private TetraCube(JsonNode tree, RawStatBlock block) {
        this.tree = tree;
        this.block = block;
        boolean custom = text(tree, "cr").equals("*");
        challenge = text(tree, custom ? "customCr" : "cr");
        proficiency = custom
                ? tree.path("customProf").asInt(2)
                : CharacterDetails.proficiency(tree.path("cr").asDouble());
    }

    static boolean wrote(JsonNode tree) {
        return tree.has("strPoints");
    }

    static RawStatBlock read(JsonNode tree, Place place) {
        RawStatBlock block = new RawStatBlock(text(tree, "name"), place);
        TetraCube monster = new TetraCube(tree, block);
        monster.header();
        monster.paragraphs();
        return block;
    }

    private int modifier(String ability) {
        return Ability.modifier(tree.path(Wording.lower(ability) + "Points").asInt(10));
    }

    private void header() {
        block.add(
                HeaderLine.KIND,
                text(tree, "size") + " " + text(tree, "type")
                        + text(tree, "tag").replaceFirst(".+", " ($0)"));
        block.add(HeaderLine.ARMOR_CLASS, armorClass());
        block.add(HeaderLine.HIT_POINTS, hitPoints());
        if (tree.path("customSpeed").asBoolean()) {
            block.add(HeaderLine.SPEED, text(tree, "speedDesc"));
        } else {
            block.add(HeaderLine.SPEED, tree.path("speed").asInt() + " ft.");
            List.of("burrow", "climb", "fly", "swim").forEach(way -> distance(HeaderLine.SPEED, way, way + "Speed"));
            block.add(
                    HeaderLine.SPEED,
                    tree.path("hover").asBoolean() && tree.path("flySpeed").asInt() > 0 ? "(hover)" : "");
        }
        for (Ability ability : Ability.values()) {
            block.score(ability, tree.path(Names.key(ability) + "Points"));
        }
        tree.path("sthrows")
                .forEach(save ->
                        block.add(HeaderLine.SAVES, text(save) + " " + (modifier(text(save)) + proficiency) + ","));
        for (JsonNode skill : tree.path("skills")) {
            int times = text(skill, "note").contains("ex") ? 2 : 1;
            block.add(
                    HeaderLine.SKILLS, text(skill) + " " + (modifier(text(skill, "stat")) + times * proficiency) + ",");
        }
        for (String list : List.of("damagetypes", "specialdamage")) {
            for (JsonNode defense : tree.path(list)) {
                String type = text(defense, "type");
                block.add(
                        type.equals("v")
                                ? HeaderLine.VULNERABILITIES
                                : type.equals("r") ? HeaderLine.RESISTANCES : HeaderLine.IMMUNITIES,
                        text(defense) + ";");
            }
        }
        block.add(HeaderLine.CONDITION_IMMUNITIES, text(tree, "conditions"));
        distance(HeaderLine.SENSES, "blindsight", "blindsight");
        block.add(
                HeaderLine.SENSES,
                tree.path("blind").asBoolean() && tree.path("blindsight").asInt() > 0
                        ? "(blind beyond this radius)"
                        : "");
        List.of("darkvision", "tremorsense", "truesight").forEach(sense -> distance(HeaderLine.SENSES, sense, sense));
        block.add(HeaderLine.CHALLENGE, challenge);
    }

    /** The file keeps a stale "hpText" beside its dice, so dice that can't be worked out give nothing. */
    private String hitPoints() {
        if (tree.path("customHP").asBoolean() || !tree.has("hitDice")) {
            return text(tree, "hpText");
        }
        int dice = tree.path("hitDice").asInt();
        Integer sides =
                HIT_DICE.get(Wording.lower(Markup.plain(text(tree, "size"))).replaceAll("\\W", ""));
        return dice < 1 || sides == null ? "" : rolled(dice + "d" + sides, dice * modifier("con"));
    }

    private void distance(HeaderLine line, String label, String field) {
        int feet = tree.path(field).asInt();
        block.add(line, feet > 0 ? (block.line(line).isEmpty() ? "" : ", ") + label + " " + feet + " ft." : "");
    }

    private String armorClass() {
        String name = text(tree, "armorName");
        if (name.equals("other")) {
            return text(tree, "otherArmorDesc");
        }
        JsonNode armor = ARMORS.path(name);
        int mostDex = armor.path("most_dex").asInt(Integer.MAX_VALUE);
        int shield = tree.path("shieldBonus").asInt();
        int total = armor.path("ac").asInt(10)
                + (mostDex == 0 ? 0 : Math.min(mostDex, modifier("dex")))
                + (name.equals("natural armor") ? tree.path("natArmorBonus").asInt() : 0)
                + shield;
        String worn = name.equals("mage armor") ? (total + 3) + " with mage armor" : name.replace("none", "");
        return total
                + (worn + (shield > 0 ? ", shield" : ""))
                        .replaceFirst("^, ", "")
                        .replaceFirst(".+", " ($0)");
    }

    private void paragraphs() {
        list("abilities", Section.TRAITS);
        list("actions", Section.ACTIONS);
        list("bonusActions", Section.BONUS_ACTIONS);
        list("reactions", Section.REACTIONS);
        // The lists stay in the file when their boxes are unticked.
        if (tree.path("isLegendary").asBoolean()) {
            block.add(Section.LEGENDARY_ACTIONS, "", printed(text(tree, "legendariesDescription")));
            list("legendaries", Section.LEGENDARY_ACTIONS);
            if (tree.path("isMythic").asBoolean()) {
                block.add(Section.MYTHIC_ACTIONS, "", printed(text(tree, "mythicDescription")));
                list("mythics", Section.MYTHIC_ACTIONS);
            }
            if (tree.path("isLair").asBoolean()) {
                list("lairs", Section.OTHER);
            }
        }
    }

    private void list(String field, Section section) {
        tree.path(field).forEach(each -> block.add(section, text(each), printed(text(each, "desc"))));
    }

    /** Text as the generator shows it, with [MON], [STR ATK], [CON SAVE] and [STR 2D6] filled in. */
    private String printed(String text) {
        String one = text(tree, "shortName").isEmpty() ? Wording.lower(block.name()) : text(tree, "shortName");
        String many = text(tree, "pluralName").isEmpty() ? one + "s" : text(tree, "pluralName");
        String named = NAME.matcher(text)
                .replaceAll(tag -> Matcher.quoteReplacement(tag.group(1).isEmpty() ? one : many));
        return SUM.matcher(named).replaceAll(this::sum).replaceAll("(?m)^ ?>", "");
    }

    private String sum(MatchResult tag) {
        int bonus = (tag.group(1) == null ? 0 : modifier(tag.group(1)))
                + (tag.group(3) == null ? 0 : Integer.parseInt(tag.group(3) + tag.group(4)));
        String kind = Wording.lower(Objects.requireNonNullElse(tag.group(2), ""));
        return switch (kind) {
            case "" -> "%+d".formatted(bonus);
            case "atk" -> "%+d".formatted(bonus + proficiency);
            case "save" -> String.valueOf(8 + bonus + proficiency);
            default -> rolled(kind, bonus);
        };
    }

    /** As in "7 (2d4+2)". */
    static String rolled(String dice, int bonus) {
        Dice whole = Dice.parse(dice).plus(bonus);
        return Math.max(1, (int) whole.average()) + " (" + whole + ")";
    }
}
