package houserule.game.api.event;

import houserule.game.Spelled;
import houserule.game.Vocabulary;
import houserule.game.api.Action;
import houserule.game.api.Creature;
import houserule.game.api.CreatureEvent;
import org.jspecify.annotations.Nullable;

@Vocabulary(
        "A creature takes a basic action, and has paid for it. The rule that waits for a name is what makes that name an action.")
public record BasicAction(
        @Vocabulary("The creature.") Creature creature,

        @Vocabulary("The action, in lower case with hyphens, such as \"dash\".") @Spelled(Spelled.As.BASIC_ACTION)
        String name,

        @Vocabulary("Whom it is aimed at, or null.") @Nullable
        Creature target,

        @Vocabulary("The attack or spell that it is taken with, or null.") @Nullable
        Action using)
        implements CreatureEvent {
    @Override
    public @Nullable Creature counterpart() {
        return target;
    }

    @Override
    public String topic() {
        return name;
    }
}
