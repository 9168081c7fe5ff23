package houserule.statblock.prose;

import com.fasterxml.jackson.databind.JsonNode;
import houserule.input.Shipped;
import houserule.input.Yaml;
import houserule.statblock.format.JsonTrees;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A sentence with its many spellings made one, for phrases that must account for the whole of it. It is in lower case, the
 * creature is "it", and it has no commas and no articles.
 */
public final class Plain {
    private static final JsonNode RULES = JsonTrees.of(Yaml.read(Shipped.path("compendium/import/plain.yaml")));
    private static final List<Map.Entry<Pattern, String>> SAME = RULES.propertyStream()
            .map(rule -> Map.entry(
                    Pattern.compile("(?<![\\w'])(?:" + rule.getKey().replace("ABILITY", Wording.ABILITY) + ")(?!\\w)"),
                    rule.getValue().asText()))
            .toList();
    private static final Pattern JOIN = Pattern.compile(";? (?:(?:and|but) )?");
    private static final Pattern SLOT = Pattern.compile("<([a-z]{2,12})>");
    private static final Map<String, String> SLOTS = Map.of(
            "damage", Wording.DAMAGE + "(?: plus " + Wording.DAMAGE + "){0,3}",
            "types", Wording.DAMAGE_TYPE + "(?:(?: damage)?(?: or| and)? " + Wording.DAMAGE_TYPE + "){0,5}",
            "attack", "[a-z' -]{1,30}?",
            "action", "[a-z' -]{1,30}?",
            "prey",
                    "(?:[a-z]{1,20} ){0,3}(?:creature|" + Wording.CREATURE_TYPE
                            + "s?)(?: (?:is|are) (?:[a-z]{1,20} ){0,3}?[a-z]{1,20})?");

    /** A phrase where it stands in a sentence. */
    public record Found(Pattern phrase, String words, Map<String, String> numbers) {}

    private Plain() {}

    public static String of(String marked) {
        String text = Self.neutral(marked).replaceAll("[,\"!]|\\.(?!\\d)", " ");
        for (Map.Entry<Pattern, String> same : SAME) {
            text = same.getKey().matcher(text.replaceAll(" {2,99}", " ")).replaceAll(same.getValue());
        }
        return text.replaceAll(" {2,99}", " ").strip();
    }

    /** A phrase, in which {@code <dc>} and the like stand for what it gives. It may go without the "it" that it opens with. */
    public static Pattern phrase(String written) {
        int[] slots = {0};
        String regex = SLOT.matcher(written.replaceAll("(^|\\|)it ", "$1(?:it )?"))
                .replaceAll(slot -> Matcher.quoteReplacement(
                        "(?<" + slot.group(1) + slots[0]++ + ">" + SLOTS.getOrDefault(slot.group(1), "\\d{1,4}") + ")"))
                .replace("DAMAGE", Wording.DAMAGE)
                .replace("TYPE", Wording.DAMAGE_TYPE)
                .replace("ABILITY", Wording.ABILITY)
                .replace("SIZE", Wording.SIZE)
                .replace("KIND", Wording.CREATURE_TYPE)
                .replace("NOUN", Wording.NOUN);
        return Pattern.compile("(?:" + regex + ")(?=$|;| (?:and|but|it)\\b)");
    }

    /** The phrases that a plain sentence is made of, end to end; none if a word of it is left over. */
    public static List<Found> tile(String plain, List<Pattern> phrases, String name) {
        return tile(plain.replaceFirst("^and ", ""), 0, phrases, name, new HashSet<>());
    }

    private static List<Found> tile(String plain, int at, List<Pattern> phrases, String name, Set<Integer> failed) {
        for (Pattern phrase : phrases) {
            Matcher said = phrase.matcher(plain).region(at, plain.length());
            if (said.lookingAt() && said.end() > at && Color.namesOnly(said, plain, name)) {
                Matcher join = JOIN.matcher(plain).region(said.end(), plain.length());
                List<Found> rest = join.lookingAt() && failed.add(join.end())
                        ? tile(plain, join.end(), phrases, name, failed)
                        : List.of();
                if (said.end() == plain.length() || !rest.isEmpty()) {
                    return Stream.concat(Stream.of(new Found(phrase, said.group(), numbers(said))), rest.stream())
                            .toList();
                }
            }
        }
        return List.of();
    }

    private static Map<String, String> numbers(Matcher said) {
        Map<String, String> numbers = new LinkedHashMap<>();
        Wording.all(
                        Pattern.compile("\\(\\?<([a-z]{2,12}\\d{1,2})>"),
                        said.pattern().pattern())
                .filter(group -> said.group(group) != null)
                .forEach(group -> numbers.put(group.replaceAll("\\d", ""), said.group(group)));
        return numbers;
    }
}
