package houserule.rules.check;

import houserule.game.api.AbilityCheck;
import houserule.game.api.AttackRoll;
import houserule.game.api.DeathSave;
import houserule.game.api.SavingThrow;
import houserule.game.sheet.Rolls;
import houserule.game.sheet.Rolls.Feature;
import houserule.input.Names;
import houserule.input.Unreadable;
import houserule.rules.check.Term.Call;
import houserule.rules.check.Term.Literal;
import houserule.rules.check.Term.Operator;
import java.util.Map;
import java.util.Optional;

/** What the kind of a roll says of it: no save is an attack, whatever is asked. */
public final class RollKinds {
    /** The purposes of the d20 rolls that the game makes itself. */
    public static final Map<String, Class<?>> PURPOSES = Map.of(
            "attack", AttackRoll.class,
            "save", SavingThrow.class,
            "death-save", DeathSave.class,
            "concentration", SavingThrow.class,
            "morale", SavingThrow.class,
            "check", AbilityCheck.class,
            "initiative", AbilityCheck.class,
            "passive", AbilityCheck.class);

    private static final Map<Feature, Class<?>> FEATURES = Map.of(
            Feature.ATTACKS, AttackRoll.class,
            Feature.SAVES, SavingThrow.class,
            Feature.CHECKS, AbilityCheck.class,
            Feature.ATTACKED, Void.class);

    private RollKinds() {}

    /** False for a test that asks a roll to be of another kind. */
    static Optional<Boolean> answer(Term test) {
        boolean impossible = false;
        if (test.is(Operator.EQUAL)
                && test.parts().get(0).meant() instanceof Call purpose
                && purpose.calls("purpose")
                && purpose.receiver() != null
                && test.parts().get(1) instanceof Literal word) {
            String key = Names.key(String.valueOf(word.value()));
            Class<?> roll = purpose.receiver().type();
            // A rule may call a check of its own "morale".
            impossible = roll == AttackRoll.class
                    ? !key.equals("attack")
                    : !key.equals("morale") && areApart(roll, PURPOSES.getOrDefault(key, roll));
        } else if (test instanceof Call call
                && call.calls("is")
                && call.receiver() != null
                && call.method().getDeclaringClass().isAssignableFrom(AttackRoll.class)
                && call.arguments().get(0) instanceof Literal rolls) {
            impossible = isOfAnotherKind(call.receiver().type(), String.valueOf(rolls.value()));
        }
        return impossible ? Optional.of(false) : Optional.empty();
    }

    private static boolean isOfAnotherKind(Class<?> roll, String rolls) {
        try {
            long needed = Rolls.parse(rolls).features();
            return FEATURES.entrySet().stream()
                    .anyMatch(kind -> (needed & kind.getKey().bit()) != 0 && areApart(roll, kind.getValue()));
        } catch (Unreadable e) {
            return false;
        }
    }

    private static boolean areApart(Class<?> one, Class<?> other) {
        return !one.isAssignableFrom(other) && !other.isAssignableFrom(one);
    }
}
