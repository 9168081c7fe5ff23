package houserule.statblock.prose;

import com.fasterxml.jackson.databind.JsonNode;
import houserule.input.Shipped;
import houserule.input.Yaml;
import houserule.statblock.format.JsonTrees;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Words that only say how something looks. They are those of compendium/import/words.yaml, and an ability's own name. */
public final class Color {
    private static final JsonNode LISTS = JsonTrees.of(Yaml.read(Shipped.path("compendium/import/words.yaml")));
    private static final Set<String> LINKS = list("links");
    private static final Set<String> LOOKS = list("color");
    private static final Set<String> LORE = list("lore");
    private static final Pattern WORD = Pattern.compile("\\p{L}+(?:'t)?|\\d+|'s");
    private static final Pattern TOKEN = Pattern.compile("[^\\s,.]+|,");
    private static final List<String> ENDINGS = List.of("", "s", "es", "d", "ed", "ing", "ly", "y", "ingly", "ally");

    /** It says when, where or against whom, unless it leads to a shape, which has been struck out. */
    private static final Pattern CIRCUMSTANCE = Wording.pattern(
            "\\b(?:(?:in|at|on)\\b(?! *(?:$|[.,]|(?:an?|its|his|her|all directions|the ground|the air)\\b))|under|near|above|below|beside|for|against"
                    + "|outside|inside|without|upon|among|atop|where|whose|who|because|so|but|though|although|since|should|whilst|alone|sometimes)\\b");

    /** In characters: about two words. */
    private static final int NEAR = 16;

    private Color() {}

    private static Set<String> list(String name) {
        return Set.copyOf(List.of(LISTS.path(name).asText().strip().split("\\s+", -1)));
    }

    /** Whether each word is known to be color. */
    public static boolean isKnown(String words, String name) {
        return isLikely(words) && all(words, word -> LINKS.contains(word) || isName(word, name));
    }

    /** The same, but a known thing may have any word or two before it to describe it, as in "spits swamp water". */
    static boolean describes(String words, String name) {
        List<String> all = Wording.all(TOKEN, Wording.lower(words)).toList();
        return isLikely(words)
                && IntStream.range(0, all.size())
                        .allMatch(at -> isKnown(all.get(at), name)
                                || LINKS.contains(all.get(at))
                                || (at > 0
                                        && !all.get(at - 1).matches(Self.MARK + "|it|can|then|to|,")
                                        && !all.subList(0, at).contains("and")
                                        && isModifier(all, at, name)));
    }

    private static boolean isModifier(List<String> words, int at, String name) {
        return at + 1 < words.size()
                && words.get(at).matches("[a-z]{1,20}(?<!ly)")
                && (isName(words.get(at + 1), name)
                        || (at + 2 < words.size()
                                && isName(words.get(at + 2), name)
                                && words.get(at + 1).matches("[a-z]{4,20}(?<!ly)|,")
                                && !LINKS.contains(words.get(at + 1))));
    }

    /** Whether the words could be color, for all that can be told of those that aren't known. */
    static boolean isLikely(String words) {
        return Wording.hasNoTerm(words.replaceAll("(?i)\\ball directions", ""))
                && !CIRCUMSTANCE.matcher(words).find();
    }

    /** Whether the words are all such as tell of life outside a fight. */
    public static boolean isLore(String words) {
        return all(
                words, word -> LINKS.contains(word) || isIn(LORE, word) || isIn(LOOKS, word) || word.matches("\\d+"));
    }

    private static boolean all(String words, Predicate<String> known) {
        return Wording.all(WORD, Wording.lower(words)).allMatch(word -> word.equals("'s") || known.test(word));
    }

    private static boolean isName(String word, String name) {
        return isIn(LOOKS, word) || isIn(Wording.all(WORD, Wording.lower(name)).collect(Collectors.toSet()), word);
    }

    private static boolean isIn(Set<String> stems, String word) {
        return ENDINGS.stream()
                .filter(word::endsWith)
                .map(ending -> word.substring(0, word.length() - ending.length()))
                .anyMatch(stem -> stems.contains(stem)
                        || (stem.length() < word.length()
                                && Stream.of(
                                                stem + "e",
                                                stem.replaceFirst("i$", "y"),
                                                stem.replaceFirst("(.)\\1$", "$1"))
                                        .anyMatch(stems::contains)));
    }

    /**
     * Whether a match has taken only known words for a {@link Wording#NOUN}. A word was so taken if the pattern doesn't
     * spell it, and nonsense in its place matches as well.
     */
    public static boolean namesOnly(Matcher found, String text, String name) {
        if (!found.pattern().pattern().contains(Wording.NOUN)) {
            return true;
        }
        String spelled = found.pattern().pattern().replace(Wording.NOUN, "");
        return WORD.matcher(text)
                .region(found.start(), found.end())
                .results()
                .filter(word -> !word.group().equals("'s") && !isName(Wording.lower(word.group()), name))
                // "Any newt's" and "of all newts" name a kind, and whichever it is they take in the most.
                .filter(word -> !text.substring(0, word.start()).matches("(?s).*(?:immune to any|of all) "))
                .filter(word -> !Pattern.compile(
                                "\\b" + Wording.lower(word.group()).replaceFirst("s$", "") + "s?\\b")
                        .matcher(spelled)
                        .find())
                .filter(word -> text.substring(Math.max(0, word.start() - NEAR), word.start())
                                .contains(" and ")
                        || !isModifier(
                                Wording.all(TOKEN, Wording.lower(text.substring(word.start(), found.end())))
                                        .limit(2)
                                        .toList(),
                                0,
                                name))
                .noneMatch(word -> found.pattern()
                        .matcher(text.substring(0, word.start())
                                + "z".repeat(word.group().length())
                                + text.substring(word.end()))
                        .region(found.start(), found.end())
                        .useTransparentBounds(true)
                        .matches());
    }
}
