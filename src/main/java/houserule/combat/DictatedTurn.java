package houserule.combat;

import static houserule.input.NameKind.LOOKED_UP;

import houserule.dice.ForcedRoll;
import houserule.dice.ForcedRolls;
import houserule.game.grid.Square;
import houserule.input.Key;
import houserule.input.KeyOrder;
import houserule.input.Naming;
import houserule.input.Node.Word;
import houserule.input.Place;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a creature did on one turn, in the order of these keys, unless a spell or another action is written sooner.
 * Several entries for one turn follow each other.
 */
public record DictatedTurn(
        @Key(value = "The round.", min = 1) int round,
        @Key("Whose turn it is.") @Naming(LOOKED_UP) Word who,

        @Key(
                "A basic action: dash, disengage, dodge, hide, search, ready, escape, drop-prone, dismount, light-torch or light-lantern; grapple, shove, push, help, mount, carry or first-aid with a target; or one that a rule adds.")
        @Nullable
        @Naming(LOOKED_UP)
        Word action,

        @Key("The square that it moves to: [column, row].") @Nullable
        Square move,

        @Key("The square within its reach that it drags a creature that it holds to.") @Nullable
        Square drag,

        @Key("Whom it attacks: a name, or one for each attack.")
        List<@Naming(LOOKED_UP) Word> attack,

        @Key(
                "The attack that it uses, or the attack or spell that it readies. Default: its multiattack, or its first attack that reaches.")
        @Nullable
        @Naming(LOOKED_UP)
        Word with,

        @Key("The spell that it casts.") @Nullable @Naming(LOOKED_UP)
        Word cast,

        @Key(value = "The level of the slot. Default: the lowest that it has.", min = 0, max = 9) @Nullable
        Integer level,

        @Key("Which of the spell's options it casts, such as flee for Command.") @Nullable @Naming(LOOKED_UP)
        Word option,

        @Key("Another action that it uses, or a spell that it keeps up and uses again, as to move Hex.")
        @Nullable
        @Naming(LOOKED_UP)
        Word use,

        @Key("The targets of the spell or action.") List<@Naming(LOOKED_UP) Word> target,

        @Key("The square that an area is centered on, or spreads toward.") @Nullable
        Square at,

        @Key("What a spell such as Plant Growth leaves out of its area: rectangles, each as two opposite corners.")
        List<List<Square>> except,

        @Key(
                "The squares that a wall runs between: its two ends and, for one that bends, its corners, in order. For an area of cubes, the top left square of each. For several bursts, the middle of each.")
        List<Square> along,

        @Key("Rolls that are forced during this turn.") @Nullable
        ForcedRolls rolls,

        Place place,
        KeyOrder written) {

    /** Whether it asks for anything, and doesn't only force rolls or keep the creature idle. */
    boolean hasOrders() {
        return action != null || move != null || drag != null || !attack.isEmpty() || cast != null || use != null;
    }

    public List<ForcedRoll> forced() {
        return rolls == null ? List.of() : rolls.all();
    }
}
