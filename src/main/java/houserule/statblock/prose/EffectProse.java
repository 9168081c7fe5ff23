package houserule.statblock.prose;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Builds what a hit or a failed save does, sentence by sentence, into an action and its riders. */
final class EffectProse {
    private static final Pattern ANOTHER_SAVE = Wording.pattern("\\bdc \\d{1,2} \\w{1,12} sav|must repeat");
    private static final Pattern FIRST_DAMAGE = Wording.pattern("^" + Wording.DAMAGE + "[,. ]{0,3}");

    /** Each misreading starts the whole again, so a paragraph of little else is given up. */
    private static final int MOST_TRIES = 40;

    final Consequences outcome;
    private final Caution caution;
    private final SwallowProse swallow = new SwallowProse();
    private final List<String> unread = new ArrayList<>();

    private EffectProse(ObjectNode action, Predicate<JsonNode> mayHave) {
        outcome = new Consequences(action, mayHave);
        caution = new Caution(outcome);
    }

    /** Reads the text onto a copy of an action. A clause that makes no sense where it stands leaves no trace on that. */
    static EffectProse read(String text, ObjectNode action, Predicate<JsonNode> mayHave) {
        List<Sentence> sentences = new ArrayList<>();
        Wording.sentences(text)
                .forEach(said ->
                        sentences.add(Sentence.of(said, action.path("name").asText())));
        for (int tries = 0; ; tries++) {
            if (tries == MOST_TRIES) {
                sentences.replaceAll(sentence -> new Sentence(sentence.text(), List.of()));
            }
            EffectProse prose = new EffectProse(action.deepCopy(), mayHave);
            if (prose.carryOut(sentences)) {
                prose.finish(text);
                return prose;
            }
        }
    }

    /** The words that the action doesn't carry out. */
    List<String> unread() {
        return unread;
    }

    /** All of the hit's damage when the weapon is thrown, or held in two hands. */
    Optional<String> damage(Consequences.Grip how) {
        return Optional.ofNullable(outcome.otherDamage.get(how)).map(first -> first + furtherDamage(1));
    }

    private String furtherDamage(int past) {
        return Consequences.parts(outcome.action).stream()
                .skip(past)
                .map(part -> " + " + part)
                .collect(Collectors.joining());
    }

    /** False if a clause made no sense. Its sentence is then without it. */
    private boolean carryOut(List<Sentence> sentences) {
        for (int i = 0; i < sentences.size(); i++) {
            Sentence sentence = sentences.get(i);
            ObjectNode swallowing = outcome.swallowing;
            if ((swallowing != null && swallow.read(sentence.text(), swallowing))
                    || (sentence.stuckAt() < sentence.text().length()
                            && Color.isKnown(sentence.text(), outcome.name)
                            && sentence.safe().isEmpty())) {
                continue;
            }
            outcome.fresh = !outcome.announced;
            outcome.announced = false;
            outcome.joined = false;
            outcome.meanwhile = "";
            outcome.comingDuration = "";
            List<Sentence.Said> safe = sentence.safe();
            int done = 0;
            for (int at = 0; at < safe.size(); at++) {
                if (!carryOut(safe.get(at).readings().get(0))) {
                    sentences.set(i, sentence.without(at));
                    return false;
                }
                done = safe.get(at).role().leads() ? done : safe.get(at).end();
            }
            // A save may stand alone, for the next sentence to say what it is against.
            boolean waits = safe.size() == sentence.clauses().size()
                    && sentence.stuckAt() == sentence.text().length()
                    && safe.stream()
                            .anyMatch(said -> said.role() == Clause.Role.SAVE
                                    || !said.role().leads());
            leave(sentence, waits ? sentence.text().length() : done);
        }
        return true;
    }

    private boolean carryOut(Sentence.Reading reading) {
        Clause.Role role = reading.clause().role();
        boolean befalls = role == Clause.Role.EFFECT || role == Clause.Role.DAMAGE;
        if ((befalls && outcome.adrift) || !reading.clause().meaning().carryOut(outcome, reading.words())) {
            return false;
        }
        outcome.last = role == Clause.Role.JOIN || role == Clause.Role.SUBJECT ? outcome.last : role;
        outcome.fresh &= role.leads();
        return true;
    }

    /** Quotes what is left of a sentence, and gives up whatever that may bear on. */
    private void leave(Sentence sentence, int readTo) {
        String rest = sentence.text().substring(readTo).replaceFirst("^[,; ]{1,9}", "");
        if (rest.length() > 1) {
            unread.add(rest);
            caution.weigh(rest, sentence.text().substring(sentence.stuckAt()), outcome.save != null);
            boolean intact = caution.withdrawn().isEmpty();
            outcome.adrift = true;
            outcome.afflicting = intact && outcome.afflicting != null && outcome.afflicting.has("condition")
                    ? outcome.afflicting
                    : null;
            outcome.save = intact && !ANOTHER_SAVE.matcher(rest).find() ? outcome.save : null;
        }
    }

    private void finish(String text) {
        ObjectNode action = outcome.action;
        if (outcome.giving("grappled")
                .filter(hold -> !hold.has("escape") && !hold.has("duration"))
                .isPresent()) {
            // With no DC nobody would ever get free.
            caution.weigh("", "", true);
        }
        if (outcome.awaitsRelief) {
            // The game would let an action end it.
            outcome.permanent = false;
            caution.weigh("", "", true);
        }
        ObjectNode swallowing = outcome.swallowing;
        if (swallowing != null && outcome.giving("swallowed").isPresent()) {
            if (swallow.retches && !outcome.needs(outcome.newTrait("weak-stomach"))) {
                caution.weigh("", "", true);
            }
            swallowing.put(
                    "worth", (int) Wording.average(swallow.trait.path("damage").asText("0")));
            if (!outcome.needs(swallow.trait)) {
                caution.weigh("", "", true);
            }
        }
        // A thinned swarm's dice stand for all of the hit's, so they take its further damage along.
        for (JsonNode trait : action.path(ActionProse.TRAITS)) {
            if (trait.path("name").asText().equals("swarm")) {
                ((ObjectNode) trait)
                        .put(
                                "damage",
                                trait.path("damage").asText()
                                        + furtherDamage(
                                                Consequences.parts(trait).size()));
            }
        }
        if (caution.withdrawn().isEmpty()
                && action.findParents("save").stream().anyMatch(step -> !Consequences.doesAnything(step))) {
            // A save that is against nothing may have been meant for what went before it.
            caution.weigh("", "save", false);
        }
        int saves = action.findValues("save").size();
        outcome.finish();
        String riders = FIRST_DAMAGE.matcher(text).replaceFirst("");
        if (!caution.withdrawn().isEmpty() || action.findValues("save").size() < saves) {
            unread.clear();
            unread.add(riders
                    + (caution.withdrawn().isEmpty()
                            ? ""
                            : " (Left out: " + String.join(", ", caution.withdrawn()) + ".)"));
        }
    }
}
