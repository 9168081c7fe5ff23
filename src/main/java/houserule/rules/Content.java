package houserule.rules;

import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The names that the compendium and a scenario hold, as keys, against which those in rule files are checked.
 *
 * @param conditions those that are made outside the rule files
 * @param traits all that any creature could have, or null to leave trait names unchecked
 * @param spells all that exist, or null to leave spell names unchecked
 */
public record Content(
        Set<String> conditions,
        @Nullable Set<String> traits,
        @Nullable Set<String> spells) {}
