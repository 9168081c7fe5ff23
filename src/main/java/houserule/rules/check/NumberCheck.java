package houserule.rules.check;

import houserule.game.Timing;
import houserule.rules.check.Code.Piece;
import houserule.rules.check.Code.Role;
import houserule.rules.check.Term.Call;
import houserule.rules.check.Term.Declared;
import houserule.rules.check.Term.Operation;
import houserule.rules.check.Term.Operator;
import java.lang.reflect.Parameter;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Finds a fraction that is lost, and a number that a method has no use for. Halving hit points or damage rounds down, as
 * the game does, and is left alone.
 */
final class NumberCheck {
    private static final Set<String> SHARES = Set.of("share", "factor");
    private static final String OR_SAY_SO = " If rounding down is meant, write Math.floorDiv.";

    private final List<Remark> found = new ArrayList<>();

    private NumberCheck() {}

    static List<Remark> in(Piece piece) {
        NumberCheck check = new NumberCheck();
        if (piece.role() == Role.FRACTION && isWholeDivision(piece.term())) {
            check.refuse((Operation) piece.term());
        }
        check.walk(piece.term(), null);
        return check.found;
    }

    private static boolean isWholeDivision(Term term) {
        return term.is(Operator.DIVIDE) && term.type() == int.class;
    }

    private void walk(Term term, @Nullable Term parent) {
        term.parts().forEach(part -> walk(part, term));
        if (isWholeDivision(term.meant())) {
            division((Operation) term.meant(), term, parent);
        } else if (term instanceof Call call && call.isPublished()) {
            arguments(call);
        } else if (term instanceof Operation operation) {
            operation(operation, parent);
        }
    }

    /** @param written the division, or a name for it */
    private void division(Operation division, Term written, @Nullable Term parent) {
        Term top = division.left().meant();
        Term bottom = division.right().meant();
        boolean named = !written.equals(division);
        boolean multiplied = !named && parent != null && parent.is(Operator.TIMES);
        if (top.number().isPresent() && bottom.number().isPresent()) {
            if (bottom.number().get() == 0) {
                found.add(Remark.mistake(division.line(), "nothing can be divided by 0."));
            } else if (top.number().get() % bottom.number().get() != 0) {
                refuse(division);
            }
        } else if (isShare(top, bottom, multiplied) || (parent != null && needsFraction(parent, written))) {
            refuse(division);
        } else if (multiplied
                && parent != null
                && parent.parts().stream().noneMatch(part -> part.text().equals(bottom.text()))) {
            found.add(Remark.warning(
                    division.line(),
                    division.text() + " is rounded down before it is multiplied. Multiply first, and divide last."
                            + OR_SAY_SO));
        } else if (!named && parent != null && isAmongFractions(parent, written)) {
            found.add(Remark.warning(division.line(), lost(division) + OR_SAY_SO));
        }
    }

    /** Whether it is plainly a part of a whole, and so below 1. */
    private static boolean isShare(Term top, Term bottom, boolean multiplied) {
        if (top.is(Operator.TIMES)) {
            return false;
        } else if (bottom.number().isPresent()) {
            return bottom.number().get() == 100 && (multiplied || top instanceof Declared);
        }
        return top.number().equals(Optional.of(1.0))
                || (bottom.calls("maxHp", "maxOf") && (multiplied || top.calls("hp", "left")))
                || (multiplied && (top instanceof Declared || top.number().isPresent()));
    }

    private static boolean needsFraction(Term parent, Term division) {
        if (parent instanceof Call call) {
            return call.isPublished()
                    ? parameter(call, division)
                            .filter(parameter -> SHARES.contains(parameter.getName()))
                            .isPresent()
                    : call.calls("ceil", "round");
        }
        return parent instanceof Operation operation
                && ((operation.is(Operator.CAST) && operation.type() == double.class)
                        || (operation.operator().compares()
                                && operation.parts().stream().anyMatch(NumberCheck::isFraction)));
    }

    private static boolean isFraction(Term term) {
        return term.meant() instanceof Declared setting
                ? setting.type() == double.class
                : term.meant().number().filter(value -> value % 1 != 0).isPresent();
    }

    private static boolean isAmongFractions(Term parent, Term division) {
        return parent instanceof Call call
                ? call.isPublished()
                        && parameter(call, division)
                                .filter(parameter -> parameter.getType() == double.class)
                                .isPresent()
                : parent instanceof Operation && parent.parts().stream().anyMatch(part -> part.type() == double.class);
    }

    private static Optional<Parameter> parameter(Call call, Term argument) {
        int position = call.arguments().indexOf(argument);
        return position < 0 || position >= call.method().getParameterCount()
                ? Optional.empty()
                : Optional.of(call.method().getParameters()[position]);
    }

    private void refuse(Operation division) {
        boolean constant = division.left().number().isPresent()
                && division.right().number().isPresent();
        found.add(Remark.mistake(division.line(), lost(division) + (constant ? "" : OR_SAY_SO)));
    }

    private static String lost(Operation division) {
        Optional<Double> top = division.left().number();
        Optional<Double> bottom = division.right().number();
        if (top.isPresent() && bottom.isPresent()) {
            return division.text() + " is " + (long) (top.get() / bottom.get())
                    + ", since dividing whole numbers drops the fraction. Write "
                    + division.left().text() + ".0 / " + division.right().text()
                    + ", or multiply first and divide last, as in damage * "
                    + division.text() + ".";
        }
        return division.text() + " loses its fraction, since both are whole numbers. Write "
                + (bottom.isPresent() ? division.text() + ".0" : "1.0 * " + division.text()) + ".";
    }

    private void operation(Operation operation, @Nullable Term parent) {
        if (operation.is(Operator.CAST)
                && operation.type() == int.class
                && isFraction(operation.left())
                && (operation.left().number().isPresent() || (parent != null && parent.is(Operator.TIMES)))) {
            found.add(Remark.mistake(
                    operation.line(),
                    "(int) drops the fraction of " + operation.left().text()
                            + " before anything else is worked out. Put brackets round the whole: (int) (a * b)."));
        } else if (operation.operator().compares()
                && operation.left().meant() instanceof Call whole
                && whole.type() == int.class
                && whole.isPublished()
                && operation
                        .right()
                        .number()
                        .filter(value -> value > 0 && value < 1)
                        .isPresent()) {
            found.add(Remark.mistake(
                    operation.line(),
                    whole.text() + " is a whole number, and no share. Compare it with a share of something, as in"
                            + " creature.hp < creature.maxHp * "
                            + operation.right().text() + "."));
        }
    }

    private void arguments(Call call) {
        if (call.calls("speed", "walkingSpeed")
                && call.arguments().stream().anyMatch(feet -> feet.number().equals(Optional.of(0.0)))) {
            found.add(Remark.mistake(
                    call.line(), call.name() + "(0) adds nothing to its speed. To stop it, write speedAtMost(0)."));
        }
        for (Term argument : call.arguments()) {
            parameter(call, argument).ifPresent(parameter -> {
                Timing.Range range = parameter.getAnnotation(Timing.Range.class);
                Span given = Span.of(argument);
                Span taken = range == null ? Span.ANY : Span.of(range);
                if (range != null
                        && (given.lowest() > taken.highest()
                                || (given.lowest() < taken.lowest() && given.highest() <= taken.lowest()))) {
                    found.add(Remark.mistake(
                            call.line(),
                            (call.name() + " takes a number that is " + taken.describe() + ", which " + argument.text()
                                            + " isn't. " + range.instead())
                                    .strip()));
                }
            });
        }
    }
}
