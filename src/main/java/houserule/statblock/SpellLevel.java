package houserule.statblock;

import com.fasterxml.jackson.databind.JsonNode;
import houserule.statblock.prose.Wording;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** The level that the brackets after an innate spell ask for: "(level 3 version)", or by what it then does, "(4d10)" or "(5 rays)". */
final class SpellLevel {
    private static final int HIGHEST = 9;
    private static final Pattern NAMED = Wording.pattern(
            "\\((?:(?:cast )?(?:as|at) )?(?:an? )?(?:level ([1-9])|([1-9])(?:st|nd|rd|th)[ -]level)(?: version| spell)?\\)");
    private static final Pattern DICE = Wording.pattern("\\(?(\\d{1,2})(d\\d{1,2})(?: \\w{3,12})?\\)?");
    private static final Pattern SHOTS = Wording.pattern("\\((\\d{1,2}) (?:rays|darts|missiles)\\)");

    private SpellLevel() {}

    static Optional<Integer> of(String remark, JsonNode spell) {
        int lowest = spell.path("level").asInt();
        Matcher said = NAMED.matcher(remark);
        if (lowest == 0) {
            return Optional.empty();
        } else if (said.matches()) {
            return Optional.of(Integer.valueOf(said.group(said.group(1) == null ? 2 : 1)))
                    .filter(level -> level >= lowest);
        } else if (spell.at("/higher/every").asInt(1) > 1) {
            return Optional.empty();
        } else if (said.usePattern(SHOTS).matches()) {
            return reaching(
                    lowest,
                    Integer.parseInt(said.group(1)),
                    spell.path("repeats").asInt(),
                    spell.at("/higher/repeats").asInt());
        } else if (!said.usePattern(DICE).matches()) {
            return Optional.empty();
        }
        String key = spell.has("pool") ? "pool" : "damage";
        return reaching(
                lowest,
                Integer.parseInt(said.group(1)),
                dice(spell.path(key), said.group(2)),
                dice(spell.path("higher").path(key), said.group(2)));
    }

    /** How many dice of this kind it is; 0 if it is anything else. */
    private static int dice(JsonNode written, String die) {
        Matcher dice = DICE.matcher(written.asText());
        return dice.matches() && dice.group(2).equals(die) ? Integer.parseInt(dice.group(1)) : 0;
    }

    private static Optional<Integer> reaching(int lowest, int wanted, int first, int step) {
        return IntStream.rangeClosed(lowest, HIGHEST)
                .filter(level -> first > 0 && first + (level - lowest) * step == wanted)
                .boxed()
                .findFirst();
    }
}
