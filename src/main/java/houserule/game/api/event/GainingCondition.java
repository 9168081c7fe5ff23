package houserule.game.api.event;

import houserule.game.Spelled;
import houserule.game.Vocabulary;
import houserule.game.api.Creature;
import houserule.game.api.CreatureEvent;
import houserule.input.Names;
import java.util.List;
import org.jspecify.annotations.Nullable;

@Vocabulary("A creature is about to gain a condition.")
public final class GainingCondition extends Preventable implements CreatureEvent {
    private final Creature creature;
    private final String name;
    private final boolean magical;
    private final List<String> included;
    private final @Nullable Creature source;

    public GainingCondition(
            Creature creature, String name, @Nullable Creature source, boolean magical, List<String> included) {
        this.included = included;
        this.magical = magical;
        this.creature = creature;
        this.name = name;
        this.source = source;
    }

    @Override
    @Vocabulary("The creature.")
    public Creature creature() {
        return creature;
    }

    @Vocabulary("The condition.")
    @Spelled(Spelled.As.CONDITION)
    public String name() {
        return name;
    }

    @Vocabulary("Who causes it, or null.")
    public @Nullable Creature source() {
        return source;
    }

    @Override
    public @Nullable Creature counterpart() {
        return source;
    }

    @Override
    public String topic() {
        return name;
    }

    @Vocabulary("Whether a spell or other magic causes it.")
    public boolean isMagical() {
        return magical;
    }

    @Vocabulary("Whether it is this condition, or brings it along.")
    public boolean includes(@Spelled(Spelled.As.CONDITION) String condition) {
        return name.equals(Names.key(condition)) || included.contains(Names.key(condition));
    }
}
