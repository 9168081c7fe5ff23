package houserule.statblock.format;

import static houserule.statblock.format.JsonTrees.either;
import static houserule.statblock.format.JsonTrees.pairs;
import static houserule.statblock.format.JsonTrees.text;

import com.fasterxml.jackson.databind.JsonNode;
import houserule.game.sheet.Ability;
import houserule.input.Place;
import houserule.statblock.prose.Markup;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.text.WordUtils;

/** The YAML of Obsidian's Fantasy Statblocks plugin. */
public final class FantasyStatblocks {
    private static final List<String> OWN_KEYS = List.of(
            "stats",
            "hit_dice",
            "skillsaves",
            "layout",
            "extends",
            "alignment",
            "senses",
            "languages",
            "statblock",
            "actions+",
            "traits+");
    private static final Map<String, Section> SECTIONS = Map.of(
            "traits",
            Section.TRAITS,
            "actions",
            Section.ACTIONS,
            "bonus_actions",
            Section.BONUS_ACTIONS,
            "reactions",
            Section.REACTIONS,
            "mythic_actions",
            Section.MYTHIC_ACTIONS,
            "legendary_actions",
            Section.LEGENDARY_ACTIONS);

    /** The keys that are read, and those that only dress the block or file the note. */
    private static final Pattern READ_OR_IDLE = Pattern.compile(
            "name|monster|creature|extends|size|(?:sub)?type|ac(?:_class)?|hp|hit_dice|speed|modifier|initiative|stats|saves"
                    + "|skill(?:save)?s|damage_(?:vulnerabilities|resistances|immunities)|condition_immunities|senses|gear|cr"
                    + "|legendary_description|spells|alignment|languages|layout|statblock|image|source|description|bestiary"
                    + "|dice|render|export|column.*|forceColumns|tags|aliases|cssclass.*|obsidianUIMode|environment|xp");

    private FantasyStatblocks() {}

    static boolean wrote(JsonNode tree) {
        return (OWN_KEYS.stream().anyMatch(tree::has)
                        || SECTIONS.keySet().stream()
                                .anyMatch(key -> tree.path(key).path(0).has("desc")))
                && !tree.has("attacks")
                && Stream.of("name", "monster", "extends").anyMatch(tree::has);
    }

    public static RawStatBlock read(JsonNode tree, Place place) {
        String monster = tree.size() == 1
                ? text(tree, "monster", "creature", "extends", "name")
                : text(tree, "monster", "creature", "extends");
        RawStatBlock block = new RawStatBlock(tree.has("name") ? text(tree, "name") : monster, place);
        block.add(HeaderLine.KIND, text(tree, "size") + " " + text(tree, "type") + " " + text(tree, "subtype"));
        block.add(
                HeaderLine.ARMOR_CLASS,
                text(tree, "ac") + (text(tree, "ac_class").isEmpty() ? "" : " (" + text(tree, "ac_class") + ")"));
        block.add(
                HeaderLine.HIT_POINTS,
                text(tree, "hp") + " " + text(tree, "hit_dice").replaceFirst(".+", "($0)"));
        block.add(HeaderLine.SPEED, pairs(tree.path("speed")));
        block.add(HeaderLine.INITIATIVE, text(tree, "modifier", "initiative"));
        for (Ability ability : Ability.values()) {
            block.score(ability, tree.path("stats").path(ability.ordinal()));
        }
        block.add(HeaderLine.SAVES, pairs(tree.path("saves")));
        block.add(HeaderLine.SKILLS, pairs(either(tree, "skillsaves", "skills")));
        Open5e.defenses(tree, block);
        block.add(HeaderLine.SENSES, text(tree, "senses"));
        block.add(HeaderLine.GEAR, text(tree, "gear"));
        block.add(HeaderLine.CHALLENGE, text(tree, "cr"));
        block.add(Section.LEGENDARY_ACTIONS, "", text(tree, "legendary_description"));

        Set<Section> rewritten = EnumSet.noneOf(Section.class);
        List<String> removed = new ArrayList<>();
        for (Map.Entry<String, JsonNode> field : tree.properties()) {
            String key = field.getKey().replaceFirst("[+-]$", "");
            Section section = SECTIONS.get(key);
            if (section != null && field.getKey().endsWith("-")) {
                JsonTrees.items(field.getValue()).forEach(feature -> removed.add(text(feature)));
            } else if (section != null) {
                JsonTrees.items(field.getValue()).forEach(feature -> feature(section, feature, block));
                if (key.equals(field.getKey())) {
                    rewritten.add(section);
                }
            } else if (Section.headed(key).isPresent()
                    && !JsonTrees.items(field.getValue()).isEmpty()) {
                block.add(Section.OTHER, WordUtils.capitalize(key.replace('_', ' ')), pairs(field.getValue()));
            } else if (!READ_OR_IDLE.matcher(key).matches()
                    && !text(field.getValue()).isEmpty()) {
                block.add(Section.OTHER, "The field " + key.replace('_', ' '), "");
            }
        }
        if (!either(tree, "spells").isMissingNode()) {
            block.add(
                    Section.TRAITS,
                    "Spellcasting",
                    JsonTrees.items(tree.path("spells")).stream()
                            .map(FantasyStatblocks::spellLine)
                            .collect(Collectors.joining("\n")));
        }
        if (!monster.isEmpty()) {
            block.basedOn(new RawStatBlock.Base(Markup.plain(monster), rewritten, removed));
        }
        return block;
    }

    /** A feature is a name and a description or, in older notes, a list of the two. */
    private static void feature(Section section, JsonNode feature, RawStatBlock block) {
        if (feature.isArray()) {
            block.add(
                    section,
                    text(feature.path(0)),
                    text(feature).substring(text(feature.path(0)).length()).replaceFirst("^, ", ""));
        } else if (feature.size() == 1 && !feature.has("name") && !feature.has("desc")) {
            feature.properties().forEach(only -> block.add(section, only.getKey(), text(only.getValue())));
        } else {
            block.add(section, text(feature, "name"), feature.isObject() ? text(feature, "desc") : text(feature));
        }
    }

    /** YAML takes {@code At will: light} for a map. */
    private static String spellLine(JsonNode line) {
        return line.isObject()
                ? line.propertyStream()
                        .map(field -> field.getKey() + ": " + text(field.getValue()))
                        .collect(Collectors.joining("\n"))
                : text(line);
    }
}
