package houserule.scenario;

import houserule.game.block.Parts;
import houserule.input.NameKind;
import houserule.input.NameUse;
import houserule.input.Node;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** The names in some YAML, by what they are used as. */
final class NameIndex {
    private final Map<NameKind, Set<String>> keys = new EnumMap<>(NameKind.class);
    private final Map<String, Node.Fields> effects = new HashMap<>();

    /** Whether it names an effect that says what it does, and is more than a name. */
    static boolean spellsOut(NameUse use) {
        return use.kind() == NameKind.EFFECT
                && !use.beside().without("name").without("ends_on").entries().isEmpty();
    }

    void add(NameUse use) {
        of(use.kind()).add(use.key());
        if (use.kind() == NameKind.NEW_ACTION && use.beside().get("grants") != null) {
            of(NameKind.EFFECT).add(Parts.markOfGrant(use.key()));
        }
        if (spellsOut(use)) {
            effects.putIfAbsent(use.key(), use.beside());
        } else if (use.kind() == NameKind.NEW_ACTION && use.beside().get("becomes") != null) {
            // A borrowed form is a condition with its action's name.
            of(NameKind.EFFECT).add(use.key());
        } else if (use.kind() == NameKind.NEW_ACTION
                && use.beside().get("temp_hp") != null
                && use.beside().get("condition") instanceof Node.Word timer) {
            // The hit points go when it ends, so it is more than a label.
            of(NameKind.CONDITION).add(timer.key());
        }
    }

    Set<String> of(NameKind kind) {
        return keys.computeIfAbsent(kind, absent -> new TreeSet<>());
    }

    /** The first effect of this name that is spelled out. */
    Node.@Nullable Fields effect(String key) {
        return effects.get(key);
    }
}
