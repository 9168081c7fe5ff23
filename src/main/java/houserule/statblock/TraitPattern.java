package houserule.statblock;

import houserule.input.Binder;
import houserule.input.Key;
import houserule.input.Node;
import houserule.input.Shipped;
import houserule.input.Yaml;
import houserule.statblock.format.JsonTrees;
import houserule.statblock.prose.Wording;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One entry of compendium/import/traits.yaml, which says what each key means: how to tell a trait in a stat block. */
record TraitPattern(
        @Key("What it gives.") @Nullable String trait,
        @Key("The paragraph's name.") @Nullable String named,
        @Key("What the text must hold.") List<String> says,

        @Key("The other words that its sentences may have.") @Nullable
        String words,

        @Key("Phrases that its sentences may have.") List<String> allows,
        @Key("Numbers that must be found.") Map<String, Node> needs,
        @Key("Numbers that may be found.") Map<String, Node> may,

        @Key("Where the action that it sets off begins.") @Nullable
        String setsOff,

        @Key("Its sentences may have any word that is no term of the game.")
        boolean color,

        @Key("It is played whatever else the paragraph says.")
        boolean weakness,

        @Key("The uses that its rule allows.") @Nullable String limit,
        @Key("A property of all weapon attacks.") @Nullable String gives,
        @Key("Words that any sentence may have.") @Nullable String common,
        @Key("Traits that a name is not enough for.") List<String> notByName) {
    static final List<TraitPattern> ALL = Yaml.read(Shipped.path("compendium/import/traits.yaml")).asList().stream()
            .map(entry -> Binder.read(entry, TraitPattern.class))
            .toList();
    private static final Set<String> COMMON =
            ALL.stream().flatMap(sign -> split(sign.common)).collect(Collectors.toUnmodifiableSet());
    private static final Map<String, Pattern> COMPILED = new ConcurrentHashMap<>();

    /** Whether a character's feature is played by the rule of its name. */
    static boolean needsOnlyItsName(String key, KnownContent known) {
        return known.hasTrait(key)
                && ALL.stream()
                        .noneMatch(sign ->
                                sign.notByName.contains(key) || (key.equals(sign.trait) && !sign.needs.isEmpty()));
    }

    static Pattern compiled(String regex) {
        return COMPILED.computeIfAbsent(
                regex,
                written -> Wording.pattern(written.replace("DAMAGE", Wording.DAMAGE)
                        .replace("TYPES", "TYPE(?:(?: damage)?(?:,? or|,? and|,) TYPE){0,5}")
                        .replace("TYPE", Wording.DAMAGE_TYPE)
                        .replace("NOUN", Wording.NOUN)));
    }

    static String regex(Node written) {
        return JsonTrees.of(written).asText();
    }

    private static Stream<String> split(@Nullable String words) {
        return words == null ? Stream.empty() : Stream.of(words.split(" ", -1));
    }

    /** The phrases without which it isn't this trait. */
    Stream<Pattern> required() {
        return Stream.concat(says.stream(), needs.values().stream().map(TraitPattern::regex))
                .map(TraitPattern::compiled);
    }

    boolean fits(String key, String text) {
        return (named == null ? !says.isEmpty() : compiled(named).matcher(key).matches())
                && required().allMatch(phrase -> phrase.matcher(text).find());
    }

    /** Whether these entries account for every word of a sentence. */
    static boolean cover(List<TraitPattern> signs, String sentence) {
        char[] left = sentence.toCharArray();
        signs.stream()
                .flatMap(sign -> Stream.concat(
                        sign.required(),
                        Stream.concat(
                                        sign.allows.stream(),
                                        sign.may.values().stream().map(TraitPattern::regex))
                                .map(TraitPattern::compiled)))
                .flatMap(phrase -> phrase.matcher(sentence).results())
                .forEach(found -> Arrays.fill(left, found.start(), found.end(), ' '));
        Set<String> own = signs.stream().flatMap(sign -> split(sign.words)).collect(Collectors.toSet());
        // Color is allowed only beside the phrase that it colors.
        boolean color = signs.stream()
                        .anyMatch(sign -> sign.color
                                && sign.required()
                                        .anyMatch(phrase ->
                                                phrase.matcher(sentence).find()))
                && signs.stream().allMatch(sign -> sign.color);
        return !signs.isEmpty()
                && Stream.of(new String(left).split("[^\\p{L}\\d'+]", -1))
                        .allMatch(word -> word.matches("s?")
                                || (color && Wording.isColor(word))
                                || Stream.of(word, word.replaceFirst("'?s$", ""))
                                        .anyMatch(form -> own.contains(form) || COMMON.contains(form)));
    }
}
