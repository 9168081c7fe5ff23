package houserule.statblock.prose;

import static houserule.statblock.prose.Wording.pattern;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** Takes from an action whatever its unread words might have limited, so that it isn't played stronger than written. */
final class Caution {
    /** They may say who is spared, or when the action can't be used. */
    private static final Pattern EXEMPTS = pattern(
            "\\b(?:immun\\w{1,4}|unaffected|automatically succ\\w{1,5}|succeeds? automatically"
                    + "|(?<!dis)advantage on (?:the|this|that|its|their) sav\\w{1,4}|with advantage|no effect|(?:n't|not) (?:be )?affect\\w{0,2}|instead"
                    + "|(?:can|works?|affects?) only|only (?:works?|affects?|if|when|while|once|be)|except|must be|(?:can't|cannot) (?:use|be used)|chance|once per)\\b");
    /** They may be a save against what went before. */
    private static final Pattern RESISTS =
            pattern("\\b(?:dc|sav(?:e|es|ing)|succe\\w{1,6}|hal(?:f|ves?|ved)|negat\\w{1,3}|prevents?|avoids?)\\b");
    /** They may say how a condition ends, or how many can have it. */
    private static final Pattern ENDS =
            pattern("\\b(?:until|unless|ends|ending|end (?:the|this|it)|lasts?|repeats?|sav(?:e|es|ing)|dc|check"
                    + "|succe\\w{1,6}|prevents?|negat\\w{1,3}|avoids?|escap\\w{1,3}|(?:a)?wak\\w{1,4}|rounds?|minutes?|hours?|days?|cur(?:e|es|ed)|remov\\w{1,3}|free[sd]?|freeing|breaks?"
                    + "|releas\\w{1,3}|no longer|as long|duration|recovers?|destroy\\w{0,3}|at (?:a|one) time|only|up to|concentrat\\w{1,3}|action to|an action|ac)\\b|"
                    + Self.MARK + " (?:can't|cannot)");

    /** They open as something more that befalls the target. Any others may be a way out of what it suffers already. */
    private static final Pattern ADDS = pattern(
            "^(?:and (?!an? |the (?!target|creature))|plus |in addition|additionally|(?:while|as long as) (?:\\w{1,9} ){0,3}(?:cursed|swallowed|"
                    + Wording.CONDITION
                    + ")|until (?:this|the) \\w{1,9} ends,|(?:the|an?) (?:cursed|swallowed|" + Wording.CONDITION
                    + ") (?:target|creature)|(?:the|an?) (?:target|creature) (?:also|must|is also)|if the target is"
                    + "|(?:if |when )?(?:the|an?) \\w{1,12} (?:\\w{1,12} )?(?:dies|(?:is )?(?:slain|killed|reduced to 0))|(?:if |on a )[\\w ]{0,30}(?:fail|critical)|or \\d|when "
                    + Self.MARK + " moves|while grappling|if the target was)");

    /** They point back at the action as a whole. */
    private static final Pattern POINTS_BACK =
            pattern("^(?!and |plus ).{1,300} (?:this|the effect|the damage)(?: \\w{1,5})?\\.?$");

    /** They only make its save harder for some. */
    private static final Pattern HARDER = pattern(
            "[^.]{1,200} (?:ha(?:s|ve) disadvantage on|automatically fails?) (?:this|the) (?:saving throw|save)\\.?");

    /** They say when the damage that has been told is dealt. */
    private static final Pattern BOUNDS_DAMAGE = pattern("\\D{0,300}\\bdamage\\b\\D{0,80}\\b(?:if|unless|when)\\b.*");

    private static final Pattern OWN_SAVE = pattern("\\b(?:must|makes?)\\b[\\w ]{1,30}dc ?\\d");
    private static final Pattern LESSER = pattern("^(?:[, ]{0,2})or (" + Wording.DAMAGE + ")");
    private static final List<String> RIDING = List.of(
            "then",
            "condition",
            "duration",
            "escape",
            "repeat",
            "push",
            "drain",
            "leech",
            "kills",
            "exhaustion",
            ActionProse.SETS_OFF);

    private final ObjectNode action;
    private final Consequences outcome;
    private final List<String> withdrawn = new ArrayList<>();
    /** An unread save has begun a matter of its own, which later sentences go on with. */
    private boolean otherMatter;

    Caution(Consequences outcome) {
        this.outcome = outcome;
        this.action = outcome.action;
    }

    /** What was read and then taken out again. */
    List<String> withdrawn() {
        return withdrawn;
    }

    /**
     * Weighs one stretch of unread words.
     *
     * @param left all that the sentence doesn't carry out
     * @param unknown the end of that, from the first word that wasn't understood
     */
    void weigh(String left, String unknown, boolean afterSave) {
        if (HARDER.matcher(left).matches()) {
            return;
        }
        otherMatter |= OWN_SAVE.matcher(left).find() && !Wording.lower(left).contains("unless");
        Wording.first(LESSER, left).map(Wording::damage).ifPresent(this::lowerTo);
        if (!otherMatter
                && (EXEMPTS.matcher(unknown).find()
                        || POINTS_BACK.matcher(unknown).find()
                        || (!afterSave && RESISTS.matcher(left).find())
                        || (BOUNDS_DAMAGE.matcher(left).matches()
                                && !ADDS.matcher(left).find()))) {
            strip();
        } else {
            withdraw(
                    action,
                    Wording.lower(unknown),
                    ENDS.matcher(unknown).find() || !ADDS.matcher(left).find());
        }
    }

    private void lowerTo(String other) {
        String first = action.path("damage").asText().split(" \\+ ", -1)[0];
        if (!first.isEmpty() && Wording.average(other) < Wording.average(first)) {
            action.put("damage", other + action.path("damage").asText().substring(first.length()));
            withdrawn.add("the higher damage");
        }
    }

    /** Leaves an attack its first damage, and any other action nothing. */
    private void strip() {
        ObjectNode before = action.deepCopy();
        action.remove(RIDING);
        action.withArrayProperty(ActionProse.TRAITS)
                .removeIf(trait -> !trait.path("name").asText().matches("swarm|unwieldy"));
        if (action.path(ActionProse.TRAITS).isEmpty()) {
            action.remove(ActionProse.TRAITS);
        }
        if (!action.has("to_hit")) {
            action.remove(List.of("damage", "heal", "temp_hp"));
        } else if (action.has("damage")) {
            action.put("damage", action.path("damage").asText().split(" \\+ ", -1)[0]);
        }
        if (!before.equals(action)) {
            withdrawn.add("all but its first damage");
        }
    }

    private void withdraw(ObjectNode step, String unknown, boolean mayEnd) {
        List<String> names = step.path("condition")
                .valueStream()
                .map(Consequences::nameOf)
                .filter(name -> !name.equals("prone"))
                .toList();
        boolean endless = !outcome.permanent
                && !step.has("duration")
                && !step.has("escape")
                && !step.has("repeat")
                && !names.contains("swallowed");
        boolean meant = !otherMatter || names.stream().anyMatch(name -> unknown.contains(name.replaceFirst("ed$", "")));
        if (!names.isEmpty() && (endless || (mayEnd && meant))) {
            withdrawn.addAll(names);
            if (step.withArrayProperty("condition")
                    .removeIf(each -> !each.asText().equals("prone"))
                    .isEmpty()) {
                step.remove("condition");
            }
            step.remove(List.of("duration", "escape", "escape_with", "repeat", "holds"));
        }
        if (mayEnd && unknown.contains("exhaustion") && step.remove("exhaustion") != null) {
            withdrawn.add("exhaustion");
        }
        for (JsonNode rider : step.path("then")) {
            withdraw((ObjectNode) rider, unknown, mayEnd);
        }
    }
}
