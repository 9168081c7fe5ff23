package houserule.rules.check;

import houserule.dice.Dice;
import houserule.game.Timing;
import houserule.game.api.Rolling;
import houserule.input.Unreadable;
import houserule.rules.check.Term.Call;
import houserule.rules.check.Term.Literal;
import houserule.rules.check.Term.Operator;
import houserule.rules.vocabulary.Published;

/** The bounds of a number. */
record Span(double lowest, double highest) {
    static final Span ANY = new Span(Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY);

    static Span of(Timing.Range range) {
        return new Span(
                range.from() == Integer.MIN_VALUE ? ANY.lowest : range.from(),
                range.to() == Integer.MAX_VALUE ? ANY.highest : range.to());
    }

    /** What the vocabulary says of it, at whatever event. */
    static Span of(Term written) {
        Term term = written.meant();
        if (term.number().isPresent()) {
            return new Span(term.number().get(), term.number().get());
        } else if (term.is(Operator.NEGATE)) {
            Span inner = of(term.parts().get(0));
            return new Span(-inner.highest, -inner.lowest);
        }
        return term instanceof Call call ? ofAnswer(call) : ANY;
    }

    private static Span ofAnswer(Call call) {
        if (!call.isPublished()) {
            return call.calls("size", "length", "count") ? new Span(0, ANY.highest) : ANY;
        } else if (call.method().getDeclaringClass() == Rolling.class
                && call.calls("roll")
                && call.arguments().get(0) instanceof Literal dice) {
            return ofDice(String.valueOf(dice.value()));
        }
        return Published.annotation(call.method(), Timing.Range.class)
                .map(Span::of)
                .orElse(ANY);
    }

    private static Span ofDice(String text) {
        try {
            Dice dice = Dice.parse(text);
            return new Span(dice.lowest(), dice.highest());
        } catch (Unreadable e) {
            return ANY;
        }
    }

    Span within(Span other) {
        return new Span(Math.max(lowest, other.lowest), Math.min(highest, other.highest));
    }

    boolean holds(double value) {
        return lowest <= value && value <= highest;
    }

    String describe() {
        if (highest == ANY.highest) {
            return (long) lowest + " or more";
        }
        return lowest == ANY.lowest ? "at most " + (long) highest : "from " + (long) lowest + " to " + (long) highest;
    }
}
