package houserule.game;

import houserule.game.creature.Creature;
import houserule.input.Names;
import java.util.HashMap;
import java.util.Map;

/** Which damage types each side has learned about, for each kind of creature. */
public final class Knowledge {
    private record Subject(boolean knownByParty, String kind) {}

    private final Map<Subject, Integer> types = new HashMap<>();

    public void learn(Creature learner, String kind, int damageTypes) {
        types.merge(new Subject(learner.role().friendly(), Names.key(kind)), damageTypes, (a, b) -> a | b);
    }

    /** The bits of the damage types whose effect on the subject the asker's side knows. */
    public int known(Creature asker, Creature subject) {
        return types.isEmpty()
                ? 0
                : types.getOrDefault(
                        new Subject(asker.role().friendly(), subject.block().kindKey()), 0);
    }
}
