package houserule.statblock.prose;

import static houserule.statblock.prose.Wording.ABILITY;
import static houserule.statblock.prose.Wording.DAMAGE;
import static houserule.statblock.prose.Wording.first;
import static houserule.statblock.prose.Wording.lower;
import static houserule.statblock.prose.Wording.pattern;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import houserule.input.Unreadable;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * An attack, or an action that calls for a save or heals, as read from its text, which {@link Self} has marked.
 *
 * @param actions none if it wasn't understood; several if a weapon does other damage when thrown or held in two hands
 * @param unread the words that the actions don't carry out
 */
public record ActionProse(List<ObjectNode> actions, List<String> unread) {
    private static final Pattern ATTACK = pattern(
            "(?:(melee or ranged|melee|ranged) (?:(weapon|spell|magic|magical) )?attack(?: roll)? ?[:.,]? ?\\+? ?(-? ?\\d{1,2})\\b"
                    + "|(?:attack: ?)?\\+? ?(-?\\b\\d{1,2})(?= to hit|(?<=^\\+\\d{1,2}),? \\(?\\d{1,2}d\\d))(?: to hit)?");
    private static final Pattern OTHER_BONUS = pattern("\\((?:\\+\\d{1,2} |with advantage|advantage )[^()]{1,80}\\)");
    private static final Pattern SEVERAL =
            pattern("\\b(?:up to )?(?:two|three|four|[2-9]|all|each|every|one or more)\\b");
    private static final Pattern HIT = pattern("\\bhit ?: ?|\\. hit\\.? (?=\\d)");
    private static final Pattern BARE_HIT = pattern("\\b" + DAMAGE);
    private static final Pattern REACH = pattern("reach:? (\\d{1,3})");
    private static final Pattern RANGE =
            pattern("(?:ranged?:? \\(?|\\b(?=\\d{1,4}/\\d{1,4} range))(\\d{1,4}(?: ft)?(?: ?/ ?\\d{1,4})?)");
    private static final Pattern DISTANCE = pattern("(\\d{1,4}(?:/\\d{1,4})?) ft");
    private static final Pattern DISTANCES =
            pattern("\\bto hit\\b|\\b(?:reach|ranged?):? \\(?\\d{1,4}(?: ft)?(?: ?/ ?\\d{1,4}(?: ft)?)?\\)?"
                    + "|\\b\\d{1,4}(?:/\\d{1,4})? ft|\\b\\d{1,4}/\\d{1,4} range|\\b(?:(?:with)?in )?reach\\b");
    /** Where what it does begins. */
    private static final Pattern OUTCOME =
            pattern("(?:must (?:then |each |also )?|has to )(?:succeed|make|pass)[\\w ]{0,30}dc ?\\d"
                    + "|must [\\w ]{0,40} \\(dc ?\\d|\\b(?:makes? (?:an? )?)?dc ?\\d{1,2} " + ABILITY
                    + " sav|\\b(?:takes?|suffers?) " + DAMAGE
                    + "|(?<=the target )(?:magically )?regains \\d");

    private static final Pattern SAVE_FIRST = pattern(ABILITY + " saving throw: dc \\d{1,2}");
    private static final Pattern MAGIC = pattern("against this magic|\\bmagically\\b");
    private static final Pattern BONUS =
            pattern("^as a bonus action(?: on (?:each of )?its turns?)?, | as a bonus action\\b");
    private static final Pattern NAMES_A_TARGET =
            pattern("\\b(?:creatures?|targets?|enem(?:y|ies)|those|foes?|opponents?|" + Wording.CREATURE_TYPE
                    + "s?)\\b[^.]{0,200}(?:\\. ?)?$|\\b(?:it|they) $");
    private static final Pattern TOUCHES = pattern("\\btouches\\b");

    /** Under this key an action lists the traits that its creature needs for it. They are no part of its sheet. */
    public static final String TRAITS = "traits";

    public static ActionProse read(String name, String text) {
        Matcher attack = ATTACK.matcher(text);
        try {
            return attack.lookingAt()
                            || (attack.find()
                                    && attack.group(1) != null
                                    && HIT.matcher(text).find(attack.end()))
                    ? attack(name, text, attack)
                    : other(name, text);
        } catch (Unreadable e) {
            return nothing(text);
        }
    }

    /** What happens to a creature that something else has picked out, such as an aura or a charge. */
    public static ActionProse outcome(String name, String text) {
        try {
            return finish(JsonNodeFactory.instance.objectNode().put("name", name), text, text, new ArrayList<>());
        } catch (Unreadable e) {
            return nothing(text);
        }
    }

    /** Limits an action to the creatures that the words describe. Says whether each word was understood. */
    public static boolean only(String words, ObjectNode action) {
        return TargetProse.only(words, action);
    }

    static ActionProse nothing(String text) {
        return new ActionProse(List.of(), List.of(text));
    }

    private static ActionProse finish(ObjectNode action, String outcome, String text, List<String> unread) {
        EffectProse effects = new EffectProse(action.path("name").asText(), action);
        unread.addAll(effects.read(outcome));
        return effects.doesAnything() ? new ActionProse(List.of(action), unread) : nothing(text);
    }

    private static ActionProse attack(String name, String text, Matcher head) {
        List<String> unread = new ArrayList<>();
        Matcher hit = HIT.matcher(text);
        boolean labelled = hit.find(head.end());
        if (!Wording.isColor(text.substring(0, head.start()))
                || (!labelled && !hit.usePattern(BARE_HIT).find(head.end()))) {
            return nothing(text);
        } else if (head.start() > 0) {
            unread.add(text.substring(0, head.start()).strip());
        }
        ObjectNode action = JsonNodeFactory.instance.objectNode().put("name", name);
        action.put("to_hit", (head.group(3) != null ? head.group(3) : head.group(4)).replace(" ", ""));
        if (head.group(2) != null && !head.group(2).equalsIgnoreCase("weapon")) {
            action.putArray("properties").add("spell");
        }
        String aim = text.substring(head.end(), hit.start()).replaceFirst("\\($", "");
        // Such brackets give another bonus for some occasion.
        for (String aside : Wording.all(OTHER_BONUS, aim).toList()) {
            unread.add(aside);
            aim = aim.replace(aside, "");
        }
        reach(head.group(1) == null ? "" : lower(head.group(1)), aim, action, unread);
        String whom = DISTANCES.matcher(aim).replaceAll("");
        if (SEVERAL.matcher(whom).find()) {
            unread.add(whom.replaceFirst("^[, ]{1,9}", "").strip() + " (It is played on one.)");
        }
        if (!TargetProse.only(SEVERAL.matcher(whom).replaceAll(""), action)) {
            return nothing(text);
        }
        EffectProse outcome = new EffectProse(name, action);
        unread.addAll(outcome.read(text.substring(labelled ? hit.end() : hit.start())));
        if (!outcome.doesAnything()) {
            return nothing(text);
        }
        List<ObjectNode> ways = new ArrayList<>(List.of(action));
        outcome.damage(Clause.TWO_HANDS).ifPresent(damage -> {
            ObjectNode gripped =
                    action.deepCopy().put("name", name + " (two-handed)").put("damage", damage);
            gripped.withArrayProperty("properties").add("two-handed");
            ways.add(gripped.without("range"));
        });
        outcome.damage(Clause.AT_RANGE).filter(damage -> action.has("range")).ifPresent(damage -> {
            ways.add(action.deepCopy()
                    .put("name", name + " (thrown)")
                    .put("damage", damage)
                    .without("reach"));
            action.remove("range");
        });
        return new ActionProse(ways, unread);
    }

    private static void reach(String kind, String aim, ObjectNode action, List<String> unread) {
        Optional<String> reach = first(REACH, aim);
        Optional<String> range = first(RANGE, aim);
        if (kind.equals("ranged")) {
            range = range.or(() -> first(DISTANCE, aim));
            reach = Optional.empty();
        } else if (reach.isEmpty() && range.isEmpty()) {
            Optional<String> distance = first(DISTANCE, aim);
            range = distance.filter(feet -> feet.contains("/"));
            reach = distance.filter(feet -> !feet.contains("/"));
        } else if (kind.equals("melee") && reach.isEmpty() && !range.orElse("").contains("/")) {
            reach = range.map(feet -> feet.replace(" ft", ""));
            range = Optional.empty();
        }
        if (range.isPresent() && kind.startsWith("melee")) {
            reach = reach.or(() -> Optional.of("5"));
        }
        if (range.isEmpty() && kind.equals("ranged")) {
            unread.add("its range, which isn't given; it is played at 5 ft");
        }
        boolean thrown = range.isPresent();
        // Creatures never share a square here, so a reach of 0 is the next square.
        reach.map(feet -> Math.max(5, Integer.parseInt(feet)))
                .filter(feet -> thrown || feet > 5)
                .ifPresent(feet -> action.put("reach", feet));
        range.ifPresent(feet -> action.put("range", feet.replace("ft", "").replace(" ", "")));
    }

    private static ActionProse other(String name, String written) {
        String text = BONUS.matcher(written).replaceFirst("");
        ActionProse prose = aimed(name, text);
        if (!text.equals(written)) {
            prose.actions.forEach(action -> action.put("takes", "bonus-action"));
        }
        return prose.actions.isEmpty() ? nothing(written) : prose;
    }

    private static ActionProse aimed(String name, String text) {
        Matcher start = SAVE_FIRST.matcher(text);
        String lead;
        String rest;
        if (start.find()) {
            int failure = text.indexOf("Failure:", start.end());
            if (failure < 0 || text.startsWith("First ", Math.max(0, failure - "First ".length()))) {
                return nothing(text);
            }
            lead = text.substring(0, start.start())
                    + text.substring(start.end(), failure).replaceFirst("^[, ]{1,9}", "");
            rest = start.group() + ". " + text.substring(failure);
        } else if (start.usePattern(OUTCOME).find(0)) {
            lead = text.substring(0, start.start());
            rest = text.substring(start.start());
        } else {
            return SelfActionProse.read(name, text).orElseGet(() -> nothing(text));
        }
        ObjectNode action = JsonNodeFactory.instance.objectNode().put("name", name);
        if (MAGIC.matcher(text).find()) {
            action.withArrayProperty("properties").add("magical");
        }
        // Only a creature that the lead names can be the subject of what follows.
        if (!TargetProse.aim(Wording.sentences(lead), action)
                || !NAMES_A_TARGET.matcher(lead).find()) {
            return nothing(text);
        }
        List<String> unread = new ArrayList<>();
        if (!action.has("area")
                && !action.has("range")
                && !TOUCHES.matcher(lead).find()
                && !action.path("only").has("held")) {
            // With no range of its own it is most often a rider of something else.
            return nothing(text);
        }
        return finish(action, rest, text, unread);
    }
}
