package houserule.session;

import houserule.game.state.Combatant;
import houserule.game.state.Resource;
import houserule.input.Node;
import houserule.input.NodeBuilder;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Writes what a summoned creature has spent, and what lasts on it. */
final class SavedSummons {
    /** The keys that lean on somebody who isn't saved. */
    private static final List<String> CAUSE = List.of("from", "action", "option", "level", "concentration");

    private SavedSummons() {}

    /** Null if it is as it came, but for its wounds. */
    static Node.@Nullable Fields keys(@Nullable Combatant called) {
        if (called == null) {
            return null;
        }
        NodeBuilder spent = new NodeBuilder();
        for (Resource resource : called.resources().all()) {
            spent.putUnlessZero(
                    resource.kind().key(), Math.max(0, resource.kind().start() - resource.held()));
        }
        List<Object> conditions = new SavedConditions(called)
                .entries().stream()
                        .filter(entry -> !(entry instanceof Node.Fields keys)
                                || (keys.get("form") == null && keys.get("summoned_hp") == null))
                        .map(SavedSummons::withoutOutsiders)
                        .toList();
        Node.Fields gone = spent.build();
        Node.Fields keys = new NodeBuilder()
                .put("spent", gone.entries().isEmpty() ? null : gone)
                .put("conditions", conditions.isEmpty() ? null : conditions)
                .putUnlessZero("exhaustion", called.exhaustion())
                .build();
        return keys.entries().isEmpty() ? null : keys;
    }

    /** One of the party is written by its name alone. */
    private static Object withoutOutsiders(Object entry) {
        if (!(entry instanceof Node.Fields keys) || keys.get("from") instanceof Node.Word) {
            return entry;
        }
        Node.Fields plain = keys;
        for (String key : CAUSE) {
            plain = plain.without(key);
        }
        return plain;
    }
}
