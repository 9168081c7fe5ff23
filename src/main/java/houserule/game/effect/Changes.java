package houserule.game.effect;

import houserule.dice.Dice;
import houserule.game.Phrases;
import houserule.game.Spelled;
import houserule.game.Spelled.As;
import houserule.game.Vocabulary;
import houserule.game.effect.Totals.Sway;
import houserule.game.sheet.Barred;
import houserule.game.sheet.Damage;
import houserule.game.sheet.DamageType;
import houserule.game.sheet.Defense;
import houserule.game.sheet.Rolls;
import houserule.input.Names;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiConsumer;

/** The half of {@link Effect}'s vocabulary that says what it does. */
@Vocabulary("What an effect does. Each of these gives the effect back, so they chain.")
public interface Changes {
    Effect change(BiConsumer<Totals, Totals.Origin> change);

    /** Whether the changes to rolls that come next hold only while the creature sees the effect's source. */
    boolean needsSourceSeen();

    default Effect sway(List<Rolls> rolls, Sway sway, Dice bonus) {
        boolean seen = needsSourceSeen();
        return change((totals, origin) ->
                rolls.forEach(some -> totals.rolls.add(new Totals.RollChange(some, sway, bonus, seen, origin))));
    }

    private Effect sway(String[] rolls, Sway sway, Dice bonus) {
        return sway(Arrays.stream(rolls).map(Phrases::rolls).toList(), sway, bonus);
    }

    @Vocabulary("Advantage on rolls such as \"wis saves\", \"saves against frightened\" or \"attacks against it\".")
    default Effect advantageOn(@Spelled(As.ROLLS) String... rolls) {
        return sway(rolls, Sway.ADVANTAGE, Dice.NONE);
    }

    @Vocabulary("Disadvantage on rolls such as \"ranged attacks\" or \"perception checks by sight\".")
    default Effect disadvantageOn(@Spelled(As.ROLLS) String... rolls) {
        return sway(rolls, Sway.DISADVANTAGE, Dice.NONE);
    }

    @Vocabulary("A number added to some rolls.")
    default Effect bonus(int amount, @Spelled(As.ROLLS) String... rolls) {
        return sway(rolls, Sway.BONUS, Dice.flat(amount));
    }

    @Vocabulary("Dice added to some rolls, or taken off: \"-1d4\".")
    default Effect bonusDice(@Spelled(As.DICE) String dice, @Spelled(As.ROLLS) String... rolls) {
        return sway(rolls, Sway.BONUS, Phrases.dice(dice));
    }

    @Vocabulary("These checks or saves fail without a roll.")
    default Effect fails(@Spelled(As.ROLLS) String... rolls) {
        return sway(rolls, Sway.FAILURE, Dice.NONE);
    }

    @Vocabulary("Any hit by these attacks is a critical hit.")
    default Effect criticalHitsFrom(@Spelled(As.ROLLS) String... rolls) {
        return sway(rolls, Sway.CRITICAL, Dice.NONE);
    }

    @Vocabulary("Its weapon attacks are critical hits on this roll or higher.")
    default Effect criticalOn(int lowest) {
        return change((totals, origin) -> totals.criticalOn = Math.min(totals.criticalOn, lowest));
    }

    @Vocabulary("Adds to armor class.")
    default Effect ac(int amount) {
        return change((totals, origin) -> totals.ac += amount);
    }

    @Vocabulary("Armor class is at least this.")
    default Effect acAtLeast(int lowest) {
        return change((totals, origin) -> totals.minAc = Math.max(totals.minAc, lowest));
    }

    @Vocabulary("Adds feet to every speed. Additions come before multiplications.")
    default Effect speed(int feet) {
        return change((totals, origin) -> totals.speed += feet);
    }

    @Vocabulary("Adds feet to walking speed.")
    default Effect walkingSpeed(int feet) {
        return change((totals, origin) -> totals.walkingSpeed += feet);
    }

    @Vocabulary("Multiplies every speed: 0.5 halves it, rounding down.")
    default Effect speedTimes(double factor) {
        return change((totals, origin) -> totals.speedTimes *= factor);
    }

    @Vocabulary("Multiplies walking speed.")
    default Effect walkingSpeedTimes(double factor) {
        return change((totals, origin) -> totals.walkingSpeedTimes *= factor);
    }

    @Vocabulary("No speed is above this.")
    default Effect speedAtMost(int feet) {
        return change((totals, origin) -> totals.speedLimit = Math.min(totals.speedLimit, feet));
    }

    @Vocabulary("Gives a flying speed.")
    default Effect flies(int feet) {
        return change((totals, origin) -> totals.fly = Math.max(totals.fly, feet));
    }

    @Vocabulary("Adds to the hit point maximum. At a maximum of 0 the creature dies.")
    default Effect maxHp(int amount) {
        return change((totals, origin) -> totals.maxHp += amount);
    }

    @Vocabulary("Multiplies the hit point maximum.")
    default Effect maxHpTimes(double factor) {
        return change((totals, origin) -> totals.maxHpTimes *= factor);
    }

    @Vocabulary(
            "Multiplies the maximum of a resource, of all \"slots\", or of all marked \"school\". What is held above it is out of reach until the effect ends, or else lost.")
    default Effect limits(String resources, double share, boolean roundUp, boolean losesExcess) {
        Totals.Limit limit = new Totals.Limit(Names.key(resources), share, roundUp, losesExcess);
        return change((totals, origin) -> totals.limits.add(limit));
    }

    @Vocabulary("More attacks in each Attack action, up to 100.")
    default Effect extraAttacks(int count) {
        return change((totals, origin) ->
                totals.extraAttacks = (int) Math.max(-100, Math.min(100, (long) totals.extraAttacks + count)));
    }

    @Vocabulary(
            "Tactics: in a fight it expects only this share of its castings at a level to come off, and chooses by that.")
    default Effect expectsToCast(int level, double share) {
        return change((totals, origin) -> totals.doubt(level, share));
    }

    default Effect defenses(List<Defense> resistances, List<Defense> immunities, List<Defense> vulnerabilities) {
        return change((totals, origin) -> {
            totals.resistances.addAll(resistances);
            totals.immunities.addAll(immunities);
            totals.vulnerabilities.addAll(vulnerabilities);
        });
    }

    private static List<Defense> against(DamageType... types) {
        return Arrays.stream(types).map(Defense::of).toList();
    }

    @Vocabulary("Resistance to these damage types.")
    default Effect resists(DamageType... types) {
        return defenses(against(types), List.of(), List.of());
    }

    @Vocabulary("Resistance to all damage.")
    default Effect resistsAll() {
        return resists(DamageType.values());
    }

    @Vocabulary("Immunity to these damage types.")
    default Effect immuneTo(DamageType... types) {
        return defenses(List.of(), against(types), List.of());
    }

    @Vocabulary("Vulnerability to these damage types.")
    default Effect vulnerableTo(DamageType... types) {
        return defenses(List.of(), List.of(), against(types));
    }

    @Vocabulary("It can't gain these conditions.")
    default Effect immuneToConditions(@Spelled(As.CONDITION) String... conditions) {
        List<String> keys = Arrays.stream(conditions).map(Names::key).toList();
        return change((totals, origin) -> totals.conditionImmunities.addAll(keys));
    }

    @Vocabulary("Damage added to each of its weapon hits.")
    default Effect weaponDamage(@Spelled(As.DAMAGE) String damage) {
        Damage extra = Phrases.damage(damage);
        return change((totals, origin) -> totals.weaponDamage.add(new Totals.Extra(extra, origin)));
    }

    @Vocabulary("Damage that it takes at the start of each of its turns in a fight.")
    default Effect damageEachTurn(@Spelled(As.DAMAGE) String damage) {
        Damage extra = Phrases.damage(damage);
        return change((totals, origin) -> totals.damageEachTurn.add(new Totals.Extra(extra, origin)));
    }

    @Vocabulary("Its spells of this school that fill an area at once do nothing to its allies.")
    default Effect sparesAlliesFrom(String school) {
        String key = Names.key(school);
        return change((totals, origin) -> totals.sparingSchools.add(key));
    }

    @Vocabulary("Things that it can't do.")
    default Effect cannot(Barred... things) {
        int bits = Arrays.stream(things).mapToInt(Barred::bit).reduce(0, (a, b) -> a | b);
        return change((totals, origin) -> totals.barred |= bits);
    }

    @Vocabulary("It no longer counts for its side: a fight ends when a side has nobody who does.")
    default Effect outOfTheFight() {
        return change((totals, origin) -> totals.outOfTheFight = true);
    }
}
