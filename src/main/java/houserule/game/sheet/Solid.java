package houserule.game.sheet;

import houserule.input.Key;
import houserule.input.NameKind;
import houserule.input.Naming;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Makes a zone a barrier. A line or a ring fills its squares, and any other area is a shell around them. */
public record Solid(
        @Key(value = "The hit points of each 10 ft section. Default: nothing hurts it.", otherwise = "0", min = 0)
        int hp,

        @Key(value = "Its armor class.", otherwise = "15", min = 0, max = 100)
        int ac,

        @Key("Damage that hurts it twice as much.") List<DamageType> vulnerabilities,

        @Key("Damage that does nothing to it, besides poison and psychic.")
        List<DamageType> immunities,

        @Key("It is made of bars, which stop creatures but no attack or spell.")
        boolean bars,

        @Key("The spells that destroy a section or, if nothing hurts it, the whole.")
        List<@Naming(NameKind.TEXT) String> undoneBy,

        @Key("The save that lets an enemy whom it shuts in get out first, with a reaction.") @Nullable
        Ability escapeSave) {}
