package houserule.game.api.event;

import houserule.game.Timing;
import houserule.game.Vocabulary;
import houserule.game.api.Blow;
import houserule.game.api.Creature;
import houserule.game.api.CreatureEvent;
import houserule.game.api.Undecided;
import houserule.game.log.RuleName;
import org.jspecify.annotations.Nullable;

@Vocabulary(
        "A blow is about to take a creature to 0 hit points. Its hp is still what it was, and healing it now counts from 0.")
@Timing.Given(
        value = {"!creature.dead", "creature.hp > 0", "damage > 0", "hpBefore > 0"},
        instead = "For what comes of it, wait for DroppedToZero or Died.")
public final class Dropping implements CreatureEvent, Undecided {
    private final Creature creature;
    private final int damage;
    private final int hpBefore;
    private final int leftOver;
    private boolean massive;
    private final Blow blow;
    private final boolean byDamage;
    private int staysAt;
    private boolean lingers;
    private boolean awake;
    private boolean spared;
    private @Nullable RuleName rule;

    public Dropping(
            Creature creature, int damage, int hpBefore, int leftOver, boolean massive, Blow blow, boolean byDamage) {
        this.byDamage = byDamage;
        this.hpBefore = hpBefore;
        this.leftOver = leftOver;
        this.creature = creature;
        this.damage = damage;
        this.massive = massive;
        this.blow = blow;
    }

    @Override
    @Vocabulary("The creature.")
    public Creature creature() {
        return creature;
    }

    @Vocabulary("Whether damage does it. If not, its hit points were set to 0, as by suffocation.")
    public boolean isByDamage() {
        return byDamage;
    }

    @Vocabulary("The damage after defenses, with what temporary hit points absorbed and what went past 0.")
    public int damage() {
        return damage;
    }

    @Vocabulary("Its hit points before the blow.")
    public int hpBefore() {
        return hpBefore;
    }

    @Vocabulary("The damage that is left over past 0 hit points.")
    @Timing.Range(from = 0)
    public int leftOver() {
        return leftOver;
    }

    @Vocabulary("Whether what goes past 0 is enough to kill outright.")
    public boolean isMassive() {
        return massive;
    }

    @Vocabulary("What dealt it.")
    public Blow blow() {
        return blow;
    }

    @Vocabulary("It is left with this many hit points instead.")
    @Timing.Decides
    public void stayAt(@Timing.Range(from = 1, instead = "To stay up at 0, write stayAwake().") int hitPoints) {
        staysAt = hitPoints;
        rule = creature.game().firing();
    }

    @Vocabulary("The hit points that a rule has left it with so far, or 0.")
    public int staysAt() {
        return staysAt;
    }

    @Vocabulary(
            "It falls, but neither dies nor makes death saves, and the fight goes on until a rule heals or kills it.")
    public void linger() {
        lingers = true;
    }

    @Vocabulary("A PC stays on its feet at 0 hit points and goes on acting, while it makes death saves as usual.")
    public void stayAwake() {
        awake = true;
    }

    @Vocabulary(
            "It falls unconscious as a PC does, even if it is none, and is stable. Any further damage kills one that is no PC.")
    public void spare() {
        spared = true;
    }

    public boolean isSpared() {
        return spared;
    }

    public boolean staysAwake() {
        return awake;
    }

    public boolean lingers() {
        return lingers;
    }

    @Vocabulary("Says whether the blow kills a PC outright.")
    public void setMassive(boolean kills) {
        massive = kills;
    }

    public @Nullable RuleName rule() {
        return rule;
    }

    @Override
    public @Nullable Creature counterpart() {
        return blow.source();
    }

    @Override
    public @Nullable String topic() {
        return blow.actionKey();
    }

    @Override
    public int outcome() {
        return staysAt;
    }

    @Override
    public boolean isUndone() {
        return staysAt > 0;
    }
}
