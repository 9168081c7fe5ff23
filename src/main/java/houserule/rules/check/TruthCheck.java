package houserule.rules.check;

import houserule.game.Timing;
import houserule.game.api.Choice;
import houserule.rules.check.Code.Piece;
import houserule.rules.check.Code.Role;
import houserule.rules.check.Code.Way;
import houserule.rules.check.Term.Call;
import houserule.rules.check.Term.Literal;
import houserule.rules.check.Term.Operator;
import houserule.rules.vocabulary.Certainty;
import houserule.rules.vocabulary.Published;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Finds tests that are always true, or never. One that only repeats what its event is sure of harms nothing, and gets a
 * warning.
 */
final class TruthCheck {
    private final @Nullable Way way;
    private final List<Term> everything;
    private final List<Certainty> certainties;

    TruthCheck(Way way) {
        this.way = way;
        everything = way.pieces().flatMap(piece -> piece.term().all()).toList();
        certainties = way.moment().certainties();
    }

    /** Code may have changed things since its event came, so nothing is certain there. */
    private TruthCheck(List<Piece> code) {
        way = null;
        everything = code.stream().flatMap(piece -> piece.term().all()).toList();
        certainties = List.of();
    }

    static List<Remark> inCode(List<Piece> code) {
        TruthCheck check = new TruthCheck(code);
        List<Remark> found = new ArrayList<>();
        for (Piece piece : code) {
            Stream.concat(
                            piece.role() == Role.TEST ? Stream.of(piece.term()) : Stream.empty(),
                            piece.term()
                                    .all()
                                    .filter(term -> term.is(Operator.CHOOSE))
                                    .map(term -> term.parts().get(0)))
                    .forEach(test -> check.judge(test, piece.line(), true).ifPresent(found::add));
        }
        return found;
    }

    List<Remark> inPattern(List<Piece> pattern) {
        List<Remark> found = new ArrayList<>();
        List<Term> earlier = new ArrayList<>();
        for (Piece piece : pattern) {
            if (piece.role() == Role.TEST && !(piece.term() instanceof Literal)) {
                Optional<Remark> remark = judge(piece.term(), piece.line(), true);
                remark.ifPresent(found::add);
                if (remark.filter(Remark::refuses).isEmpty()) {
                    clash(earlier, piece).ifPresentOrElse(found::add, () -> earlier.add(piece.term()));
                }
            }
        }
        return found;
    }

    private Optional<Remark> clash(List<Term> earlier, Piece piece) {
        List<Term> together = new ArrayList<>(earlier);
        together.add(piece.term());
        if (earlier.isEmpty() || !never(together)) {
            return Optional.empty();
        }
        for (Term test : earlier) {
            List<Term> fewer = new ArrayList<>(together);
            fewer.remove(test);
            together = never(fewer) ? fewer : together;
        }
        return Optional.of(Remark.mistake(piece.line(), cannotBothHold(together)));
    }

    private boolean never(List<Term> tests) {
        return new Possibilities(tests, way != null, certainties).never();
    }

    private static String cannotBothHold(List<Term> tests) {
        return tests.stream().map(Term::text).collect(Collectors.joining(" and "))
                + (tests.size() == 2 ? " can't both hold." : " can't all hold.")
                + " For either one, join them with ||.";
    }

    /** @param needed whether all depends on it, and it isn't one choice of several */
    private Optional<Remark> judge(Term test, int line, boolean needed) {
        if (test instanceof Literal) {
            return Optional.empty();
        }
        Term bare = test.is(Operator.NOT) ? test.parts().get(0) : test;
        boolean joins = bare.is(Operator.AND) || bare.is(Operator.OR);
        Optional<Remark> inner = (joins ? bare.parts() : List.<Term>of())
                .stream()
                        .flatMap(part -> judge(part, line, needed && test.is(Operator.AND)).stream())
                        .reduce((first, second) -> second.refuses() && !first.refuses() ? second : first);
        if (inner.filter(Remark::refuses).isPresent()) {
            return inner;
        }
        Possibilities anywhere = new Possibilities(List.of(test), way != null, List.of());
        if ((anywhere.never() || anywhere.always()) && inner.isEmpty()) {
            return Optional.of(pointless(test, bare, anywhere.always(), line, needed));
        }
        Possibilities here = new Possibilities(List.of(test), way != null, certainties);
        if (way == null || !(here.never() || here.always()) || (inner.isPresent() && here.always())) {
            return inner;
        }
        return Optional.of(new Remark(
                line,
                (test.text() + " is " + (here.always() ? "always" : "never") + " true at "
                                + way.moment().name() + (here.always() ? ", so it tests nothing. " : ". ")
                                + here.certaintiesUsed().stream()
                                        .map(Certainty::instead)
                                        .findFirst()
                                        .orElse(""))
                        .strip(),
                here.never() && needed));
    }

    private Remark pointless(Term test, Term bare, boolean always, int line, boolean needed) {
        String verdict = test.text() + " is " + (always ? "always" : "never") + " true";
        if (test.is(Operator.AND) && !always) {
            return Remark.mistake(line, cannotBothHold(test.parts()));
        } else if (bare.is(Operator.AND) || bare.is(Operator.OR)) {
            return Remark.mistake(line, verdict + (always ? ". If both must hold, join them with &&." : "."));
        } else if (RollKinds.answer(bare).isPresent()) {
            return Remark.mistake(
                    line,
                    verdict + " of this kind of roll. Attacks come as AttackRoll and AttackRolled, saves as SavingThrow"
                            + " and SaveRolled, and checks as AbilityCheck and CheckRolled.");
        } else if (bare.parts().size() != 2) {
            return Remark.mistake(line, verdict + ".");
        }
        Term subject = bare.parts().get(bare.parts().get(0) instanceof Literal ? 1 : 0);
        if (bare.parts().stream().anyMatch(part -> part instanceof Literal literal && literal.value() == null)) {
            String instead = insteadOfNull(subject);
            boolean isGuard = instead.isEmpty()
                    || everything.stream()
                                    .filter(term -> term.text().equals(subject.text()))
                                    .count()
                            > 1;
            return new Remark(
                    line,
                    verdict + ", since " + subject.text() + " is never null." + instead,
                    !isGuard || (!always && needed && way != null));
        }
        Span span = Span.of(subject);
        String advice = subject.meant() instanceof Call call
                ? Published.annotation(call.method(), Timing.Range.class)
                        .map(range -> (range.upTo().isEmpty() ? "" : ", and at most " + range.upTo()) + ". "
                                + range.instead())
                        .orElse(".")
                : ".";
        return Remark.mistake(
                line,
                (verdict + (span.equals(Span.ANY) ? "" : ": " + subject.text() + " is " + span.describe()) + advice)
                        .strip());
    }

    /** What stands for nothing among the values of a type, if anything does. */
    private static String insteadOfNull(Term subject) {
        Class<?> type = subject.type();
        if (type.isEnum()) {
            return Arrays.stream(type.getEnumConstants())
                    .map(Object::toString)
                    .filter(name -> name.equals("NONE") || name.equals("UNTYPED"))
                    .findFirst()
                    .map(none -> " Compare it with " + type.getSimpleName() + "." + none + ".")
                    .orElse(" Compare it with one of its values.");
        } else if (type == Choice.class) {
            return " Ask isGiven().";
        } else if (type == List.class) {
            return " Ask isEmpty().";
        } else if (type == String.class) {
            return " Where there is none, it is \"\".";
        }
        return type.isPrimitive() ? " Compare it with a value." : "";
    }
}
