package houserule.game.api.event;

import houserule.game.Vocabulary;
import houserule.game.api.AttackRoll;
import houserule.game.api.Creature;
import houserule.game.api.Event;

@Vocabulary("An attack has missed, and nothing can turn that now. A rule may still have it do some harm.")
public final class Missed implements Event {
    private final Creature attacker;
    private final AttackRoll roll;
    private boolean half;
    private int graze;

    public Missed(Creature attacker, AttackRoll roll) {
        this.attacker = attacker;
        this.roll = roll;
    }

    @Vocabulary("The attacker.")
    public Creature attacker() {
        return attacker;
    }

    @Vocabulary("The target.")
    public Creature target() {
        return roll.target();
    }

    @Vocabulary("The roll.")
    public AttackRoll roll() {
        return roll;
    }

    @Vocabulary("It deals half of its damage, and nothing else.")
    public void dealHalf() {
        half = true;
    }

    @Vocabulary("It deals this much damage of its own type, and nothing else.")
    public void deal(int amount) {
        graze = Math.max(graze, amount);
    }

    public boolean dealsHalf() {
        return half;
    }

    public int graze() {
        return graze;
    }

    @Override
    public Creature subject() {
        return attacker;
    }

    @Override
    public Creature counterpart() {
        return roll.target();
    }
}
