package houserule.game.api.event;

import houserule.game.Timing;
import houserule.game.Timing.Period;
import houserule.game.Vocabulary;
import houserule.game.api.Creature;
import houserule.game.api.CreatureEvent;

@Vocabulary(
        "Tactics are about to play the turn of a creature that can't make out its nearest enemy. A rule may have it do something about that.")
@Timing.Comes(Period.TURN)
public record EnemyUnseen(
        @Vocabulary("The creature.") Creature creature,
        @Vocabulary("The enemy.") Creature target) implements CreatureEvent {
    @Override
    public Creature counterpart() {
        return target;
    }
}
