package houserule.game.sheet;

import houserule.dice.Dice;
import houserule.input.Binder;
import houserule.input.Key;
import houserule.input.Node;
import houserule.input.Place;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A lasting effect as YAML spells it. A lone name is a condition that a rule file defines. */
public record EffectSheet(
        @Key(value = "What it is called. Effects of one name don't add up.", alone = true)
        String name,

        @Key("Conditions that come and go with it.") List<String> includes,

        @Key("Rolls that have advantage, such as \"wis saves\" or \"attacks against it\".")
        List<Rolls> advantage,

        @Key("Rolls that have disadvantage.") List<Rolls> disadvantage,

        @Key("A number or dice added to rolls: {attacks: 1d4, saves: -1}.")
        Map<Rolls, Dice> bonus,

        @Key(value = "Added to armor class.", otherwise = "0")
        int ac,

        @Key(value = "Armor class is at least this.", otherwise = "0")
        int minAc,

        @Key(value = "Feet added to speed.", otherwise = "0")
        int speed,

        @Key(value = "Speed is multiplied by this: 2, 0.5 or 0.", otherwise = "1", min = 0, max = 10)
        double speedTimes,

        @Key(value = "A flying speed.", otherwise = "0", min = 0)
        int fly,

        @Key(value = "Added to the hit point maximum, and to hit points.", otherwise = "0")
        int maxHp,

        @Key("Damage that it resists.") List<Defense> resistances,
        @Key("Damage that it is immune to.") List<Defense> immunities,
        @Key("Damage that it is vulnerable to.") List<Defense> vulnerabilities,
        @Key("Conditions that it is immune to.") List<String> conditionImmunities,

        @Key("Damage added to each of its weapon hits.") @Nullable
        Damage weaponDamage,

        @Key("Damage added whenever whoever caused the effect hits it with an attack.") @Nullable
        Damage markDamage,

        @Key("Damage that it takes at the start of each of its turns.") @Nullable
        Damage damageEachTurn,

        @Key("Hit points that it regains at the start of each of its turns.") @Nullable
        Dice healEachTurn,

        @Key("What it can't do.") List<Barred> cannot,
        @Key("What ends it early.") List<EndsOn> endsOn) {
    /** Whether it is a name and nothing more. */
    public boolean isBare() {
        return equals(Binder.read(new Node.Word(name, Place.of("")), EffectSheet.class));
    }
}
