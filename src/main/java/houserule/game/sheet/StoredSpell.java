package houserule.game.sheet;

import static houserule.input.NameKind.LOOKED_UP;

import houserule.input.Key;
import houserule.input.Naming;
import houserule.input.Node;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A spell that is cast from an item, and paid for with its charges. */
public record StoredSpell(
        @Key(value = "The spell.", alone = true) Node.@Naming(LOOKED_UP) Word spell,

        @Key(value = "The charges that it costs.", otherwise = "1", min = 0, max = 100)
        int charges,

        @Key(value = "The level that it is cast at. Default: its lowest.", min = 0, max = 9) @Nullable
        Integer level,

        @Key(
                value = "Each further charge casts it one level higher, up to this one.",
                otherwise = "0",
                min = 0,
                max = 9)
        int upTo,

        @Key(
                value =
                        "Its save DC, or one for each spell level from 0. Its attack bonus is 8 less. Default: the user's.",
                min = 0,
                max = 100)
        List<Integer> dc,

        @Key("Only a creature that knows the spell, or whose class has it, can cast it.")
        boolean classOnly,

        @Key(value = "The highest level of spell that the item can hold.", otherwise = "9", min = 0, max = 9)
        int holdsUpTo,

        @Key("It needs no words or gestures, unless it is class_only. Default: true for an item's spell.")
        boolean wordless,

        @Key("It costs a charge for each of its levels.") boolean byLevel,

        @Key("Action keys in which it differs from the spell, such as a shorter range.")
        Node.@Nullable Fields with) {}
