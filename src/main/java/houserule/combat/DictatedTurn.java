package houserule.combat;

import static houserule.input.NameKind.LOOKED_UP;

import houserule.dice.ForcedRoll;
import houserule.dice.ForcedRolls;
import houserule.game.grid.Square;
import houserule.game.state.Combatant;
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

        @Key(
                value =
                        "The level of the slot, for its spell or else for a choice under using. Default: the lowest that it has.",
                min = 0,
                max = 9)
        @Nullable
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

        @Key(
                "Choices that are taken whenever they come up in this entry, whoever's they are, such as divine smite or uncanny dodge.")
        List<@Naming(LOOKED_UP) Word> using,

        @Key("Such choices that are passed up.") List<@Naming(LOOKED_UP) Word> forgoing,

        @Key("Rolls that are forced during this turn.") @Nullable
        ForcedRolls rolls,

        Place place,
        KeyOrder written) {

    /** Whether it asks for anything, and doesn't only force rolls or keep the creature idle. */
    boolean hasOrders() {
        return move != null || hasDeeds();
    }

    /** Whether it asks for more than a move. */
    boolean hasDeeds() {
        return action != null || drag != null || !attack.isEmpty() || cast != null || use != null;
    }

    /** Reports that a part of it can't be done. */
    void skip(Combatant actor, String reason) {
        actor.game().skip(actor, "Part of " + actor.name() + "'s dictated turn in round " + round, reason);
    }

    public List<ForcedRoll> forced() {
        return rolls == null ? List.of() : rolls.all();
    }

    /** Those in a fight who answer to some names. */
    static List<Combatant> find(Fight fight, List<Word> names) {
        return names.stream()
                .flatMap(name -> fight.combatants().stream()
                        .filter(creature -> creature.identity().answersTo(name.key())))
                .toList();
    }
}
