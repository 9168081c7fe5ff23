package houserule.game;

import houserule.game.action.Action;
import houserule.game.creature.Creature;
import houserule.input.Names;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Which damage types and futile spells each side has learned about, for each kind of creature. */
public final class Knowledge {
    private record Subject(boolean knownByParty, String kind) {}

    private record Futility(Subject subject, Action spell) {}

    private final Map<Subject, Integer> types = new HashMap<>();
    private final List<Futility> futile = new ArrayList<>(0);

    public void learn(Creature learner, String kind, int damageTypes) {
        types.merge(new Subject(learner.role().friendly(), Names.key(kind)), damageTypes, (a, b) -> a | b);
    }

    /** The bits of the damage types whose effect on the subject the asker's side knows. */
    public int known(Creature asker, Creature subject) {
        return types.isEmpty() ? 0 : types.getOrDefault(subject(asker, subject), 0);
    }

    /** Records that a rule kept a spell from doing anything to an enemy. */
    public void learnFutility(Creature caster, Action spell, Creature target) {
        futile.add(new Futility(subject(caster, target), spell));
    }

    /** Whether this spell has come to nothing at its level or higher, or any two spells have. */
    public boolean isFutile(Creature caster, Action spell, Creature target) {
        int failures = 0;
        for (int i = 0; i < futile.size() && spell.isSpell(); i++) {
            Futility each = futile.get(i);
            if (each.spell.level() >= spell.level() && each.subject.equals(subject(caster, target))) {
                failures += each.spell.key().equals(spell.key()) ? 2 : 1;
            }
        }
        return failures >= 2;
    }

    private static Subject subject(Creature asker, Creature other) {
        return new Subject(asker.role().friendly(), other.block().kindKey());
    }
}
