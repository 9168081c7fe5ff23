package houserule.statblock;

import com.fasterxml.jackson.databind.node.ObjectNode;
import houserule.statblock.format.JsonTrees;
import houserule.statblock.prose.ActionProse;
import houserule.statblock.prose.MultiattackProse;
import houserule.statblock.prose.Wording;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** An action that is one of the creature's attacks, with advantage, on only some targets, or on all its enemies in reach. */
final class AimedAttack {
    private static final String WHOM = "(?:an?|one|each|every) [^.]{1,80}?";
    private static final Pattern MAKES = Wording.pattern("^" + Wording.USER
            + " (?:can )?makes? (?:an?|one) (?:melee )?(?<attack>[\\w ]{1,30}?) attack(?<first> with advantage)?(?: against (?<whom>"
            + WHOM + "))?(?<last> with advantage)?\\.?$");
    private static final Pattern ATTACKS =
            Wording.pattern("^(" + Wording.USER + ") attacks (" + WHOM + ") with its ([\\w ]{1,30})\\.?$");
    private static final Pattern ALL_IN_REACH = Wording.pattern(
            "(?:each|every) (?:enemy|hostile creature|creature of its choice) (?:within|in) (?:its )?reach");

    /** More than can stand in one creature's reach. */
    private static final int EVERYONE = 50;

    private AimedAttack() {}

    static Optional<ActionProse> read(String name, String text, SheetBuilder draft) {
        Matcher said = MAKES.matcher(ATTACKS.matcher(text).replaceFirst("$1 makes a $3 attack against $2."));
        if (!said.matches()) {
            return Optional.empty();
        }
        String whom = Objects.toString(said.group("whom"), "");
        boolean advantage = said.group("first") != null || said.group("last") != null;
        return MultiattackProse.named(said.group("attack"), draft.options())
                .filter(attack -> advantage || !whom.isEmpty())
                .flatMap(attack -> draft.list("attacks").stream()
                        .filter(each -> JsonTrees.text(each).equals(attack))
                        .findFirst())
                // A copy would have uses and holds of its own.
                .filter(attack -> Stream.of("uses", "recharge", "shares", "holds", "only")
                        .allMatch(key -> attack.findValue(key) == null || (key.equals("only") && !attack.has(key))))
                .map(attack -> attack.<ObjectNode>deepCopy().put("name", name))
                .filter(action -> aim(action, whom) && (!advantage || strikesTrue(action, draft)))
                .map(action -> new ActionProse(List.of(action), List.of()));
    }

    private static boolean aim(ObjectNode action, String whom) {
        if (ALL_IN_REACH.matcher(whom).matches()) {
            action.put("targets", EVERYONE);
            return !action.has("range");
        }
        return ActionProse.only(whom, action);
    }

    private static boolean strikesTrue(ObjectNode action, SheetBuilder draft) {
        ObjectNode trait = JsonTrees.object().put("name", "strikes-true").put("attack", JsonTrees.text(action));
        action.withArrayProperty(ActionProse.TRAITS).add(trait);
        return new ActionLists(draft).canHave(trait);
    }
}
