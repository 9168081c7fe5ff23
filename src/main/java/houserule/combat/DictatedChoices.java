package houserule.combat;

import houserule.game.state.Combatant;
import houserule.game.state.DictatedOffers;
import houserule.input.Node.Word;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Keeps what the entry at hand says of offers in force, from the start of a dictated turn to its end. */
final class DictatedChoices {
    private final Combatant actor;
    private @Nullable DictatedTurn entry;

    DictatedChoices(Combatant actor) {
        this.actor = actor;
    }

    void follow(DictatedTurn next) {
        if (!next.equals(entry)) {
            close();
            entry = next;
            int slot = next.cast() == null && next.level() != null ? next.level() : 0;
            actor.game().dictate(new DictatedOffers(keys(next.using()), keys(next.forgoing()), slot));
        }
    }

    /** Hands the choices back to tactics, and tells of those that were asked for in vain. */
    void close() {
        DictatedTurn last = entry;
        if (last != null) {
            entry = null;
            DictatedOffers offers = actor.game().endDictation();
            last.using().stream()
                    .filter(name -> !offers.wasTaken(name.key()))
                    .forEach(name -> last.skip(
                            actor, "no " + name.text() + ", since nothing set it off or it couldn't be paid for"));
        }
    }

    private static Set<String> keys(List<Word> names) {
        return names.stream().map(Word::key).collect(Collectors.toUnmodifiableSet());
    }
}
