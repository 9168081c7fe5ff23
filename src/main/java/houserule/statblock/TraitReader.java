package houserule.statblock;

import com.fasterxml.jackson.databind.node.ObjectNode;
import houserule.game.sheet.ActionSheet;
import houserule.game.sheet.Trait;
import houserule.input.Names;
import houserule.input.Node;
import houserule.statblock.format.JsonTrees;
import houserule.statblock.prose.ActionProse;
import houserule.statblock.prose.MultiattackProse;
import houserule.statblock.prose.Self;
import houserule.statblock.prose.StandingProse;
import houserule.statblock.prose.Title;
import houserule.statblock.prose.Wording;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads a trait by its words, whatever its name. A sentence counts only if each word of it is accounted for. */
final class TraitReader {
    private static final Pattern TYPE = Wording.pattern(Wording.DAMAGE_TYPE);
    private static final Pattern DC = Wording.pattern("DC (\\d{1,2})");
    private static final Pattern EXTRA = Wording.pattern("extra (" + Wording.DAMAGE + ")");

    private final SheetBuilder draft;
    private final Title title;
    private final String key;
    private final String text;

    /** @param text as {@link Self} has marked it */
    TraitReader(SheetBuilder draft, Title title, String text) {
        this.draft = draft;
        this.title = title;
        this.key = Names.key(title.bare());
        this.text = text;
    }

    /** Plays what it can and notes the rest. False if it did neither. */
    boolean read() {
        String neutral = Self.neutral(text);
        List<TraitPattern> signs = TraitPattern.ALL.stream()
                .filter(sign -> sign.fits(key, neutral) && (sign.trait() == null || draft.hasTrait(sign.trait())))
                .toList();
        String head = text;
        Optional<ActionProse> setOff = Optional.empty();
        for (TraitPattern sign : signs) {
            Matcher start = sign.setsOff() == null
                    ? null
                    : TraitPattern.compiled(sign.setsOff()).matcher(text);
            if (start != null && setOff.isEmpty() && start.find()) {
                String tail = text.substring(start.start());
                setOff = Stream.of(ActionProse.read(title.bare(), tail), ActionProse.outcome(title.bare(), tail))
                        .filter(prose -> prose.actions().size() == 1
                                && !prose.actions().get(0).has(ActionProse.TRAITS)
                                && draft.binds(prose.actions().get(0), ActionSheet.class))
                        .findFirst();
                head = setOff.isPresent() ? text.substring(0, start.start()) : text;
            }
        }
        ObjectNode effect = JsonTrees.object().put("name", key);
        List<String> unread = new ArrayList<>();
        StringBuilder understood = new StringBuilder();
        for (String sentence : Wording.sentences(head)) {
            if (TraitPattern.cover(signs, Self.neutral(sentence))) {
                understood.append(Self.neutral(sentence)).append(' ');
            } else if (!StandingProse.read(Self.neutral(sentence), effect)) {
                unread.add(sentence);
            }
        }
        boolean limited = unread.stream().anyMatch(Wording::mayLimit);
        boolean any = effect.size() > 1 && !limited && title.limits().isEmpty() && !title.hasUnreadLimit();
        if (any) {
            draft.sheet.withArrayProperty("effects").add(effect);
        }
        boolean whole = any || effect.size() == 1;
        for (TraitPattern sign : signs) {
            boolean given = sign.fits(key, understood.toString())
                    && (!limited || sign.weakness() || (sign.trait() == null && sign.gives() == null))
                    && give(sign, understood.toString(), setOff);
            any |= given;
            whole &= given;
        }
        if (!any) {
            return byName();
        }
        (whole ? unread : List.of(head)).forEach(words -> draft.note(title.bare(), words));
        return true;
    }

    /** A house rule's trait is whatever that rule makes it. One of ours goes by its name only if the text adds nothing. */
    private boolean byName() {
        if (!TraitPattern.needsOnlyItsName(key, draft.known)) {
            return false;
        }
        boolean listed = TraitPattern.ALL.stream().anyMatch(sign -> key.equals(sign.trait()));
        if (listed
                ? !Wording.isColor(text) || !title.limits().isEmpty()
                : ShippedTraits.in("rules").contains(key)
                        || ShippedTraits.in("packs").contains(key)) {
            return false;
        }
        ObjectNode trait = JsonTrees.object().put("name", key);
        Wording.first(DC, text).ifPresent(dc -> trait.put("dc", dc));
        Wording.first(EXTRA, text).ifPresent(damage -> trait.put("damage", Wording.damage(damage)));
        if (!draft.binds(trait, Trait.class)) {
            return false;
        }
        draft.addTrait(trait);
        if (!text.isBlank()) {
            draft.note(title.bare() + " follows the rule of that name, which may differ from this", text);
        }
        return true;
    }

    private boolean give(TraitPattern sign, String understood, Optional<ActionProse> setOff) {
        String trait = sign.trait();
        String gives = sign.gives();
        if (trait == null && gives == null) {
            return true;
        }
        ObjectNode numbers = JsonTrees.object().put("name", trait);
        boolean counted = "amount/".equals(sign.limit());
        if (counted && title.limits().has("uses") && !title.limits().has("per")) {
            numbers.set("amount", title.limits().get("uses"));
            title.unread().forEach(words -> draft.note(title.bare(), words));
        } else if (counted || (!sign.weakness() && !isItsOwnLimit(trait))) {
            return false;
        }
        if (trait == null) {
            draft.list("attacks").stream()
                    .filter(attack -> !attack.path("properties").toString().matches(".*(?:spell|" + gives + ").*"))
                    .forEach(attack -> JsonTrees.append((ObjectNode) attack, "properties", String.valueOf(gives)));
            return true;
        }
        for (Map.Entry<String, Node> field : Stream.of(sign.needs(), sign.may())
                .flatMap(fields -> fields.entrySet().stream())
                .toList()) {
            Optional<String> found =
                    Wording.first(TraitPattern.compiled(TraitPattern.regex(field.getValue())), understood);
            if (found.isPresent() && !put(numbers, field.getKey(), found.get())) {
                return false;
            }
        }
        boolean acts = sign.setsOff() != null && setOff.isPresent();
        if (acts) {
            numbers.put("action", title.bare());
        }
        // A creature has each trait once, so a second with other numbers is not played.
        boolean twice = numbers.size() > 1
                && !sign.weakness()
                && draft.list("traits").stream()
                        .anyMatch(had -> SheetBuilder.key(had).equals(trait));
        if (twice
                || (sign.setsOff() != null && !acts && sign.needs().isEmpty())
                || (acts && draft.isTaken(title.bare()))
                || !draft.binds(numbers, Trait.class)) {
            return false;
        }
        if (acts) {
            draft.sheet
                    .withArrayProperty("actions")
                    .add(setOff.get().actions().get(0).put("triggered", true));
            setOff.get().unread().forEach(words -> draft.note(title.bare(), words));
        }
        draft.addTrait(numbers);
        return true;
    }

    /** Whether the brackets after the name set no limit but the one that the trait's rule has anyway. */
    private boolean isItsOwnLimit(@Nullable String trait) {
        String limit = title.limits().path("uses").asText() + "/"
                + title.limits().path("per").asText();
        title.unread().forEach(words -> draft.note(title.bare(), words));
        return !title.hasUnreadLimit()
                && (title.limits().isEmpty()
                        || TraitPattern.ALL.stream()
                                .anyMatch(sign -> sign.trait() != null
                                        && sign.trait().equals(trait)
                                        && limit.equals(sign.limit())));
    }

    private boolean put(ObjectNode numbers, String field, String found) {
        switch (field) {
            case "damage" -> numbers.put(field, Wording.damage(found));
            case "types" -> Wording.all(TYPE, found).forEach(numbers.withArrayProperty(field)::add);
            case "attack", "action" ->
                MultiattackProse.named(found, draft.options()).ifPresent(name -> numbers.put(field, name));
            default -> numbers.put(field, found);
        }
        return numbers.has(field);
    }
}
