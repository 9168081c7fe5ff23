package houserule.game.effect;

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

/** What all of a creature's effects add up to. It is worked out again when they change, and never changed after. */
public final class Totals {
    /** What an effect does to some rolls. */
    public enum Sway {
        ADVANTAGE,
        DISADVANTAGE,
        BONUS,
        FAILURE,
        CRITICAL
    }

    /** Where a change came from. A trait's has no active effect. */
    public record Origin(
            String name, @Nullable RuleName rule, @Nullable ActiveEffect active) {}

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

    void add(@Nullable Effect effect, @Nullable ActiveEffect active) {
        if (effect != null) {
            for (Effect.Change change : effect.changes()) {
                RuleName rule = change.rule() == null && active != null ? active.rule() : change.rule();
                change.apply().accept(this, new Origin(effect.name(), rule, active));
            }
        }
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
