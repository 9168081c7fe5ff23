package houserule.statblock.prose;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The sentences that say what being swallowed is like, which the trait {@code swallow} plays. */
final class SwallowProse {
    private static final String VICTIM = "(?:(?:while swallowed )?(?:swallowed )?creature |(?:while swallowed )?it )?";
    private static final List<Pattern> PHRASES = Stream.of(
                    VICTIM
                            + "(?:(?:is no longer grappled(?: but)?|(?:is|has) blinded(?: and)? restrained(?: conditions)?|has total cover (?:against|from) attack (?:and (?:other )?effects )?(?:originating )?(?:from )?outside(?: of)? it"
                            + "|takes <damage> at start of (?:each of )?turn)(?: and)?(?: it)? ?){1,4}(?<! )(?<! and)(?<! it)",
                    "if it takes <amount> (?:damage or more|or more damage) (?:on|in|during) single turn from (?:creature inside it|swallowed creature|creature) it must make dc <dc> constitution save at end of turn"
                            + " or regurgitate (?:all )?(?:swallowed )?creature (?:each of )?(?:falls?|lands?|has) prone(?: condition)? (?:in spaces? )?within \\d{1,2} ft of it",
                    "if swallowed creature deals <amount> (?:damage or more|or more damage) to it in single turn or if it dies it (?:vomits up|regurgitates) (?:all swallowed )?creature",
                    "if it dies (?:swallowed )?creature is no longer swallowed",
                    "if it dies (?:swallowed )?creature (?:is no longer restrained(?: by it)?|no longer has restrained condition) and can (?:escape (?:from )?corpse (?:by )?using <range> ft of movement exiting prone|use <range> ft of movement to crawl prone out of corpse)",
                    "it can (?:only )?(?:have|swallow|hold) (?:only |up to )?" + Wording.COUNT
                            + " (?:swallowed )?creature(?: swallowed)? at (?:one )?time")
            .map(Plain::phrase)
            .toList();

    /** The turn on which the damage comes must be the swallower's. */
    private static final Pattern VICTIMS_TURN =
            Wording.pattern("of (?:each of )?(?:its|their|the (?:target|creature)'?s) turns?");

    private static final Pattern ROOM =
            Wording.pattern("can (?:only )?\\w{4,7} (?:only |up to )?(" + Wording.COUNT + ") ");

    final ObjectNode trait = JsonNodeFactory.instance.objectNode().put("name", "swallow");

    /** Enough damage from inside brings them up with no save. */
    boolean retches;

    /** Whether the sentence is one of them. */
    boolean read(String sentence, ObjectNode swallowing) {
        List<Plain.Found> found =
                VICTIMS_TURN.matcher(sentence).find() ? List.of() : Plain.tile(Plain.of(sentence), PHRASES, "");
        for (Plain.Found phrase : found) {
            retches |= phrase.words().startsWith("if swallowed");
            phrase.numbers()
                    .forEach((key, value) -> trait.put(key, key.equals("damage") ? Wording.damage(value) : value));
            if (phrase.phrase().equals(PHRASES.get(PHRASES.size() - 1))) {
                Wording.first(ROOM, phrase.words()).ifPresent(count -> swallowing.put("holds", Wording.count(count)));
            }
        }
        return !found.isEmpty();
    }
}
