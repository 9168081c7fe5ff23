package houserule.statblock.prose;

import static houserule.statblock.prose.Wording.DAMAGE;
import static houserule.statblock.prose.Wording.USER;
import static houserule.statblock.prose.Wording.USERS;
import static houserule.statblock.prose.Wording.pattern;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The sentences that say what being swallowed is like, which the trait {@code swallow} plays. */
final class SwallowProse {
    private static final String VICTIM = "(?:(?:the|an?) (?:swallowed )?(?:target|creature)|it)";
    private static final Pattern INSIDE = pattern("(?:while swallowed, )?" + VICTIM
            + "(?:(?:,| and|, and)?(?: it)? (?:is blinded and restrained|has total cover (?:against|from) attacks and (?:other )?effects"
            + " (?:from )?outside(?: of)? " + USER + "|takes (" + DAMAGE + ") at the start of (?:each of )?" + USERS
            + " turns?)){1,3}\\.?");
    private static final Pattern SICK = pattern("if " + USER
            + " takes (\\d{1,3}) (?:damage or more|or more damage) (?:on|in) a single turn from (?:a creature inside it|"
            + VICTIM
            + "), " + USER
            + " must (?:succeed on a|make a successful) dc (\\d{1,2}) constitution saving throw at the end of that turn"
            + " or regurgitate (?:all swallowed creatures|the creature), (?:each of )?which falls? prone in (?:a space|spaces) within \\d{1,2} ft of "
            + USER + "\\.?");
    private static final Pattern CORPSE = pattern("if " + USER + " dies, " + VICTIM + " is no longer restrained(?: by "
            + USER + ")? and can escape from the corpse (?:by )?using (\\d{1,2}) ft of movement, exiting prone\\.?");
    private static final Pattern ROOM = pattern(USER + " can (?:have|swallow) (?:only |up to )?(" + Wording.COUNT
            + ") (?:creature|target)s?(?: swallowed)? at (?:a|one) time\\.?");

    final ObjectNode trait = JsonNodeFactory.instance.objectNode().put("name", "swallow");

    /** Whether the sentence is one of them. */
    boolean read(String sentence, ObjectNode swallowing) {
        Matcher said = INSIDE.matcher(sentence);
        if (said.matches()) {
            if (said.group(1) != null) {
                trait.put("damage", Wording.damage(said.group(1)));
            }
        } else if (said.usePattern(SICK).matches()) {
            trait.put("amount", said.group(1)).put("dc", said.group(2));
        } else if (said.usePattern(CORPSE).matches()) {
            trait.put("range", said.group(1));
        } else if (said.usePattern(ROOM).matches()) {
            swallowing.put("holds", Wording.count(said.group(1)));
        } else {
            return false;
        }
        return true;
    }
}
