package houserule.statblock.prose;

import static houserule.statblock.prose.Wording.lower;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import houserule.dice.Dice;
import houserule.input.Names;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Builds what a hit or a failed save does, sentence by sentence, into an action and its riders. */
@SuppressWarnings("ReferenceEquality") // two riders that read the same are still two riders
final class EffectProse {
    private static final List<String> EFFECTS =
            List.of("damage", "condition", "push", "drain", "kills", "heal", "exhaustion");
    private static final Pattern ANOTHER_SAVE = Wording.pattern("\\bdc \\d{1,2} \\w{1,12} sav|must repeat");
    private static final Pattern NOT_THE_USER = Wording.pattern("its|their|the (?:target|creature)'s");
    private static final Pattern FIRST_DAMAGE = Wording.pattern("^" + Wording.DAMAGE + "[,. ]{0,3}");

    private final String name;
    private final ObjectNode action;
    private final Caution caution;
    private final SwallowProse swallow = new SwallowProse();
    private final List<String> unread = new ArrayList<>();
    private @Nullable ObjectNode swallowing;
    /** The sentence has not yet said anything that ties it to the one before. */
    private boolean fresh;
    /** The sentence tells what holds while a condition lasts. */
    private boolean meanwhile;
    /** The last clause, past those that only join or name. */
    private Clause last = Clause.JOIN;
    /** The action or rider that effects now go to. */
    private ObjectNode step;

    private @Nullable ObjectNode save;
    /** The step that last gave a condition, which a duration then belongs to. */
    private @Nullable ObjectNode afflicting;
    /** The next conditions end with those that the step already gives. */
    private boolean joined;
    /** Something went unread, so a sentence that doesn't say when it applies may hang on that. */
    private boolean adrift;

    /** The last sentence said whom the next one is about. */
    private boolean announced;

    private final Map<Clause, String> otherDamage = new EnumMap<>(Clause.class);

    EffectProse(String name, ObjectNode action) {
        this.name = name;
        this.action = action;
        this.step = action;
        this.caution = new Caution(action);
    }

    /** All of the hit's damage when the weapon is thrown, or held in two hands. */
    Optional<String> damage(Clause how) {
        return Optional.ofNullable(otherDamage.get(how)).map(first -> first + furtherDamage(1));
    }

    private String furtherDamage(int past) {
        return Stream.of(action.path("damage").asText().split(" \\+ ", -1))
                .skip(past)
                .map(part -> " + " + part)
                .collect(Collectors.joining());
    }

    private static String typeOf(String damage) {
        return damage.replaceFirst(" \\+ .*", "").replaceFirst("^\\S+", "");
    }

    /** Reads all of it, and gives the words that the action doesn't carry out. */
    List<String> read(String text) {
        Wording.sentences(text).forEach(this::sentence);
        if (action.findValue("escape") == null
                && action.findValues("condition").toString().contains("\"grappled\"")) {
            // With no DC nobody would ever get free.
            caution.weigh("", "", true);
        }
        if (action.findValues("condition").stream()
                .anyMatch(given -> given.toString().contains("\"swallowed\""))) {
            action.withArrayProperty(ActionProse.TRAITS).add(swallow.trait);
            Objects.requireNonNull(swallowing).put("worth", (int)
                    Wording.average(swallow.trait.path("damage").asText("0")));
        }
        // A thinned swarm's dice stand for all of the hit's, so they take its further damage along.
        for (JsonNode trait : action.path(ActionProse.TRAITS)) {
            if (trait.path("name").asText().equals("swarm")) {
                String thinned = trait.path("damage").asText();
                ((ObjectNode) trait).put("damage", thinned + furtherDamage(thinned.split(" \\+ ", -1).length));
            }
        }
        int saves = action.findValues("save").size();
        prune(action);
        if (action.findValue("escape") == null
                && !action.path("condition").toString().contains("swallowed")) {
            action.remove("holds");
        }
        String riders = FIRST_DAMAGE.matcher(text).replaceFirst("");
        if (!caution.withdrawn().isEmpty()) {
            return List.of(riders + " (Left out: " + String.join(", ", caution.withdrawn()) + ".)");
        }
        return action.findValues("save").size() < saves ? List.of(riders) : unread;
    }

    boolean doesAnything() {
        return action.has("then") || EFFECTS.stream().anyMatch(action::has);
    }

    private void sentence(String text) {
        if (swallowing != null && swallow.read(text, swallowing)) {
            return;
        }
        Sentence sentence = Sentence.of(text);
        fresh = !announced;
        announced = false;
        joined = false;
        meanwhile = false;
        int readTo = sentence.readTo();
        int stuckAt = sentence.stuckAt();
        int done = 0;
        for (Sentence.Said said : sentence.clauses()) {
            if (!carryOut(said.clause(), said.words())) {
                readTo = done;
                stuckAt = said.words().start();
                break;
            }
            last = said.clause() == Clause.JOIN || said.clause() == Clause.WHO ? last : said.clause();
            if (said.clause().role != Clause.Importance.LEAD) {
                done = said.words().end();
                fresh = false;
            }
        }
        String rest = text.substring(readTo).replaceFirst("^[,; ]{1,9}", "");
        if (rest.length() > 1) {
            unread.add(rest);
            caution.weigh(rest, text.substring(stuckAt), save != null);
            adrift = true;
            afflicting = afflicting != null
                            && afflicting.has("condition")
                            && caution.withdrawn().isEmpty()
                    ? afflicting
                    : null;
            save = ANOTHER_SAVE.matcher(rest).find() || !caution.withdrawn().isEmpty() ? null : save;
        }
    }

    private static boolean prune(ObjectNode step) {
        JsonNode conditions = step.path("condition");
        // Being prone ends by standing up, whatever ends the conditions that came with it.
        if (conditions.size() > 1 && (step.has("duration") || step.has("escape") || step.has("repeat"))) {
            int before = conditions.size();
            if (step.withArrayProperty("condition")
                            .removeIf(each -> each.asText().equals("prone"))
                            .size()
                    < before) {
                rider(step).putArray("condition").add("prone");
            }
        }
        step.path("then").forEach(rider -> tie((ObjectNode) rider, step));
        if (step.withArrayProperty("then")
                .removeIf(rider -> !prune((ObjectNode) rider))
                .isEmpty()) {
            step.remove("then");
        }

        return step.has("then") || EFFECTS.stream().anyMatch(step::has);
    }

    /** A rider's conditions end when those that it rides on are shaken off. */
    private static void tie(ObjectNode rider, ObjectNode on) {
        JsonNode carrier = on.at("/condition/0");
        if ((on.has("repeat") || on.has("escape"))
                && carrier.isTextual()
                && !rider.has("save")
                && !rider.has("escape")) {
            ArrayNode tied = rider.arrayNode();
            for (JsonNode each : rider.path("condition")) {
                if (each.asText().matches("prone|swallowed")) {
                    tied.add(each);
                } else {
                    ObjectNode effect = each instanceof ObjectNode own
                            ? own
                            : rider.objectNode()
                                    .put("name", each.asText() + "-while-" + carrier.asText())
                                    .put("includes", each.asText());
                    tied.add(effect.put("lasts_while", carrier.asText()));
                }
            }
            rider.replace("condition", tied);
            if (tied.isEmpty()) {
                rider.remove("condition");
            }
        }
    }

    private static ObjectNode rider(ObjectNode on) {
        return on.withArrayProperty("then").addObject();
    }

    /** Whether the clause made sense where it stood. */
    private boolean carryOut(Clause clause, MatchResult words) {
        return switch (clause) {
            case WHO, JOIN -> true;
            case ON_HIT -> action.has("to_hit");
            case OR_ELSE -> last == Clause.SAVE || last == Clause.SAVE_DC_LAST;
            case IF_FAILED -> step.has("save");
            case BESIDES -> {
                joined = true;
                fresh = false;
                yield true;
            }
            case SAVE -> save(words.group(2), words.group(1), words.group(3));
            case SAVE_DC_LAST -> save(words.group(1), words.group(2), null);
            case HALF_BY_SAVE -> last == Clause.HURT && halvedBySave(words);
            case IF_TARGET, SIZED -> ifTarget(words.group(1));
            case WHILE -> during(given(words));
            case ON_FAILURE, FAILS_BY, HALF, IMMUNE_AFTER, REPEAT, REPEAT_LAST, REPEAT_ON_DAMAGE, SUCCESS_ENDS ->
                save != null && aboutSave(save, clause, words);
            case ESCAPE,
                    BREAK_FREE,
                    FOR_TIME,
                    UNTIL_TURN,
                    UNTIL_REST,
                    AS_LONG,
                    LIMBS,
                    HOLDS,
                    HOLDS_ONE,
                    WAKES,
                    IF_NO_LARGER -> afflicting != null && aboutCondition(afflicting, clause, words);
            case CURSE_LIFTS ->
                afflicting != null && afflicting.path("condition").toString().contains("cursed");
            case SAVE_AFTER -> save == null && !adrift && savedAfterwards(words);
            case IDLE -> true;
            case VENOM -> {
                action.withArrayProperty(ActionProse.TRAITS).addObject().put("name", "paralyzing-venom");
                yield true;
            }
            case THINNED -> thinned(Wording.damage(words.group(1)));
            case MOVES_ON -> {
                SelfActionProse.moves(action, words.group(1) != null, words.group(2), words.group(3) == null);
                yield true;
            }
            case TWO_HANDS, AT_RANGE -> {
                otherDamage.put(clause, Wording.damage(words.group(1)));
                yield true;
            }
            case FOLLOWING -> {
                announced = true;
                yield true;
            }
            case DRAIN_RULES -> action.findValue("drain") != null;
            default -> !adrift && effect(clause, words);
        };
    }

    /** The first group that matched. */
    private static String given(MatchResult words) {
        for (int i = 1; i <= words.groupCount(); i++) {
            if (words.group(i) != null) {
                return lower(words.group(i));
            }
        }
        return "";
    }

    /** A sentence that opens with a test of its own starts from the action. Any other stays under the tests before it. */
    private boolean gate() {
        if (fresh) {
            step = action;
        }
        fresh = false;
        return !meanwhile && caution.withdrawn().isEmpty();
    }

    private boolean save(String ability, String dc, @Nullable String against) {
        if (adrift || !gate()) {
            return false;
        }
        if (step.has("to_hit") || step.has("save") || EFFECTS.stream().anyMatch(step::has)) {
            step = rider(step);
        }
        save = step.put("save", Wording.ability(ability)).put("dc", dc);
        if (against != null) {
            save.putArray("against").add(lower(against));
        }
        return true;
    }

    /** "Takes 9 fire damage, or half with a successful save". Of a hit, that is its last damage. */
    private boolean halvedBySave(MatchResult words) {
        String damage = step.path("damage").asText();
        int split = damage.lastIndexOf(" + ");
        if (step.has("save")
                || step.has("condition")
                || (words.group(1) != null && !damage.endsWith(lower(words.group(1))))) {
            return false;
        } else if (step.has("to_hit") && split < 0) {
            step.remove("damage");
            step = rider(step).put("damage", damage);
        } else if (step.has("to_hit") || (words.group(1) != null && split >= 0)) {
            step.put("damage", damage.substring(0, split));
            step = rider(step).put("damage", damage.substring(split + " + ".length()));
        }
        save = step.put("save", Wording.ability(words.group(3)))
                .put("dc", words.group(2))
                .put("half", true);
        return true;
    }

    /** "A successful save halves the damage and prevents the rest". A hit keeps its first damage. */
    private boolean savedAfterwards(MatchResult words) {
        List<String> moved = List.of("condition", "duration", "exhaustion");
        boolean attack = action.has("to_hit");
        if (action.has("then")
                || action.has("push")
                || action.has("escape")
                || (attack && furtherDamage(1).isEmpty())
                || (words.group(3) == null && moved.stream().anyMatch(action::has))) {
            return false;
        }
        if (attack) {
            ObjectNode rider = rider(action).put("damage", furtherDamage(1).substring(" + ".length()));
            action.put("damage", action.path("damage").asText().replaceFirst(" \\+ .*", ""));
            moved.stream().filter(action::has).forEach(key -> rider.set(key, action.remove(key)));
            afflicting = rider.has("condition") ? rider : null;
            step = rider;
        }
        save = step.put("save", Wording.ability(words.group(2)))
                .put("dc", words.group(1))
                .put("half", true);
        return true;
    }

    private boolean thinned(String damage) {
        if (!step.has("to_hit")
                || last != Clause.HURT
                || !typeOf(damage).equals(typeOf(step.path("damage").asText()))) {
            return false;
        }
        action.withArrayProperty(ActionProse.TRAITS)
                .addObject()
                .put("name", "swarm")
                .put("damage", damage);
        return true;
    }

    private boolean ifTarget(String words) {
        ObjectNode limited = action.objectNode();
        if (adrift || !TargetProse.only(words, limited) || !gate()) {
            return false;
        }
        step = rider(step).setAll(limited);
        return true;
    }

    private boolean during(String condition) {
        if (afflicting == null || !afflicting.path("condition").toString().contains(condition)) {
            return false;
        }
        step = afflicting;
        joined = true;
        meanwhile = true;
        adrift = false;
        return true;
    }

    private boolean aboutSave(ObjectNode saved, Clause clause, MatchResult words) {
        switch (clause) {
            case ON_FAILURE, FAILS_BY -> {
                step = clause == Clause.FAILS_BY ? rider(saved).put("fail_by", words.group(1)) : saved;
                adrift = false;
                fresh = false;
            }
            case HALF -> {
                saved.put("half", true);
                // Any effect that follows would be one of a success.
                adrift = true;
            }
            case IMMUNE_AFTER -> {
                saved.put("immune_after_save", true);
                if (words.group(1) != null) {
                    saved.put("immune_after_effect", true);
                }
            }
            case SUCCESS_ENDS -> {
                return saved.has("repeat");
            }
            default -> {
                if (!saved.has("condition")) {
                    return false;
                }
                saved.withArrayProperty("repeat")
                        .add(
                                clause != Clause.REPEAT_ON_DAMAGE
                                        ? lower(Objects.requireNonNullElse(words.group(1), "end")) + "-of-turn"
                                        : "damage");
            }
        }
        return true;
    }

    private boolean aboutCondition(ObjectNode lasting, Clause clause, MatchResult words) {
        if (lasting.has("duration")
                && List.of(Clause.FOR_TIME, Clause.UNTIL_TURN, Clause.UNTIL_REST)
                        .contains(clause)) {
            return false;
        }
        switch (clause) {
            case ESCAPE -> lasting.put("escape", words.group(1));
            case BREAK_FREE ->
                lasting.put("escape", words.group(1)).putArray("escape_with").add("str");
            case LIMBS, HOLDS, HOLDS_ONE ->
                action.put("holds", clause != Clause.HOLDS_ONE ? Wording.count(given(words)) : 1);
            case WAKES -> {
                int before = lasting.path("condition").size();
                ArrayNode others = lasting.withArrayProperty("condition")
                        .removeIf(each -> each.asText().equals("unconscious"));
                if (others.size() == before) {
                    return false;
                }
                others.addObject()
                        .put("name", "asleep")
                        .put("includes", "unconscious")
                        .put("ends_on", "damage");
            }
            case IF_NO_LARGER -> {
                ObjectNode limited = rider(lasting);
                limited.putObject("only").put("max_size", lower(words.group(1)));
                Stream.of("condition", "escape", "duration")
                        .filter(lasting::has)
                        .forEach(key -> limited.set(key, lasting.remove(key)));
                afflicting = limited;
            }
            case UNTIL_TURN -> {
                String whose = NOT_THE_USER.matcher(words.group(2)).matches() ? "its" : "my";
                String when = words.group(1).equalsIgnoreCase("end") ? "ends" : "starts";
                lasting.put("duration", "until " + whose + " next turn " + when);
            }
            case UNTIL_REST -> lasting.put("duration", "until a " + lower(words.group(1)) + " rest");
            case FOR_TIME -> {
                long count = words.group(1) != null
                        ? Wording.count(words.group(1))
                        : (long) Dice.parse(Wording.dice(words.group(2))).average();
                lasting.put("duration", count + " " + lower(words.group(3)) + (count == 1 ? "" : "s"));
                if (words.group(1) == null) {
                    unread.add("the roll in \"" + words.group() + "\"; the average is used");
                }
            }
            default -> {
                if (save != null && save.has("duration") && !lasting.has("duration")) {
                    lasting.set("duration", save.get("duration"));
                }
                return lasting.has("duration") || lasting.has("escape") || (save != null && save.has("repeat"));
            }
        }
        return true;
    }

    private boolean effect(Clause clause, MatchResult words) {
        if (meanwhile
                && List.of(Clause.HURT, Clause.PUSH, Clause.EXHAUST, Clause.DIE).contains(clause)) {
            return false;
        }
        switch (clause) {
            case CURSE -> ownEffect().put("name", "cursed");
            case SWALLOW -> {
                swallowing = step.has("condition") || step.has("to_hit") ? rider(step) : step;
                swallowing.withArrayProperty("condition").add("swallowed");
            }
            case UNTYPED -> step.put("damage", Wording.dice(words.group(1)));
            case HURT -> {
                String more = Wording.damage(words.group(1));
                step.put("damage", step.has("damage") ? step.path("damage").asText() + " + " + more : more);
            }
            case AFFLICT -> conditions().add(lower(words.group(1)));
            case PUSH -> step.put("push", (words.group(1).equalsIgnoreCase("pulled") ? "-" : "") + words.group(2));
            case DRAIN -> step.put("drain", words.group(1) == null ? "all" : lower(words.group(1)));
            case LEECH -> {
                String damage = step.path("damage").asText();
                if (words.group(2) != null && !step.has("drain") && damage.contains(" + ")) {
                    return false;
                }
                step.put("leech", words.group(1) == null ? "1" : "0.5");
            }
            case HEAL -> {
                if (action.has("to_hit") || action.has("save")) {
                    return false;
                }
                step.put("heal", Wording.dice(words.group(1)));
            }
            case EXHAUST -> step.put("exhaustion", Wording.count(words.group(1)));
            case DIE -> step.put("kills", true);
            case EACH_TURN ->
                ownEffect()
                        .put(
                                "damage_each_turn",
                                words.group(1) == null ? Wording.dice(words.group(2)) : Wording.damage(words.group(1)));
            case BARRED ->
                ownEffect()
                        .withArrayProperty("cannot")
                        .add(
                                switch (lower(words.group(1)).split(" ", -1)[0]) {
                                    case "regain" -> "heal";
                                    case "cast" -> "cast";
                                    case "make" -> "multiattack";
                                    default -> "react";
                                });
            case ACTS_ONCE -> ownEffect().withArrayProperty("cannot").add("use-both-actions");
            case HINDERED ->
                Stream.of(lower(words.group(1))
                                .replaceAll("all |-based|\\bon ", "")
                                .split(",? and |, ", -1))
                        .forEach(ownEffect().withArrayProperty("disadvantage")::add);
            case SLOWED ->
                ownEffect()
                        .put(
                                words.group(1) == null ? "speed_times" : "speed",
                                words.group(1) != null ? "-" + words.group(1) : words.group(2) == null ? "0.5" : "0");
            default -> throw new IllegalStateException(clause + " is not an effect");
        }
        return true;
    }

    /** The list that a new condition joins: a rider's, if those before it have a duration of their own. */
    private ArrayNode conditions() {
        if (step.has("duration") && !joined) {
            step = rider(step);
        }
        afflicting = step;
        return step.withArrayProperty("condition");
    }

    /** What the action does that no condition has a name for. It goes by the action's name. */
    private ObjectNode ownEffect() {
        ArrayNode conditions = conditions();
        for (JsonNode condition : conditions) {
            if (condition instanceof ObjectNode effect && !effect.has("includes")) {
                return effect;
            }
        }
        return conditions.addObject().put("name", Names.key(name) + "-effect");
    }
}
