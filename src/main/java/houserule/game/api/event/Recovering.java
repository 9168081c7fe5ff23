package houserule.game.api.event;

import houserule.game.Timing;
import houserule.game.Timing.Period;
import houserule.game.Vocabulary;
import houserule.game.api.Creature;
import houserule.game.api.CreatureEvent;

@Vocabulary("A long rest is about to restore a creature.")
@Timing.Comes(Period.OUTSIDE_FIGHTS)
public final class Recovering implements CreatureEvent {
    private final Creature creature;
    private int hitPoints;
    private int hitDice;
    private int exhaustion;

    public Recovering(Creature creature, int hitPoints, int hitDice, int exhaustion) {
        this.creature = creature;
        this.hitPoints = hitPoints;
        this.hitDice = hitDice;
        this.exhaustion = exhaustion;
    }

    @Override
    @Vocabulary("The creature.")
    public Creature creature() {
        return creature;
    }

    @Vocabulary("The hit points that it regains.")
    public int hitPoints() {
        return hitPoints;
    }

    @Vocabulary("The hit dice that it regains.")
    public int hitDice() {
        return hitDice;
    }

    @Vocabulary("The levels of exhaustion that it loses.")
    public int exhaustion() {
        return exhaustion;
    }

    @Vocabulary("Changes the hit points.")
    public void setHitPoints(int amount) {
        hitPoints = amount;
    }

    @Vocabulary("Changes the hit dice.")
    public void setHitDice(int count) {
        hitDice = count;
    }

    @Vocabulary("Changes the levels of exhaustion.")
    public void setExhaustion(int levels) {
        exhaustion = levels;
    }
}
