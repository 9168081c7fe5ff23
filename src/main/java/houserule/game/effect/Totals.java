package houserule.game.effect;

import houserule.game.creature.Creature;
import java.util.IdentityHashMap;

import houserule.dice.Dice;
import houserule.game.RuleName;
import houserule.game.sheet.Barred;
import houserule.game.sheet.Damage;
import houserule.game.sheet.DamageType;
import houserule.game.sheet.Defense;
import houserule.game.sheet.Rolls;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What some effects add up to. It never changes once it is made, so creatures with the same effects share it. */
public final class Totals {
    /** What an effect does to some rolls. */
    public enum Sway {
        ADVANTAGE,
        DISADVANTAGE,
        BONUS,
        FAILURE,
        CRITICAL
    }

    /** The effect that a change came from, and the rule that defined it, if one did. */
    public record Origin(Effect effect, @Nullable RuleName definedBy) {
        public String name() {
            return effect.name();
        }

        /** That effect as it is on a creature; null for a trait's. */
        public @Nullable ActiveEffect on(Creature bearer) {
            return bearer.effects().newest(effect);
        }

        public @Nullable RuleName rule(Creature bearer) {
            ActiveEffect active = definedBy == null ? on(bearer) : null;
            return active == null ? definedBy : active.rule();
        }
    }

    public record RollChange(Rolls rolls, Sway sway, Dice bonus, boolean needsSourceSeen, Origin origin) {}

    /** Damage that is added to hits, or taken each turn. */
    public record Extra(Damage damage, Origin origin) {}

    public record Mending(Dice dice, Origin origin) {}

    public record Limit(String resources, double share, boolean roundUp, boolean losesExcess) {}

    public final List<RollChange> rolls = new ArrayList<>(0);
    public final List<Defense> resistances = new ArrayList<>(0);
    public final List<Defense> immunities = new ArrayList<>(0);
    public final List<Defense> vulnerabilities = new ArrayList<>(0);
    public final List<String> conditionImmunities = new ArrayList<>(0);
    public final List<String> sparingSchools = new ArrayList<>(0);
    public final List<Extra> weaponDamage = new ArrayList<>(0);
    public final List<Extra> markDamage = new ArrayList<>(0);
    public final List<Extra> damageEachTurn = new ArrayList<>(0);
    public final List<Mending> healEachTurn = new ArrayList<>(0);
    public final List<Limit> limits = new ArrayList<>(0);
    public int ac;
    public int minAc;
    public int speed;
    public int walkingSpeed;
    public double speedTimes = 1;
    public double walkingSpeedTimes = 1;
    public int speedLimit = Integer.MAX_VALUE;
    public int fly;
    public int maxHp;
    public double maxHpTimes = 1;
    public int criticalOn = 20;
    public int extraAttacks;
    public boolean outOfTheFight;
    int barred;

    /** Those that come of adding one more effect, for the effects that are met again and again. */
    final IdentityHashMap<Effect, Totals> sums = new IdentityHashMap<>(1);

    boolean remembered;

    void add(@Nullable Effect effect) {
        if (effect != null) {
            for (Effect.Change change : effect.changes()) {
                change.apply().accept(this, new Origin(effect, change.rule()));
            }
        }
    }

    Totals plus(Effect effect) {
        Totals sum = new Totals();
        sum.rolls.addAll(rolls);
        sum.resistances.addAll(resistances);
        sum.immunities.addAll(immunities);
        sum.vulnerabilities.addAll(vulnerabilities);
        sum.conditionImmunities.addAll(conditionImmunities);
        sum.sparingSchools.addAll(sparingSchools);
        sum.weaponDamage.addAll(weaponDamage);
        sum.markDamage.addAll(markDamage);
        sum.damageEachTurn.addAll(damageEachTurn);
        sum.healEachTurn.addAll(healEachTurn);
        sum.limits.addAll(limits);
        sum.ac = ac;
        sum.minAc = minAc;
        sum.speed = speed;
        sum.walkingSpeed = walkingSpeed;
        sum.speedTimes = speedTimes;
        sum.walkingSpeedTimes = walkingSpeedTimes;
        sum.speedLimit = speedLimit;
        sum.fly = fly;
        sum.maxHp = maxHp;
        sum.maxHpTimes = maxHpTimes;
        sum.criticalOn = criticalOn;
        sum.extraAttacks = extraAttacks;
        sum.outOfTheFight = outOfTheFight;
        sum.barred = barred;
        sum.add(effect);
        return sum;
    }

    public boolean bars(Barred what) {
        return (barred & what.bit()) != 0;
    }

    public boolean hasDefenses() {
        return !resistances.isEmpty() || !immunities.isEmpty() || !vulnerabilities.isEmpty();
    }

    /** Damage of one type after immunity, then resistance (rounded down), then vulnerability. */
    public int afterDefenses(int amount, DamageType type, int properties) {
        if ((Defense.covered(immunities, properties) & type.bit()) != 0) {
            return 0;
        }
        int resisted = (Defense.covered(resistances, properties) & type.bit()) != 0 ? amount / 2 : amount;
        return (Defense.covered(vulnerabilities, properties) & type.bit()) != 0 ? 2 * resisted : resisted;
    }
}
