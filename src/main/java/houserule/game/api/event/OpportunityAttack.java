package houserule.game.api.event;

import houserule.game.Timing;
import houserule.game.Timing.Period;
import houserule.game.Vocabulary;
import houserule.game.api.Creature;

@Vocabulary("A creature is about to use its reaction on an enemy that leaves its reach.")
@Timing.Comes(Period.TURN)
public final class OpportunityAttack extends Preventable {
    private final Creature attacker;
    private final Creature target;
    private final boolean entering;

    public OpportunityAttack(Creature attacker, Creature target, boolean entering) {
        this.attacker = attacker;
        this.target = target;
        this.entering = entering;
    }

    @Vocabulary("The attacker.")
    public Creature attacker() {
        return attacker;
    }

    @Vocabulary("The one that moves.")
    public Creature target() {
        return target;
    }

    @Vocabulary("Whether that one is stepping into its reach, where a rule has let that provoke.")
    public boolean isEntering() {
        return entering;
    }

    @Override
    public Creature subject() {
        return attacker;
    }

    @Override
    public Creature counterpart() {
        return target;
    }
}
