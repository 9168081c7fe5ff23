package houserule.game.event;

import houserule.game.Event;
import houserule.game.Vocabulary;
import houserule.game.creature.Creature;
import houserule.game.roll.Blow;

@Vocabulary("A blow has taken a creature to 0 hit points. It may be dead. Damage taken while at 0 is no drop.")
public record DroppedToZero(
        @Vocabulary("The creature.") Creature creature,

        @Vocabulary("The damage after defenses, with what temporary hit points absorbed and what went past 0.")
        int damage,

        @Vocabulary("What dealt it.") Blow blow)
        implements Event {}
