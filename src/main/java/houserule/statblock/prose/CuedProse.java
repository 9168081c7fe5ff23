package houserule.statblock.prose;

import static houserule.statblock.prose.Wording.USER;
import static houserule.statblock.prose.Wording.USERS;
import static houserule.statblock.prose.Wording.lower;
import static houserule.statblock.prose.Wording.pattern;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * An aura or a reaction, cut into when it happens and what it then does.
 *
 * @param cue the moment, range and targets, as an action spells them
 */
public record CuedProse(ObjectNode cue, String body) {
    /** Beyond any attack, for a reaction that gives no range. */
    private static final int ANY_DISTANCE = 600;

    private static final String THEN = ",? (?:it |they )?(?=must |takes? |makes? an? dc|becomes? )";
    private static final String NEAR = "within (?<feet>\\d{1,3}) ft(?: of " + USER + ")?(?<more>[^.]{0,80}?)";
    private static final List<Pattern> AURAS = List.of(
            pattern(
                    "(?:^|(?<=\\. ))(?:(?:when|whenever|if) )?(?:any |each |every |an? |all )?(?<who>[^.]{1,80}?) (?:that |who )?"
                            + "(?<when>start|begin|end)s? (?:its|their) turns? " + NEAR + THEN),
            pattern("(?:^|(?<=\\. ))at the (?<when>)start of (?:each of )?" + USERS
                    + " turns?, (?:any|each|every|all) (?<who>[^.]{1,80}?) " + NEAR + THEN));
    private static final Pattern EMANATION = pattern(
            "^(\\w{3,12} saving throw: dc \\d{1,2}), (?:any|each) ([^.]{1,80}?) that (start|end)s its turn in an? "
                    + "(\\d{1,3}) ft emanation originating from " + USER + "\\. ");
    private static final Pattern RADIATES = pattern(
            "^([^.\\d]{1,120}?)(?:an? radius of )?(\\d{1,3}) ft(?:[ -]radius)?([^.\\d]{0,80})\\. (?=[^.]{1,99} in the )");
    private static final Pattern IN_THE_AURA = pattern("\\bin the (?:affected )?(?:aura|area)");
    private static final Pattern HOSTILE =
            pattern("\\bhostile(?: to " + USER + ")?|\\benem(?:y|ies)\\b|of " + USERS + " choice");

    private static final Pattern TRIGGER = pattern(
            "^(?:as a reaction,? )?(?:(?:when|whenever|if|(?:immediately |right )?after) ([^,.]{1,160}),|trigger: ([^.]{1,160})\\. response:) ");
    private static final Pattern WITHIN = Pattern.compile(" (?:while )?within (\\d{1,3}) ft(?: of it)?");
    private static final Pattern SEEN = Pattern.compile(" (?:that )?it can see");
    private static final String FOE = "an? (?:hostile )?(?:creature|enemy|attacker|opponent|foe)";
    private static final String BLOW = "an? (?:melee )?attack(?: roll)?";
    private static final List<Map.Entry<String, String>> CUES = List.of(
            Map.entry(
                    "hit",
                    FOE + " hits it(?: with " + BLOW + ")?|it is (?:hit|struck) (?:by|with) " + BLOW + "(?: from " + FOE
                            + ")?"),
            Map.entry(
                    "missed", FOE + " misses it(?: with " + BLOW + ")?|" + BLOW + " misses it|it is missed by " + BLOW),
            Map.entry(
                    "damaged",
                    "it (?:takes damage|is damaged)(?: (?:from|by) " + FOE + ")?|" + FOE
                            + " (?:deals damage to|damages) it"),
            Map.entry("bloodied", "it (?:is first|becomes) bloodied"),
            Map.entry("ally-damaged", "an ally takes damage"),
            Map.entry("ally-drops", "an ally (?:drops|is reduced) to 0 hit points"),
            Map.entry("enemy-casts", FOE + " casts a spell"));
    private static final Pattern REACTING = pattern(
            " can use (?:its|a) reaction to(?= )|,? as a reaction\\b"
                    + "| (?:against|at|on) (?:the attacker|that (?:creature|attacker|enemy)|the (?:triggering )?creature|it|them)(?=\\.|$)");

    public static Optional<CuedProse> aura(String written) {
        String text = written;
        Matcher said = EMANATION.matcher(text);
        if (said.find()) {
            return aura(said.group(2), said.group(3), said.group(4), said.group(1) + ". " + text.substring(said.end()));
        }
        if (said.usePattern(RADIATES).find(0) && Wording.isColor(said.group(1) + said.group(3))) {
            text = IN_THE_AURA.matcher(text.substring(said.end())).replaceFirst("within " + said.group(2) + " ft");
            said.reset(text);
        }
        for (Pattern wording : AURAS) {
            if (said.usePattern(wording).find(0) && Wording.isColor(text.substring(0, said.start()))) {
                return aura(
                        said.group("who") + " " + said.group("more"),
                        said.group("when"),
                        said.group("feet"),
                        text.substring(said.end()));
            }
        }
        return Optional.empty();
    }

    private static Optional<CuedProse> aura(String who, String when, String feet, String body) {
        ObjectNode cue = JsonNodeFactory.instance.objectNode().put("range", feet);
        if (when.isEmpty() || lower(when).equals("end")) {
            cue.put("when", when.isEmpty() ? "own-turn" : "end-of-turn");
        }
        if (!HOSTILE.matcher(who).find()) {
            cue.put("affects", "everyone");
        }
        return TargetProse.only(HOSTILE.matcher(who).replaceAll(" "), cue)
                ? Optional.of(new CuedProse(cue, body))
                : Optional.empty();
    }

    public static Optional<CuedProse> reaction(String text) {
        Matcher said = TRIGGER.matcher(text);
        if (!said.find()) {
            return Optional.empty();
        }
        String trigger = Self.neutral(said.group(said.group(1) == null ? 2 : 1));
        String bare = SEEN.matcher(WITHIN.matcher(trigger).replaceFirst("")).replaceFirst("");
        return CUES.stream()
                .filter(each -> bare.matches(each.getValue()))
                .findFirst()
                .map(found -> {
                    ObjectNode cue = JsonNodeFactory.instance
                            .objectNode()
                            .put("when", found.getKey() + (bare.contains("melee") ? "-in-melee" : ""));
                    Wording.first(WITHIN, trigger).ifPresent(feet -> cue.put("range", feet));
                    if (SEEN.matcher(trigger).find()) {
                        cue.put("sight", true);
                    }
                    return new CuedProse(
                            cue, REACTING.matcher(text.substring(said.end())).replaceAll(""));
                });
    }

    /** The body as something that befalls whoever set it off. */
    public ActionProse outcome(String name) {
        ActionProse prose = ActionProse.outcome(name, body);
        prose.actions().forEach(action -> action.put("range", ANY_DISTANCE).setAll(cue));
        return prose;
    }

    /** Whether the body is about whoever set it off, and not about the creature itself. */
    public boolean strikesBack() {
        return lower(body).matches("(?:the attacker|that creature|the triggering creature|the creature) .*")
                && !cue.path("when").asText().matches("ally.*|bloodied");
    }
}
