package houserule.game.api.event;

import houserule.game.Vocabulary;
import houserule.game.api.Action;
import houserule.game.api.Creature;
import org.jspecify.annotations.Nullable;

@Vocabulary("An attack, action or spell has reached a creature, before any roll. Preventing this spares that creature.")
public final class Targeted extends Preventable {
    private final Creature user;
    private final Creature target;
    private final Action action;
    private @Nullable Creature diverted;

    public Targeted(Creature user, Creature target, Action action) {
        this.user = user;
        this.target = target;
        this.action = action;
    }

    @Vocabulary("Who uses it.")
    public Creature user() {
        return user;
    }

    @Vocabulary("The creature.")
    public Creature target() {
        return target;
    }

    @Vocabulary("The attack, action or spell.")
    public Action action() {
        return action;
    }

    @Vocabulary("It is aimed at this creature instead.")
    @Vocabulary.Adjusts
    public void divertTo(Creature other) {
        diverted = other;
    }

    @Vocabulary("Whether a rule has diverted it.")
    public boolean isDiverted() {
        return diverted != null;
    }

    /** Whom it is aimed at in the end. */
    public Creature victim() {
        return diverted == null ? target : diverted;
    }

    @Override
    public Creature subject() {
        return user;
    }

    @Override
    public Creature counterpart() {
        return target;
    }

    @Override
    public String topic() {
        return action.key();
    }
}
