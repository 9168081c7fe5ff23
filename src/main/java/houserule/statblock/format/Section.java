package houserule.statblock.format;

import houserule.input.Names;
import java.util.Arrays;
import java.util.Optional;
import java.util.regex.Pattern;

/** The heading that a paragraph of a stat block stands under. */
public enum Section {
    TRAITS,
    ACTIONS,
    BONUS_ACTIONS,
    REACTIONS,
    LEGENDARY_ACTIONS,
    MYTHIC_ACTIONS,
    /** Lair actions, regional effects and the like, which aren't played. */
    OTHER;

    private static final Pattern UNPLAYED = Pattern.compile("(?:lair|villain|epic|paragon)-actions?|regional-effects");

    static Optional<Section> headed(String heading) {
        String key = Names.key(heading).replaceFirst("[:.]$", "").replaceFirst("-\\(.*", "");
        if (key.matches("(?:special-)?(?:traits|abilities|features)")) {
            return Optional.of(TRAITS);
        } else if (key.equals("attacks")) {
            return Optional.of(ACTIONS);
        } else if (UNPLAYED.matcher(key).matches()) {
            return Optional.of(OTHER);
        }
        return Arrays.stream(values())
                .filter(section -> section != OTHER)
                .filter(section ->
                        Names.key(section).equals(key) || Names.key(section).equals(key + "s"))
                .findFirst();
    }
}
