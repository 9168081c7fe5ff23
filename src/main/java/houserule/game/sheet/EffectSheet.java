package houserule.game.sheet;

import static houserule.input.NameKind.CONDITION;
import static houserule.input.NameKind.EFFECT;
import static houserule.input.NameKind.INCLUDED_CONDITION;
import static houserule.input.NameKind.RESOURCE;
import static houserule.input.NameKind.SCHOOL;

import houserule.dice.Dice;
import houserule.input.Binder;
import houserule.input.Key;
import houserule.input.NameKind;
import houserule.input.Naming;
import houserule.input.Node;
import houserule.input.Place;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A lasting effect as YAML spells it. A lone name is a condition that a rule file defines. */
public record EffectSheet(
        @Key(value = "What it is called. Effects of one name don't add up.", alone = true) @Naming(EFFECT)
        String name,

        @Key("Conditions that come and go with it.") List<@Naming(INCLUDED_CONDITION) String> includes,

        @Key("Conditions that come with it, and stay after it.")
        List<@Naming(INCLUDED_CONDITION) String> causes,

        @Key("Rolls that have advantage, such as \"wis saves\" or \"attacks against it\".")
        List<Rolls> advantage,

        @Key("Rolls that have disadvantage.") List<Rolls> disadvantage,

        @Key("A number or dice added to rolls: {attacks: 1d4, saves: -1}.")
        Map<Rolls, Dice> bonus,

        @Key("Checks or saves that fail without a roll.") List<Rolls> fails,
        @Key("Attacks whose every hit is a critical hit.") List<Rolls> criticalHitsFrom,

        @Key("Changes to rolls that hold only while it can see whoever caused the effect.") @Nullable
        OnRolls whileSourceIsSeen,

        @Key(value = "Its weapon attacks are critical hits on this roll or higher.", otherwise = "20", max = 20)
        int criticalOn,

        @Key(value = "More attacks in each Attack action.", otherwise = "0", min = -100, max = 100)
        int extraAttacks,

        @Key(
                value =
                        "More actions on each turn, each good only for one weapon attack, or to Dash, Disengage or Hide.",
                otherwise = "0",
                min = 0,
                max = 100)
        int limitedActions,

        @Key(value = "Added to the save DC of its spells.", otherwise = "0", min = -100, max = 100)
        int spellDc,

        @Key(value = "Added to armor class.", otherwise = "0")
        int ac,

        @Key(value = "Armor class is at least this.", otherwise = "0")
        int minAc,

        @Key(
                value =
                        "With no armor, its armor class is this and its Dexterity modifier, if that is better. A shield and ac_extra add to it.",
                otherwise = "0",
                min = 0)
        int baseAc,

        @Key(value = "Feet added to speed.", otherwise = "0")
        int speed,

        @Key(value = "Speed is multiplied by this: 2, 0.5 or 0.", otherwise = "1", min = 0)
        double speedTimes,

        @Key(value = "Feet added to walking speed alone.", otherwise = "0")
        int walkingSpeed,

        @Key(value = "Walking speed is multiplied by this.", otherwise = "1", min = 0)
        double walkingSpeedTimes,

        @Key("No speed is above this.") @Nullable Integer speedAtMost,

        @Key(value = "A flying speed.", otherwise = "0", min = 0)
        int fly,

        @Key(value = "Feet of darkvision.", otherwise = "0", min = 0)
        int darkvision,

        @Key(value = "Feet of blindsight.", otherwise = "0", min = 0)
        int blindsight,

        @Key(value = "Feet of tremorsense.", otherwise = "0", min = 0)
        int tremorsense,

        @Key(value = "Feet of truesight.", otherwise = "0", min = 0)
        int truesight,

        @Key(value = "Feet that it sees in darkness, magical or not.", otherwise = "0", min = 0)
        int devilsSight,

        @Key(value = "Feet of bright light that it sheds.", otherwise = "0", min = 0, max = 1000)
        int brightLight,

        @Key(value = "Feet of dim light that it sheds, beyond the bright.", otherwise = "0", min = 0, max = 1000)
        int dimLight,

        @Key("That light is magic, and so lights a Darkness. A magic item's is without this.")
        boolean magicalLight,

        @Key(value = "The Perception DC to find it while it hides.", otherwise = "0", min = 0)
        int dcToFind,

        @Key(value = "Added to the hit point maximum, and to hit points.", otherwise = "0")
        int maxHp,

        @Key(value = "The hit point maximum is multiplied by this.", otherwise = "1", min = 0)
        double maxHpTimes,

        @Key("Resources whose maximum it lowers.") List<ResourceLimit> limits,

        @Key("Damage that it resists.") List<Defense> resistances,
        @Key("Damage that it is immune to.") List<Defense> immunities,
        @Key("Damage that it is vulnerable to.") List<Defense> vulnerabilities,
        @Key("Conditions that it is immune to.") List<@Naming(CONDITION) String> conditionImmunities,

        @Key("Conditions that do nothing to it for now, with whatever they are a part of.")
        List<@Naming(CONDITION) String> suspends,

        @Key("Damage added to each of its weapon hits.") List<Damage> weaponDamage,

        @Key(
                "Damage added whenever whoever caused the effect hits it with an attack. With no type, only with a weapon.")
        List<Damage> markDamage,

        @Key("Damage that it takes at the start of each of its turns.")
        List<Damage> damageEachTurn,

        @Key("Hit points that it regains at the start of each of its turns.")
        List<Dice> healEachTurn,

        @Key(
                "Schools whose spells that fill an area at once do nothing to its allies: as many as the spell's level, and one more.")
        List<@Naming(SCHOOL) String> sparesAlliesFrom,

        @Key(
                value = "Tactics: by spell level, the share of its castings that it expects to come off.",
                min = 0,
                max = 1)
        Map<Integer, Double> expectsToCast,

        @Key("It no longer counts for its side in a fight.") boolean outOfTheFight,
        @Key("It is one size larger.") boolean larger,
        @Key("It is one size smaller.") boolean smaller,

        @Key("More ways to move. To fly, swim or climb is at its walking speed.")
        List<Gait> can,

        @Key("Conditions that take nothing off its speed, or \"magic\" for all that magic does.")
        List<@Naming(NameKind.TEXT) String> unslowedBy,

        @Key("Terrain that isn't difficult for it, by any word of the name: [ice, snow].")
        List<@Naming(NameKind.TEXT) String> stridesOver,

        @Key("It can be had several times, and each one counts.")
        boolean stacks,

        @Key("How often it raises a Tick, for a rule to act on.") @Nullable
        Time ticksEvery,

        @Key("Another condition that it needs, and ends with.") @Nullable @Naming(CONDITION)
        String lastsWhile,

        @Key("What it can't do.") List<Barred> cannot,
        @Key("What ends it early.") List<EndsOn> endsOn) {
    /** The keys of an effect that change d20 rolls. */
    public record OnRolls(
            @Key("Rolls with advantage.") List<Rolls> advantage,
            @Key("Rolls with disadvantage.") List<Rolls> disadvantage,
            @Key("What is added to rolls.") Map<Rolls, Dice> bonus,
            @Key("Rolls that fail outright.") List<Rolls> fails,
            @Key("Attacks that hit critically.") List<Rolls> criticalHitsFrom) {}

    public record ResourceLimit(
            @Key("One resource, all \"slots\", or all that are marked \"school\".")
            @Naming(
                    value = RESOURCE,
                    or = {"slots", "school"})
            String resources,

            @Key(value = "The share of the maximum that is left, such as 0.5.", min = 0)
            double share,

            @Key("An odd maximum is rounded up, not down.") boolean roundUp,

            @Key("What is held above it is lost, and not only out of reach.")
            boolean losesExcess) {}

    public OnRolls onRolls() {
        return new OnRolls(advantage, disadvantage, bonus, fails, criticalHitsFrom);
    }

    /** Whether it is a name and nothing more. */
    public boolean isBare() {
        return equals(Binder.read(new Node.Word(name, Place.of("")), EffectSheet.class));
    }
}
