package houserule.game.sheet;

import static houserule.input.NameKind.LOOKED_UP;

import houserule.dice.Dice;
import houserule.input.Key;
import houserule.input.Naming;
import houserule.input.Node;
import org.jspecify.annotations.Nullable;

/** Creatures that an action calls into a fight. With a duration, they are in later fights too while that lasts. */
public record Summons(
        @Key(value = "The monster's name.", alone = true) Node.@Naming(LOOKED_UP) Word monster,

        @Key(value = "How many come: a number or dice.", otherwise = "1")
        Dice count,

        @Key("Creature keys in which it differs from that monster.")
        Node.@Nullable Fields with,

        @Key(value = "Each one uses up this many of the count.", otherwise = "1", min = 1, max = 100)
        int countsAs,

        @Key("None come: so many that this spell called earlier stay for its duration anew.")
        boolean renews,

        @Key("It fights against whoever called it.") boolean hostile,

        @Key("It turns hostile if its caller's concentration breaks.")
        boolean breaksLoose,

        @Key("If it dies, the item that paid for it is gone for good.")
        boolean breaksItem) {}
