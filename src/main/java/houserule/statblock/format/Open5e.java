package houserule.statblock.format;

import static houserule.statblock.format.JsonTrees.either;
import static houserule.statblock.format.JsonTrees.pairs;
import static houserule.statblock.format.JsonTrees.text;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import houserule.game.sheet.Ability;
import houserule.game.sheet.Sense;
import houserule.input.Names;
import houserule.input.Place;
import houserule.statblock.prose.Wording;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Open5e's first and second API, and the like-minded D&amp;D 5e API. Their attack fields are unreliable, so only the prose is read. */
final class Open5e {
    private static final Pattern LOST_COMMA = Pattern.compile("(?<=[\\w)])(?:  (?=\\w)|\\n (?=\\p{Ll}))");

    private static final Pattern SENTENCE = Pattern.compile("(?:If|When) (?:an?|the) \\p{Ll}.{1,300}, .{1,300}");

    private Open5e() {}

    static boolean wrote(JsonNode tree) {
        return Stream.of("armor_class", "hit_points", "challenge_rating", "ability_scores")
                .anyMatch(tree::has);
    }

    static RawStatBlock read(JsonNode tree, Place place) {
        RawStatBlock block = new RawStatBlock(text(tree, "name"), place);
        block.add(HeaderLine.KIND, text(tree, "size") + " " + text(tree, "type") + " " + text(tree, "subtype"));
        armorClass(tree, block);

        block.add(
                HeaderLine.HIT_POINTS,
                text(tree, "hit_points") + " " + text(tree, "hit_dice").replaceFirst(".+", "($0)"));
        block.add(HeaderLine.SPEED, pairs(tree.path("speed")).replaceFirst("(?:, )?unit \\w+", ""));
        block.add(HeaderLine.INITIATIVE, text(tree, "initiative_bonus"));
        for (Ability ability : Ability.values()) {
            String key = Names.key(ability.title());
            block.score(ability, either(tree, key, "ability_scores/" + key));
            block.add(
                    HeaderLine.SAVES,
                    text(tree, key + "_save", "saving_throws/" + key).replaceFirst(".+", key + " $0"));
        }
        block.add(HeaderLine.SKILLS, pairs(either(tree, "skills", "skill_bonuses")));
        for (JsonNode trained : tree.path("proficiencies")) {
            String name = text(trained, "proficiency");
            block.add(
                    name.startsWith("Skill") ? HeaderLine.SKILLS : HeaderLine.SAVES,
                    name.replaceFirst(".*: ", "") + " " + text(trained, "value"));
        }
        defenses(tree.has("resistances_and_immunities") ? tree.path("resistances_and_immunities") : tree, block);
        block.add(HeaderLine.SENSES, pairs(tree.path("senses")));
        for (Sense each : Sense.values()) {
            String sense = Names.key(each);
            block.add(HeaderLine.SENSES, text(tree, sense + "_range").replaceFirst("^[1-9].*", sense + " $0"));
        }
        block.add(
                HeaderLine.CHALLENGE,
                text(tree, "challenge_rating", "challenge_rating_text", "challenge_rating_decimal", "cr"));
        block.add(Section.LEGENDARY_ACTIONS, "", text(tree, "legendary_desc"));
        features(either(tree, "special_abilities", "traits"), Section.TRAITS, block);
        for (Section section :
                List.of(Section.ACTIONS, Section.BONUS_ACTIONS, Section.REACTIONS, Section.LEGENDARY_ACTIONS)) {
            features(tree.path(Wording.lower(section.name())), section, block);
        }
        if (text(tree, "document/gamesystem/key").contains("2024")) {
            block.notes().add(RawStatBlock.REVISED);
        }
        return block;
    }

    private static void armorClass(JsonNode tree, RawStatBlock block) {
        JsonNode written = tree.path("armor_class");
        // In a list, a second entry for armor is the first with a shield added.
        int usual = written.at("/1").has("armor") ? 1 : 0;
        JsonNode own = written.path(usual);
        block.add(HeaderLine.ARMOR_CLASS, written.isArray() ? text(own, "value") : text(written));
        block.add(
                HeaderLine.ARMOR_CLASS,
                (text(tree, "armor_desc", "armor_detail") + text(own, "armor")).replaceFirst(".+", "($0)"));
        written.valueStream()
                .skip(usual + 1L)
                .forEach(other -> block.add(
                        HeaderLine.ARMOR_CLASS,
                        "or " + text(other, "value") + " with " + text(other, "spell", "condition", "desc")));
    }

    /** The four lines of defenses, which Fantasy Statblocks names in the same way. */
    static void defenses(JsonNode tree, RawStatBlock block) {
        for (HeaderLine line : List.of(
                HeaderLine.VULNERABILITIES,
                HeaderLine.RESISTANCES,
                HeaderLine.IMMUNITIES,
                HeaderLine.CONDITION_IMMUNITIES)) {
            String key = (line == HeaderLine.CONDITION_IMMUNITIES ? "" : "damage_") + Wording.lower(line.name());
            block.add(
                    line,
                    JsonTrees.items(either(tree, key + "_display", key)).stream()
                            .map(JsonTrees::text)
                            .collect(Collectors.joining("; ")));
        }
    }

    private static void features(JsonNode features, Section usual, RawStatBlock block) {
        List<JsonNode> inOrder = JsonTrees.items(features).stream()
                .sorted(Comparator.comparingInt(
                        feature -> feature.path("order_in_statblock").asInt()))
                .toList();
        for (JsonNode feature : rejoined(inOrder)) {
            Section section = Section.headed(text(feature, "action_type")).orElse(usual);
            String title = text(feature, "name")
                    + limit(either(feature, "usage_limits", "usage"))
                    + text(feature, "limited_to_form").replaceFirst(".+", " ($0)");
            int cost = feature.path("legendary_action_cost").asInt();
            block.add(
                    section,
                    section == Section.LEGENDARY_ACTIONS && cost > 1 ? title + " (Costs " + cost + " Actions)" : title,
                    withCommas(text(feature, "desc")));
        }
    }

    /** A paragraph that goes on with the one before is sometimes served as an ability, with its first sentence for a name. */
    private static List<JsonNode> rejoined(List<JsonNode> features) {
        List<JsonNode> whole = new ArrayList<>();
        for (JsonNode feature : features) {
            String name = text(feature, "name");
            if (SENTENCE.matcher(name).matches()
                    && !whole.isEmpty()
                    && whole.get(whole.size() - 1) instanceof ObjectNode last) {
                whole.set(
                        whole.size() - 1,
                        last.deepCopy()
                                .put("desc", (text(last, "desc") + " " + name + ". " + text(feature, "desc")).strip()));
            } else {
                whole.add(feature);
            }
        }
        return whole;
    }

    /** The first API serves some books with a second space, or a line break, where each comma stood. */
    private static String withCommas(String text) {
        return LOST_COMMA.matcher(text).replaceAll(", ");
    }

    private static String limit(JsonNode usage) {
        String number = text(usage, "param", "times", "min_value");
        return switch (Names.key(text(usage, "type"))) {
            case "" -> "";
            case "recharge", "recharge-on-roll" -> " (Recharge " + number + ")";
            case "per-day" -> " (" + number + "/Day)";
            case "recharge-after-rest" ->
                " (Recharges after a " + (text(usage, "rest_types").equals("long") ? "Long" : "Short") + " Rest)";
            default -> " (" + text(usage, "type") + ")";
        };
    }
}
