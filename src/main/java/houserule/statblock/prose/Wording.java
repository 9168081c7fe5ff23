package houserule.statblock.prose;

import houserule.game.sheet.CreatureType;
import houserule.game.sheet.DamageType;
import houserule.input.Names;
import houserule.input.Numbers;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The phrases that all stat blocks are made of. Every repetition in them is bounded, so no text can stall a match. */
public final class Wording {
    public static final String ABILITY =
            "(?:strength|dexterity|constitution|intelligence|wisdom|charisma|str|dex|con|int|wis|cha)";
    public static final String SIZE = "(?:tiny|small|medium|large|huge|gargantuan)";
    public static final String DAMAGE_TYPE = oneOf(DamageType.values());
    public static final String CREATURE_TYPE = oneOf(CreatureType.values());
    public static final String CONDITION = "(?:blinded|charmed|deafened|frightened|grappled|incapacitated|invisible"
            + "|paralyzed|petrified|poisoned|prone|restrained|stunned|unconscious)";

    static final String DICE = "\\d{0,4} ?d ?\\d{1,4}(?: ?[+-] ?\\d{1,4}(?:d\\d{1,4})?){0,5}";
    /** {@code 7 (2d6)}, {@code 2d6 (7)}, {@code 2d6} or {@code 7}. */
    static final String AMOUNT = "(?:(?:\\d{1,5} ?)?\\( ?" + DICE + " ?\\)|" + DICE + "(?: ?\\(\\d{1,5}\\))?|\\d{1,5})";

    public static final String DAMAGE = AMOUNT + " ?(?:(?:magical )?" + DAMAGE_TYPE + "(?: damage)?|damage)";
    /** The creature whose block it is, by whatever noun or name. */
    static final String USER = "(?:the )?[\\p{L}'-]{1,30}(?: [\\p{L}'-]{1,30}){0,3}?";

    private static final Pattern ROLLED = Pattern.compile(DICE);
    private static final Pattern FEET = pattern("(?<=\\d)[ -]?(?:feet|foot|ft(?: ?\\.)?)(?![a-z])");
    private static final Pattern ENDS_IN_FEET =
            Pattern.compile("(?<=\\d ?(?:ft ?|feet))\\.(?= (?!(?:Hit|Cone|Line|Cube|Sphere|Radius)\\b)\\p{Lu})");
    private static final Pattern SENTENCE_END = Pattern.compile("(?<=[.!]) (?=[\\p{Lu}(])|(?<=[a-z]{3}\\.)(?=\\p{Lu})");
    private static final List<String> NUMBERS =
            List.of("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve");

    static final String COUNT = "(?:" + String.join("|", NUMBERS) + "|an?|\\d{1,2})";

    private Wording() {}

    public static Pattern pattern(String regex) {
        return Pattern.compile(regex, Pattern.CASE_INSENSITIVE);
    }

    private static String oneOf(Enum<?>[] words) {
        return Arrays.stream(words).map(Names::key).collect(Collectors.joining("|", "(?:", ")"));
    }

    public static String lower(String text) {
        return text.toLowerCase(Locale.ROOT);
    }

    /** The first group of the first match, or the whole match if the pattern has no group. */
    public static Optional<String> first(Pattern pattern, String text) {
        return all(pattern, text).findFirst();
    }

    public static Stream<String> all(Pattern pattern, String text) {
        return pattern.matcher(text).results().map(found -> found.group(Math.min(1, found.groupCount())));
    }

    /** The text on one line, with every distance written as {@code 30 ft}, so that a full stop ends a sentence. */
    public static String even(String text) {
        String stopped = ENDS_IN_FEET.matcher(Numbers.plain(text)).replaceAll("..");
        return FEET.matcher(stopped)
                .replaceAll(" ft")
                .replace("..", ".")
                .replace(" .", ".")
                .replace(" ,", ",");
    }

    static List<String> sentences(String even) {
        return SENTENCE_END.splitAsStream(even).filter(s -> !s.isBlank()).toList();
    }

    public static int count(String word) {
        return Character.isDigit(word.charAt(0))
                ? Integer.parseInt(word)
                : Math.max(1, NUMBERS.indexOf(lower(word)) + 1);
    }

    /** The dice of an amount, or its number if it has none. */
    static String dice(String amount) {
        return first(ROLLED, lower(amount)).orElse(amount).replace(" ", "");
    }

    public static String ability(String word) {
        return lower(word).substring(0, 3);
    }

    private static final Pattern DAMAGE_PART =
            pattern("(" + AMOUNT + ") ?(?:(?:magical )?(" + DAMAGE_TYPE + ")|damage)");

    /** All the damage in a phrase, as a sheet spells it. */
    public static String damage(String phrase) {
        return DAMAGE_PART
                .matcher(phrase)
                .results()
                .map(part -> dice(part.group(1)) + (part.group(2) == null ? "" : " " + lower(part.group(2))))
                .collect(Collectors.joining(" + "));
    }
}
