package houserule.game.api;

import houserule.game.Timing;
import houserule.game.Timing.Stage;
import houserule.game.Vocabulary;
import houserule.game.grid.Square;
import houserule.game.sheet.Rolls;
import houserule.game.sheet.Rolls.Feature;

@Vocabulary("An attack roll. As an event, it is about to be made.")
public final class AttackRoll extends D20Roll {
    private final Creature target;
    private final Action action;
    private final int feet;
    private int circumstances;
    private int cover;
    private int addedAc;
    private int criticalOn = 20;
    private boolean anyHitIsCritical;
    private boolean neverCritical;

    public AttackRoll(Creature attacker, Creature target, Action action, int feet, int toHit) {
        super(attacker, "attack", featuresOf(action, feet), toHit, 0);
        this.target = target;
        this.action = action;
        this.feet = feet;
    }

    /** What can be said of an attack with an action from so many feet away. */
    private static long featuresOf(Action action, int feet) {
        return Feature.ATTACKS.bit()
                | Rolls.bit(action.ability())
                | (action.isMeleeAt(feet) ? Feature.MELEE : Feature.RANGED).bit()
                | (action.isWeapon() ? Feature.WEAPON : Feature.SPELL).bit()
                | (feet <= Square.FEET ? Feature.CLOSE : Feature.DISTANT).bit();
    }

    /** The same attack, as the effects on its target see it. */
    public long asSuffered() {
        return (features & ~Feature.ATTACKS.bit()) | Feature.ATTACKED.bit();
    }

    public int feet() {
        return feet;
    }

    public void setCover(int bonus) {
        cover = bonus;
        meet(Circumstance.COVER);
    }

    /** Counts a circumstance for or against it. */
    public void meet(Circumstance circumstance) {
        circumstances |= circumstance.bit();
        explain(circumstance.reason());
        if (circumstance != Circumstance.COVER) {
            sway(circumstance == Circumstance.UNSEEN_ATTACKER);
        }
    }

    @Vocabulary("A circumstance makes no difference to it. Whatever else gives advantage or disadvantage still does.")
    @Vocabulary.Adjusts
    @Timing.While(Stage.AHEAD)
    public void ignore(Circumstance circumstance) {
        if ((circumstances & circumstance.bit()) == 0) {
            return;
        }
        circumstances &= ~circumstance.bit();
        if (circumstance == Circumstance.COVER) {
            cover = 0;
        } else {
            unsway(circumstance == Circumstance.UNSEEN_ATTACKER);
        }
        byRule();
    }

    @Vocabulary(
            "The damage to expect of it, misses counted in, with so much more to hit and to damage. What the target wouldn't live to take is left out.")
    public double expectedDamage(int toHit, int damage) {
        Hit hit = attacker().foreseeHit(this);
        double usual = hit.average() + damage;
        double hits = decided() != null ? chance() : chanceWith(toHit - luck());
        double criticals = anyHitIsCritical ? hits : criticalChance();
        return (hits - criticals) * Math.min(usual, target.hp())
                + criticals * Math.min(usual + hit.averageOfDice(), target.hp());
    }

    private double chanceWith(double more) {
        return kept(Math.max(criticalRange(), Math.min(0.95, plainChance() + more / 20)));
    }

    @Override
    public double chance() {
        return decided() != null ? super.chance() : chanceWith(0);
    }

    /** How likely it is to be a critical hit, as it stands before the d20. */
    public double criticalChance() {
        if (neverCritical || anyHitIsCritical) {
            return neverCritical ? 0 : chance();
        }
        return decided() != null ? 0 : kept(criticalRange());
    }

    private double criticalRange() {
        return (21 - Math.max(2, criticalOn)) / 20.0;
    }

    public void makeCritical() {
        anyHitIsCritical = true;
    }

    @Vocabulary("The attacker.")
    public Creature attacker() {
        return creature();
    }

    @Vocabulary("The target.")
    public Creature target() {
        return target;
    }

    @Vocabulary("The weapon or spell.")
    public Action action() {
        return action;
    }

    @Vocabulary("Whether it is a melee attack.")
    public boolean isMelee() {
        return action.isMeleeAt(feet);
    }

    @Override
    @Vocabulary("The target's armor class now, with its cover.")
    public int dc() {
        return Math.max(1, target.ac() + cover + addedAc);
    }

    @Vocabulary("Adds to the target's armor class against this attack.")
    @Vocabulary.Adjusts
    @Timing.While({Stage.AHEAD, Stage.OPEN})
    @Timing.Decides
    public void addAc(int amount) {
        addedAc += amount;
        byRule();
    }

    @Vocabulary("Makes it a critical hit on this roll or higher.")
    @Vocabulary.Adjusts
    @Timing.While({Stage.AHEAD, Stage.OPEN})
    @Timing.Decides
    public void criticalOn(@Timing.Range(from = 1, to = 20) int lowest) {
        criticalOn = Math.min(criticalOn, lowest);
    }

    @Vocabulary("Says whether it is a critical hit if it hits, whatever the d20 shows.")
    @Vocabulary.Adjusts
    @Timing.While({Stage.AHEAD, Stage.OPEN})
    @Timing.Decides
    public void setCritical(boolean critical) {
        anyHitIsCritical = critical;
        neverCritical = !critical;
        byRule();
    }

    @Override
    @Vocabulary("Whether it hits. A 1 never does, and a critical roll always does.")
    @Timing.While({Stage.OPEN, Stage.SETTLED})
    public boolean isSuccess() {
        Boolean decided = decided();
        return decided != null ? decided : natural() > 1 && (natural() >= criticalOn || total() >= dc());
    }

    @Vocabulary("Whether it is a critical hit.")
    @Timing.While({Stage.OPEN, Stage.SETTLED})
    @Timing.Implies({"success"})
    public boolean isCritical() {
        return !neverCritical && (anyHitIsCritical || natural() >= criticalOn) && isSuccess();
    }

    @Override
    public String deed() {
        return "attacks " + target.name() + " with " + action.name();
    }

    @Override
    public String mark() {
        return "AC " + dc();
    }

    @Override
    public String outcome() {
        if (isCritical()) {
            return "a critical hit";
        }
        return isSuccess() ? "a hit" : "a miss";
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
