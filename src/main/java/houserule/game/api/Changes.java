package houserule.game.api;

import houserule.dice.Dice;
import houserule.game.Spelled;
import houserule.game.Spelled.As;
import houserule.game.Timing;
import houserule.game.Vocabulary;
import houserule.game.effect.Change;
import houserule.game.effect.Change.DamageKind;
import houserule.game.effect.Change.DefenseKind;
import houserule.game.effect.Change.Quantity;
import houserule.game.effect.Totals.Sway;
import houserule.game.sheet.Barred;
import houserule.game.sheet.DamageType;
import houserule.game.sheet.Defense;
import houserule.game.sheet.Gait;
import houserule.game.sheet.Rolls;
import houserule.game.sheet.Sense;
import houserule.input.Names;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** The half of {@link Effect}'s vocabulary that says what it does. */
@Vocabulary("What an effect does. Each of these gives the effect back, so they chain.")
public sealed interface Changes permits Effect {
    Effect change(Change change);

    private Effect changeAll(Stream<? extends Change> changes) {
        changes.forEach(this::change);
        return (Effect) this;
    }

    private Effect number(Quantity quantity, double value) {
        return change(new Change.OfNumber(quantity, value));
    }

    /** Whether the changes to rolls that come next hold only while the creature sees the effect's source. */
    boolean needsSourceSeen();

    default Effect sway(List<Rolls> rolls, Sway sway, Dice bonus) {
        for (int i = 0; i < rolls.size(); i++) {
            change(new Change.OfRolls(rolls.get(i), sway, bonus, needsSourceSeen()));
        }
        return (Effect) this;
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
    default Effect criticalOn(@Timing.Range(from = 1, to = 20) int lowest) {
        return number(Quantity.CRITICAL_ON, lowest);
    }

    @Vocabulary("Adds to armor class.")
    default Effect ac(int amount) {
        return number(Quantity.AC, amount);
    }

    @Vocabulary("Armor class is at least this.")
    default Effect acAtLeast(int lowest) {
        return number(Quantity.MIN_AC, lowest);
    }

    @Vocabulary("Adds feet to every speed. Additions come before multiplications.")
    default Effect speed(int feet) {
        return number(Quantity.SPEED, feet);
    }

    @Vocabulary("Adds feet to walking speed.")
    default Effect walkingSpeed(int feet) {
        return number(Quantity.WALKING_SPEED, feet);
    }

    @Vocabulary("Multiplies every speed: 0.5 halves it, rounding down.")
    default Effect speedTimes(
            @Timing.Range(from = 0, to = 10, instead = "It multiplies: a half is 0.5.") double factor) {
        return number(Quantity.SPEED_TIMES, Math.max(0, factor));
    }

    @Vocabulary("Multiplies walking speed.")
    default Effect walkingSpeedTimes(
            @Timing.Range(from = 0, to = 10, instead = "It multiplies: a half is 0.5.") double factor) {
        return number(Quantity.WALKING_SPEED_TIMES, Math.max(0, factor));
    }

    @Vocabulary("No speed is above this.")
    default Effect speedAtMost(int feet) {
        return number(Quantity.SPEED_AT_MOST, feet);
    }

    @Vocabulary("Gives a flying speed.")
    default Effect flies(int feet) {
        return number(Quantity.FLY, feet);
    }

    @Vocabulary("Gives a sense that reaches so many feet.")
    default Effect senses(Sense sense, int feet) {
        return number(Quantity.valueOf(sense.name()), Math.max(0, feet));
    }

    @Vocabulary("It sheds bright light for so many feet, and dim light for so many more.")
    default Effect shedsLight(int bright, int dim) {
        return number(Quantity.BRIGHT_LIGHT, Math.max(0, bright))
                .change(new Change.OfNumber(Quantity.DIM_LIGHT, Math.max(0, dim)));
    }

    @Vocabulary("The same, with light that is magic, and so lights a Darkness.")
    default Effect shedsMagicalLight(int bright, int dim) {
        return shedsLight(bright, dim).change(new Change.MagicalLight());
    }

    @Vocabulary("The Perception DC to find it while it hides.")
    default Effect foundOn(int dc) {
        return number(Quantity.DC_TO_FIND, Math.max(0, dc));
    }

    @Vocabulary("Adds to the hit point maximum. At a maximum of 0 the creature dies.")
    default Effect maxHp(int amount) {
        return number(Quantity.MAX_HP, amount);
    }

    @Vocabulary("Multiplies the hit point maximum.")
    default Effect maxHpTimes(
            @Timing.Range(from = 0, to = 10, instead = "It multiplies: a half is 0.5.") double factor) {
        return number(Quantity.MAX_HP_TIMES, Math.max(0, factor));
    }

    @Vocabulary(
            "Multiplies the maximum of a resource, of all \"slots\", or of all marked \"school\". What is held above it is out of reach until the effect ends, or else lost.")
    default Effect limits(@Spelled(As.RESOURCE) String resources, double share, boolean roundUp, boolean losesExcess) {
        return change(new Change.Limit(Names.key(resources), Math.max(0, share), roundUp, losesExcess));
    }

    @Vocabulary("More attacks in each Attack action, up to 100.")
    default Effect extraAttacks(int count) {
        return number(Quantity.EXTRA_ATTACKS, count);
    }

    @Vocabulary("More actions on each turn, each good only for one weapon attack, or to Dash, Disengage or Hide.")
    default Effect limitedActions(int count) {
        return number(Quantity.LIMITED_ACTIONS, count);
    }

    @Vocabulary("Adds to the save DC of its spells.")
    default Effect spellDc(int amount) {
        return number(Quantity.SPELL_DC, amount);
    }

    @Vocabulary(
            "Tactics: in a fight it expects only this share of its castings at a level to come off, and chooses by that.")
    default Effect expectsToCast(int level, double share) {
        return change(new Change.CastingChance(level, Math.max(0, Math.min(1, share))));
    }

    default Effect defenses(List<Defense> resistances, List<Defense> immunities, List<Defense> vulnerabilities) {
        defend(DefenseKind.RESISTANCES, resistances.stream());
        defend(DefenseKind.IMMUNITIES, immunities.stream());
        return defend(DefenseKind.VULNERABILITIES, vulnerabilities.stream());
    }

    private Effect defend(DefenseKind kind, Stream<Defense> defenses) {
        return changeAll(defenses.map(defense -> new Change.OfDefense(kind, defense)));
    }

    @Vocabulary("Resistances as a stat block gives them, such as \"nonmagical unless silvered\".")
    default Effect resistances(@Spelled(As.DEFENSE) String... damage) {
        return defend(DefenseKind.RESISTANCES, Arrays.stream(damage).map(Defense::parse));
    }

    @Vocabulary("Immunities to damage as a stat block gives them.")
    default Effect immunities(@Spelled(As.DEFENSE) String... damage) {
        return defend(DefenseKind.IMMUNITIES, Arrays.stream(damage).map(Defense::parse));
    }

    @Vocabulary("Vulnerabilities as a stat block gives them.")
    default Effect vulnerabilities(@Spelled(As.DEFENSE) String... damage) {
        return defend(DefenseKind.VULNERABILITIES, Arrays.stream(damage).map(Defense::parse));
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
        return change(new Change.OfDefense(DefenseKind.RESISTANCES, new Defense(Defense.ALL, 0)));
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
        return changeAll(Arrays.stream(conditions).map(Names::key).map(Change.ConditionImmunity::new));
    }

    @Vocabulary("These conditions, and whatever they are a part of, do nothing to it for now. Their time runs on.")
    default Effect suspends(@Spelled(As.CONDITION) String... conditions) {
        return changeAll(Arrays.stream(conditions).map(Names::key).map(Change.Suspension::new));
    }

    @Vocabulary("Damage added to each of its weapon hits.")
    default Effect weaponDamage(@Spelled(As.DAMAGE) String damage) {
        return change(new Change.OfDamage(DamageKind.WEAPON_DAMAGE, Phrases.damage(damage)));
    }

    @Vocabulary("Damage added whenever the effect's source hits it with an attack.")
    default Effect markDamage(@Spelled(As.DAMAGE) String damage) {
        return change(new Change.OfDamage(DamageKind.MARK_DAMAGE, Phrases.damage(damage)));
    }

    @Vocabulary("Damage that it takes at the start of each of its turns in a fight.")
    default Effect damageEachTurn(@Spelled(As.DAMAGE) String damage) {
        return change(new Change.OfDamage(DamageKind.DAMAGE_EACH_TURN, Phrases.damage(damage)));
    }

    @Vocabulary("Hit points that it regains at the start of each of its turns in a fight.")
    default Effect healEachTurn(@Spelled(As.DICE) String dice) {
        return change(new Change.HealingEachTurn(Phrases.dice(dice)));
    }

    @Vocabulary(
            "Its spells of this school that fill an area at once do nothing to its allies: as many as the spell's level, and one more.")
    default Effect sparesAlliesFrom(@Spelled(As.SCHOOL) String school) {
        return change(new Change.SparedAllies(Names.key(school)));
    }

    @Vocabulary("It has no shield, and loses the 2 that one adds to armor class.")
    default Effect withoutShield() {
        return cannot(Barred.USE_SHIELD);
    }

    @Vocabulary("It has no armor, so its armor class goes by 10 and its Dexterity.")
    default Effect withoutArmor() {
        return cannot(Barred.WEAR_ARMOR);
    }

    @Vocabulary("Things that it can't do.")
    default Effect cannot(Barred... things) {
        return changeAll(Arrays.stream(things).map(Change.Bar::new));
    }

    @Vocabulary("It no longer counts for its side: a fight ends when a side has nobody who does.")
    default Effect outOfTheFight() {
        return change(new Change.OutOfTheFight());
    }

    @Vocabulary("This condition takes nothing off its speed, or with \"magic\", nothing that magic does.")
    default Effect unslowedBy(String cause) {
        return change(new Change.Unslowed(Names.key(cause)));
    }

    @Vocabulary("It is one size smaller.")
    default Effect smaller() {
        return change(new Change.Smaller());
    }

    @Vocabulary("It stays in the air, even when it can't move.")
    default Effect hovers() {
        return change(new Change.OfGait(Gait.HOVER));
    }

    @Vocabulary("It passes any gap without squeezing.")
    default Effect seeps() {
        return change(new Change.OfGait(Gait.SEEP));
    }

    @Vocabulary("It can pass through an enemy's space.")
    default Effect mingles() {
        return change(new Change.OfGait(Gait.MINGLE));
    }

    @Vocabulary(
            "Terrain with this word in its name isn't difficult for it or, with \"level-3\", the area of a spell of that level.")
    default Effect stridesOver(String terrain) {
        return change(new Change.Stride(Names.key(terrain)));
    }

    @Vocabulary("It is one size larger.")
    default Effect larger() {
        return change(new Change.Larger());
    }

    @Vocabulary("With no armor, its armor class is this and its Dexterity modifier, if that is better.")
    default Effect baseAc(int base) {
        return number(Quantity.BASE_AC, base);
    }
}
