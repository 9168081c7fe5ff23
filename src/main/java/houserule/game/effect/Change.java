package houserule.game.effect;

import houserule.dice.Dice;
import houserule.game.effect.Totals.Origin;
import houserule.game.effect.Totals.Sway;
import houserule.game.sheet.Barred;
import houserule.game.sheet.Damage;
import houserule.game.sheet.Defense;
import houserule.game.sheet.Gait;
import houserule.game.sheet.Rolls;
import houserule.game.sheet.Sense;
import java.util.List;

/**
 * One thing that an effect does, as a plain value. A rule's words  and the YAML keys make the same ones.
 */
public sealed interface Change {
    void addTo(Totals totals, Origin origin);

    /** Whether it lowers a speed. */
    default boolean slows() {
        return false;
    }

    /** A number of a creature that effects change. Each is named for its YAML key. */
    enum Quantity {
        AC(0),
        MIN_AC(0),
        BASE_AC(0),
        SPEED(0),
        WALKING_SPEED(0),
        SPEED_TIMES(1),
        WALKING_SPEED_TIMES(1),
        SPEED_AT_MOST(Integer.MAX_VALUE),
        FLY(0),
        DARKVISION(0),
        BLINDSIGHT(0),
        TREMORSENSE(0),
        TRUESIGHT(0),
        DEVILS_SIGHT(0),
        BRIGHT_LIGHT(0),
        DIM_LIGHT(0),
        DC_TO_FIND(0),
        MAX_HP(0),
        MAX_HP_TIMES(1),
        CRITICAL_ON(20),
        EXTRA_ATTACKS(0),
        LIMITED_ACTIONS(0),
        SPELL_DC(0);

        private static final int MOST_ATTACKS = 100;

        /** The value that changes nothing. */
        public final double neutral;

        Quantity(double neutral) {
            this.neutral = neutral;
        }

        public double combine(double one, double other) {
            return switch (this) {
                case AC, SPEED, WALKING_SPEED, MAX_HP, SPELL_DC -> one + other;
                case SPEED_TIMES, WALKING_SPEED_TIMES, MAX_HP_TIMES -> one * other;
                case MIN_AC,
                        BASE_AC,
                        FLY,
                        DARKVISION,
                        BLINDSIGHT,
                        TREMORSENSE,
                        TRUESIGHT,
                        DEVILS_SIGHT,
                        BRIGHT_LIGHT,
                        DIM_LIGHT,
                        DC_TO_FIND -> Math.max(one, other);
                case SPEED_AT_MOST, CRITICAL_ON -> Math.min(one, other);
                case EXTRA_ATTACKS, LIMITED_ACTIONS -> Math.max(-MOST_ATTACKS, Math.min(MOST_ATTACKS, one + other));
            };
        }
    }

    record OfNumber(Quantity quantity, double value) implements Change {
        @Override
        public void addTo(Totals totals, Origin origin) {
            switch (quantity) {
                case AC -> totals.ac = (int) with(totals.ac);
                case MIN_AC -> totals.minAc = (int) with(totals.minAc);
                case BASE_AC -> totals.baseAc = (int) with(totals.baseAc);
                case SPEED -> totals.speed = (int) with(totals.speed);
                case WALKING_SPEED -> totals.walkingSpeed = (int) with(totals.walkingSpeed);
                case SPEED_TIMES -> totals.speedTimes = with(totals.speedTimes);
                case WALKING_SPEED_TIMES -> totals.walkingSpeedTimes = with(totals.walkingSpeedTimes);
                case SPEED_AT_MOST -> totals.speedLimit = (int) with(totals.speedLimit);
                case FLY -> totals.fly = (int) with(totals.fly);
                case DARKVISION, BLINDSIGHT, TREMORSENSE, TRUESIGHT, DEVILS_SIGHT ->
                    totals.senses.merge(Sense.valueOf(quantity.name()), (int) value, Math::max);
                case BRIGHT_LIGHT -> totals.brightLight = (int) with(totals.brightLight);
                case DIM_LIGHT -> totals.dimLight = (int) with(totals.dimLight);
                case DC_TO_FIND -> totals.dcToFind = (int) with(totals.dcToFind);
                case MAX_HP -> totals.maxHp = (int) with(totals.maxHp);
                case MAX_HP_TIMES -> totals.maxHpTimes = with(totals.maxHpTimes);
                case CRITICAL_ON -> totals.criticalOn = (int) with(totals.criticalOn);
                case EXTRA_ATTACKS -> totals.extraAttacks = (int) with(totals.extraAttacks);
                case LIMITED_ACTIONS -> totals.limitedActions = (int) with(totals.limitedActions);
                case SPELL_DC -> totals.spellDc = (int) with(totals.spellDc);
            }
        }

        @Override
        public boolean slows() {
            return switch (quantity) {
                case SPEED, WALKING_SPEED, SPEED_TIMES, WALKING_SPEED_TIMES, SPEED_AT_MOST -> value < quantity.neutral;
                default -> false;
            };
        }

        private double with(double soFar) {
            return quantity.combine(soFar, value);
        }
    }

    record OfRolls(Rolls rolls, Sway sway, Dice bonus, boolean needsSourceSeen) implements Change {
        @Override
        public void addTo(Totals totals, Origin origin) {
            totals.rolls.add(new Totals.RollChange(rolls, sway, bonus, needsSourceSeen, origin));
        }
    }

    /** Each is named for its YAML key. */
    enum DefenseKind {
        RESISTANCES,
        IMMUNITIES,
        VULNERABILITIES
    }

    record OfDefense(DefenseKind kind, Defense defense) implements Change {
        @Override
        public void addTo(Totals totals, Origin origin) {
            List<Defense> defenses = switch (kind) {
                case RESISTANCES -> totals.resistances;
                case IMMUNITIES -> totals.immunities;
                case VULNERABILITIES -> totals.vulnerabilities;
            };
            defenses.add(defense);
        }
    }

    /** Each is named for its YAML key. */
    enum DamageKind {
        WEAPON_DAMAGE,
        MARK_DAMAGE,
        DAMAGE_EACH_TURN
    }

    record OfDamage(DamageKind kind, Damage damage) implements Change {
        @Override
        public void addTo(Totals totals, Origin origin) {
            List<Totals.Extra> extras = switch (kind) {
                case WEAPON_DAMAGE -> totals.weaponDamage;
                case MARK_DAMAGE -> totals.markDamage;
                case DAMAGE_EACH_TURN -> totals.damageEachTurn;
            };
            extras.add(new Totals.Extra(damage, origin));
        }
    }

    record HealingEachTurn(Dice dice) implements Change {
        @Override
        public void addTo(Totals totals, Origin origin) {
            totals.healEachTurn.add(new Totals.Mending(dice, origin));
        }
    }

    record ConditionImmunity(String condition) implements Change {
        @Override
        public void addTo(Totals totals, Origin origin) {
            totals.conditionImmunities.add(condition);
        }
    }

    record Suspension(String condition) implements Change {
        @Override
        public void addTo(Totals totals, Origin origin) {
            totals.suspended.add(condition);
        }
    }

    record Limit(String resources, double share, boolean roundUp, boolean losesExcess) implements Change {
        @Override
        public void addTo(Totals totals, Origin origin) {
            totals.limits.add(this);
        }
    }

    record CastingChance(int level, double share) implements Change {
        @Override
        public void addTo(Totals totals, Origin origin) {
            totals.doubt(level, share);
        }
    }

    record SparedAllies(String school) implements Change {
        @Override
        public void addTo(Totals totals, Origin origin) {
            totals.sparingSchools.add(school);
        }
    }

    record Bar(Barred barred) implements Change {
        @Override
        public void addTo(Totals totals, Origin origin) {
            totals.barred |= barred.bit();
        }
    }

    record OutOfTheFight() implements Change {
        @Override
        public void addTo(Totals totals, Origin origin) {
            totals.outOfTheFight = true;
        }
    }

    record Smaller() implements Change {
        @Override
        public void addTo(Totals totals, Origin origin) {
            totals.smaller++;
        }
    }

    record OfGait(Gait gait) implements Change {
        @Override
        public void addTo(Totals totals, Origin origin) {
            totals.gaits |= gait.bit();
        }
    }

    record Unslowed(String by) implements Change {
        @Override
        public void addTo(Totals totals, Origin origin) {
            totals.unslowedBy.add(by);
        }
    }

    record Stride(String terrain) implements Change {
        @Override
        public void addTo(Totals totals, Origin origin) {
            totals.stridesOver.add(terrain);
        }
    }

    /** The light that its effect sheds is magic. That is asked of each effect, so it adds nothing to the totals. */
    record MagicalLight() implements Change {
        @Override
        public void addTo(Totals totals, Origin origin) {}
    }

    record Larger() implements Change {
        @Override
        public void addTo(Totals totals, Origin origin) {
            totals.larger = true;
        }
    }
}
