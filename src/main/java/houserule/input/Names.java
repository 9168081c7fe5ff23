package houserule.input;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.ToIntFunction;
import java.util.regex.Pattern;
import org.apache.commons.text.similarity.LevenshteinDistance;
import org.jspecify.annotations.Nullable;

/** Names and keywords, compared the way that people mean them. */
public final class Names {
    private static final Pattern SEPARATORS = Pattern.compile("[\\s\\p{Z}_\\p{Pd}]+");
    private static final Pattern SILENT = Pattern.compile("['\"‘’“”\\p{Cf}]");
    private static final Pattern PUNCTUATION = Pattern.compile("[^\\p{L}\\p{N}]");
    private static final Pattern HUMP = Pattern.compile("(?<=[a-z0-9])(?=[A-Z])");
    private static final int MOST_LISTED = 14;

    /** The same few names are asked for millions of times. Threads share this freely: a lost entry is only made again. */
    private static final @Nullable Keyed[] RECENT = new Keyed[1 << 14];

    private record Keyed(String name, String key) {}

    private Names() {}

    /** The one spelling of a name: {@code Healer's Kit} and {@code healers_kit} are both {@code healers-kit}. */
    public static String key(String name) {
        int slot = name.hashCode() & (RECENT.length - 1);
        Keyed known = RECENT[slot];
        if (known == null || !known.name.equals(name)) {
            // Interned, they are the very strings that rules hold, and compare at a glance.
            known = new Keyed(name.intern(), makeKey(name).intern());
            RECENT[slot] = known;
        }
        return known.key;
    }

    private static String makeKey(String name) {
        if (isPlainAscii(name)) {
            return name.toLowerCase(Locale.ROOT).replace(' ', '-');
        }
        String plain =
                SILENT.matcher(Normalizer.normalize(name, Normalizer.Form.NFKC)).replaceAll("");
        return SEPARATORS.matcher(plain.strip()).replaceAll("-").toLowerCase(Locale.ROOT);
    }

    /** Letters, digits and colons, with one space or hyphen between words: what rules put together in every fight. */
    private static boolean isPlainAscii(String name) {
        boolean afterGap = true;
        for (int i = 0; i < name.length(); i++) {
            char c = name.charAt(i);
            boolean gap = c == ' ' || c == '-';
            if (gap ? afterGap : c > 'z' || (c != ':' && !Character.isLetterOrDigit(c))) {
                return false;
            }
            afterGap = gap;
        }
        return !afterGap;
    }

    /** A name's letters and digits alone: {@code Fire Bolt} and {@code firebolt} have the same. */
    public static String letters(String name) {
        return PUNCTUATION.matcher(key(name)).replaceAll("");
    }

    public static String key(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    /** A Java name as a YAML key spells it: {@code maxRounds} is {@code max_rounds}. */
    public static String snake(String camel) {
        return HUMP.matcher(camel).replaceAll("_").toLowerCase(Locale.ROOT);
    }

    /** The constant that a user's word names. */
    public static <E extends Enum<?>> E constant(Class<E> type, String word, String what) {
        String key = key(word);
        List<String> known = new ArrayList<>();
        for (E constant : type.getEnumConstants()) {
            String own = key(constant);
            if (own.equals(key) || (constant instanceof Aliased aliased && aliased.isAlso(key))) {
                return constant;
            }
            known.add(own);
        }
        throw new Unreadable(unknown(what, word, known));
    }

    /** The known name that was most likely meant, if any is near. */
    public static Optional<String> closest(String word, Collection<String> known) {
        String key = key(word);
        int best = Math.max(2, key.length() / 3) + 1;
        LevenshteinDistance edits = new LevenshteinDistance(best);
        String closest = null;
        String containing = null;
        for (String candidate : known) {
            String other = key(candidate);
            int distance = edits.apply(key, other);
            if (distance >= 0 && distance < best && distance < Math.max(key.length(), other.length())) {
                best = distance;
                closest = candidate;
            } else if (containing == null
                    && (key.startsWith(other + "-")
                            || (Math.min(key.length(), other.length()) > 2
                                    && (other.contains(key) || key.startsWith(other))))) {
                containing = candidate;
            }
        }
        return Optional.ofNullable(closest != null ? closest : containing);
    }

    /** The known name that a word is a slip of the finger away from. A word that is like no other may be a DM's own. */
    public static Optional<String> mistyped(String word, Collection<String> known) {
        String key = key(word);
        LevenshteinDistance edits = new LevenshteinDistance(key.length() < 6 ? 1 : 2);
        ToIntFunction<String> distance = name -> swapsTwoLetters(key, key(name)) ? 1 : edits.apply(key, key(name));
        return known.stream()
                .filter(name -> distance.applyAsInt(name) >= 0)
                .min(Comparator.comparingInt(distance).thenComparing(Comparator.naturalOrder()))
                .filter(name -> !key(name).equals(key));
    }

    private static boolean swapsTwoLetters(String word, String other) {
        int at = Arrays.mismatch(word.toCharArray(), other.toCharArray());
        return at >= 0
                && at + 1 < word.length()
                && other.equals(word.substring(0, at) + word.charAt(at + 1) + word.charAt(at) + word.substring(at + 2));
    }

    /** A message for a word that is {@link #mistyped}. */
    public static Optional<String> slip(String what, String word, Collection<String> known) {
        return mistyped(word, known).map(meant -> unknown(what, word, List.of(meant)));
    }

    /** A message for a name that isn't known, with the nearest one or, if they are few, all of them. */
    public static String unknown(String what, String word, Collection<String> known) {
        String message = "unknown " + what + " " + quote(word) + ".";
        return closest(word, known)
                .map(near -> message + " Did you mean " + quote(near) + "?")
                .orElseGet(() -> known.isEmpty() || known.size() > MOST_LISTED
                        ? message
                        : message + " Choose from: " + String.join(", ", known) + ".");
    }

    /** A user's value as a message shows it. */
    public static String quote(String value) {
        return "\"" + (value.length() > 60 ? value.substring(0, 60) + "..." : value) + "\"";
    }
}
