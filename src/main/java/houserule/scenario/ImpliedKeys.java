package houserule.scenario;

import houserule.game.sheet.Area;
import houserule.game.sheet.Cue;
import houserule.input.BadInput;
import houserule.input.Binder;
import houserule.input.Names;
import houserule.input.Node;
import houserule.input.Node.Fields;
import houserule.input.Node.Word;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** Spells out what some of a creature's keys imply, with the traits that own the rules for them. */
final class ImpliedKeys {
    private ImpliedKeys() {}

    static Fields spellOut(Fields creature) {
        Fields whole = ObjectDefaults.fill(creature);
        whole = whole.get("damage_threshold") == null ? whole : withTrait(whole, "damage-threshold");
        Node familiar = whole.get("familiar");
        whole = familiar != null && Binder.read(familiar, Boolean.class) ? withTrait(whole, "familiar") : whole;
        return withEach(withEach(whole, "reactions", ImpliedKeys::reaction), "auras", ImpliedKeys::aura);
    }

    static Fields withTrait(Fields creature, String trait) {
        Node own = creature.get("traits");
        List<Node> traits = new ArrayList<>(own == null ? List.of() : own.asList());
        traits.add(new Word(trait, creature.place()));
        return creature.with("traits", new Node.Items(traits, own == null ? creature.place() : own.place()));
    }

    private static Fields withEach(Fields creature, String key, UnaryOperator<Fields> change) {
        Node list = creature.get(key);
        if (list == null || list.asList().isEmpty()) {
            return creature;
        }
        List<Node> changed = list.asList().stream()
                .<Node>map(each -> change.apply(each.asFields()))
                .toList();
        return withTrait(creature.with(key, new Node.Items(changed, list.place())), key);
    }

    private static Fields reaction(Fields written) {
        requireCue(written, false);
        return written.with("takes", "reaction");
    }

    /** It reaches each creature by itself, and what it gives lasts until that creature's next turn. */
    private static Fields aura(Fields written) {
        Fields defaults = Fields.empty(written.place()).with("when", Names.key(Cue.START_OF_TURN));
        if (written.get("area") instanceof Word area) {
            defaults = defaults.with(
                    "range", String.valueOf(Binder.read(area, Area.class).feet()));
        }
        Fields aura =
                defaults.overriddenBy(written.without("area").without("takes")).with("triggered", "true");
        Cue cue = requireCue(aura, true);
        boolean ends = Stream.of("duration", "repeat", "escape").anyMatch(key -> aura.get(key) != null);
        return ends || aura.get("condition") == null
                ? aura
                : aura.with(
                        "duration",
                        switch (cue) {
                            case OWN_TURN -> "until my next turn starts";
                            case OWN_TURN_END -> "until my next turn ends";
                            case OWN_CONDITION -> "until the fight ends";
                            case END_OF_TURN -> "until its next turn ends";
                            default -> "until its next turn starts";
                        });
    }

    private static Cue requireCue(Fields action, boolean ofAnAura) {
        Node when = action.get("when");
        List<String> fitting = Arrays.stream(Cue.values())
                .filter(cue -> cue.isOfAnAura() == ofAnAura)
                .map(Names::key)
                .toList();
        if (when == null || !fitting.contains(when.asWord().key())) {
            throw new BadInput(
                    when == null ? action.place() : when.place(),
                    (when == null
                                    ? "\"when\" is missing."
                                    : when.describe() + " doesn't set off " + (ofAnAura ? "an aura." : "a reaction."))
                            + " Write one of: " + String.join(", ", fitting) + ".");
        }
        return Binder.read(when, Cue.class);
    }
}
