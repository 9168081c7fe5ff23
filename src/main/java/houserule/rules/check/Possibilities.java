package houserule.rules.check;

import houserule.game.Timing;
import houserule.game.api.Game;
import houserule.input.Names;
import houserule.rules.check.Term.Call;
import houserule.rules.check.Term.Literal;
import houserule.rules.check.Term.Operation;
import houserule.rules.check.Term.Operator;
import houserule.rules.check.Term.Other;
import houserule.rules.check.Term.OwnCall;
import houserule.rules.check.Term.Variable;
import houserule.rules.vocabulary.Certainty;
import houserule.rules.vocabulary.Does;
import houserule.rules.vocabulary.Published;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;

/**
 * Whether some tests can hold together, and whether they can fail. Each thing that they look at is tried with every value
 * that could make a difference. Truths, constants and texts are all numbered for that.
 */
final class Possibilities {
    private static final int MOST_TRIES = 4096;

    private final boolean inConditions;
    private final List<Certainty> certainties;
    private final Map<String, Unknown> unknowns = new LinkedHashMap<>();
    private final Map<String, Double> values = new HashMap<>();
    private final List<String> texts = new ArrayList<>();
    private final Set<String> bounded = new TreeSet<>();
    private int unnamed;
    private boolean canHold;
    private boolean canFail;

    /** Something that the tests look at. */
    private record Unknown(Span span, boolean whole, Set<Double> thresholds, List<Certainty> ifTrue) {}

    private interface Test {
        boolean holds();
    }

    /** @param inConditions whether a name still has the value of what it stands for, and a function only looks */
    Possibilities(List<Term> tests, boolean inConditions, List<Certainty> certainties) {
        this.inConditions = inConditions;
        this.certainties = certainties;
        List<Test> all = tests.stream().map(this::test).toList();
        List<String> keys = List.copyOf(unknowns.keySet());
        List<List<Double>> choices =
                unknowns.values().stream().map(Possibilities::choices).toList();
        if (choices.stream().mapToDouble(List::size).reduce(1, (a, b) -> a * b) > MOST_TRIES) {
            canHold = true;
            canFail = true;
        } else {
            tryAll(keys, choices, () -> all.stream().allMatch(Test::holds));
        }
    }

    boolean never() {
        return !canHold;
    }

    boolean always() {
        return canHold && !canFail;
    }

    /** What is certain at the event, of the things that the tests look at. */
    List<Certainty> certaintiesUsed() {
        return certainties.stream()
                .filter(certainty -> unknowns.containsKey(certainty.path()) || bounded.contains(certainty.path()))
                .toList();
    }

    private static List<Double> choices(Unknown unknown) {
        Set<Double> near = new TreeSet<>(List.of(0.0, unknown.span.lowest(), unknown.span.highest()));
        for (double threshold : unknown.thresholds) {
            near.addAll(
                    unknown.whole
                            ? List.of(Math.ceil(threshold) - 1, Math.floor(threshold), Math.floor(threshold) + 1)
                            : List.of(Math.nextDown(threshold), threshold, Math.nextUp(threshold)));
        }
        return near.stream()
                .filter(value -> Double.isFinite(value) && unknown.span.holds(value))
                .toList();
    }

    private void tryAll(List<String> keys, List<List<Double>> choices, Test whole) {
        if (keys.isEmpty()) {
            if (isConsistent()) {
                boolean holds = whole.holds();
                canHold |= holds;
                canFail |= !holds;
            }
            return;
        }
        for (int i = 0; i < choices.get(0).size() && !(canHold && canFail); i++) {
            values.put(keys.get(0), choices.get(0).get(i));
            tryAll(keys.subList(1, keys.size()), choices.subList(1, choices.size()), whole);
        }
    }

    private boolean isConsistent() {
        return unknowns.entrySet().stream()
                .filter(unknown -> value(unknown.getKey()) == 1)
                .flatMap(unknown -> unknown.getValue().ifTrue.stream())
                .allMatch(implied ->
                        !unknowns.containsKey(implied.path()) || span(implied).holds(value(implied.path())));
    }

    private double value(String key) {
        return values.getOrDefault(key, 0.0);
    }

    private static Span span(Certainty certainty) {
        return new Span(certainty.lowest(), certainty.highest());
    }

    private Test test(Term written) {
        Term term = inConditions ? written.meant() : written;
        if (term instanceof Literal literal && literal.value() instanceof Boolean truth) {
            return () -> truth;
        } else if (term instanceof Operation operation) {
            if (operation.is(Operator.NOT)) {
                Test inner = test(operation.left());
                return () -> !inner.holds();
            } else if (operation.is(Operator.AND) || operation.is(Operator.OR)) {
                List<Test> parts = operation.parts().stream().map(this::test).toList();
                return operation.is(Operator.AND)
                        ? () -> parts.stream().allMatch(Test::holds)
                        : () -> parts.stream().anyMatch(Test::holds);
            } else if (operation.operator().compares()) {
                return comparison(operation);
            }
        }
        return truth(term);
    }

    private Test truth(Term term) {
        Optional<Boolean> known = RollKinds.answer(term);
        if (known.isPresent()) {
            return known::get;
        }
        String key = key(term);
        unknowns.putIfAbsent(key, new Unknown(bounds(key, new Span(0, 1)), true, Set.of(), implied(term)));
        return () -> value(key) == 1;
    }

    private List<Certainty> implied(Term term) {
        if (!(term instanceof Call call) || call.receiver() == null) {
            return List.of();
        }
        String owner = key(call.receiver());
        return Published.annotation(call.method(), Timing.Implies.class).stream()
                .flatMap(implies -> Arrays.stream(implies.value()))
                .map(test -> Certainty.parse(test, "").of(owner))
                .toList();
    }

    private Test comparison(Operation comparison) {
        boolean turned = comparison.left() instanceof Literal;
        Term subject = turned ? comparison.right() : comparison.left();
        Term other = turned ? comparison.left() : comparison.right();
        Predicate<Integer> fits = order -> fits(comparison.operator(), turned ? -order : order);
        if (!(other instanceof Literal literal)) {
            return between(comparison);
        } else if (literal.value() instanceof Boolean truth && subject.type() == boolean.class) {
            Test inner = test(subject);
            return () -> inner.holds() == truth;
        } else if (literal.value() == null) {
            return isNeverNull(subject) ? () -> false : truth(comparison);
        } else if (subject instanceof Literal
                || (literal.value() instanceof String && !comparison.is(Operator.EQUAL))) {
            return truth(comparison);
        }
        Optional<Boolean> known = RollKinds.answer(comparison);
        Optional<Double> threshold = numbered(literal, subject);
        if (known.isPresent() || threshold.isEmpty()) {
            return truth(comparison);
        }
        String key = key(subject);
        // One that may be absent has a value that is none of its constants.
        Span span = subject.type().isEnum()
                ? new Span(isNeverNull(subject) ? 0 : -1, subject.type().getEnumConstants().length - 1)
                : Span.of(subject);
        Unknown unknown = unknowns.computeIfAbsent(
                key,
                absent -> new Unknown(bounds(key, span), subject.type() != double.class, new TreeSet<>(), List.of()));
        unknown.thresholds.add(threshold.get());
        return () -> fits.test((int) Math.signum(value(key) - threshold.get()));
    }

    private Optional<Double> numbered(Literal literal, Term subject) {
        if (literal.value() instanceof String text && subject.type() == String.class) {
            if (!texts.contains(Names.key(text))) {
                texts.add(Names.key(text));
            }
            return Optional.of((double) texts.indexOf(Names.key(text)));
        } else if (literal.value() instanceof Enum<?> constant) {
            return subject.type() == literal.type() ? Optional.of((double) constant.ordinal()) : Optional.empty();
        }
        return subject.type() == int.class || subject.type() == double.class ? literal.number() : Optional.empty();
    }

    /** A comparison of two things, neither of which is written out. */
    private Test between(Operation comparison) {
        String left = key(comparison.left());
        String right = key(comparison.right());
        Span one = bounds(left, Span.of(comparison.left()));
        Span other = bounds(right, Span.of(comparison.right()));
        bounded.addAll(List.of(left, right));
        boolean same = left.equals(right);
        boolean canBeLess = !same && one.lowest() < other.highest() && !isCapOf(left, comparison.right());
        boolean canBeMore = !same && one.highest() > other.lowest() && !isCapOf(right, comparison.left());
        if (!canBeLess && !canBeMore) {
            return () -> fits(comparison.operator(), 0);
        }
        boolean canBeEqual = one.lowest() <= other.highest() && other.lowest() <= one.highest();
        int lowest = canBeLess ? -1 : canBeEqual ? 0 : 1;
        int highest = canBeMore ? 1 : canBeEqual ? 0 : -1;
        String key = left + " <=> " + right;
        unknowns.putIfAbsent(key, new Unknown(new Span(lowest, highest), true, Set.of(), List.of()));
        return () -> fits(comparison.operator(), (int) value(key));
    }

    private boolean isCapOf(String key, Term term) {
        if (!((inConditions ? term.meant() : term) instanceof Call call) || call.receiver() == null) {
            return false;
        }
        String cap = Published.annotation(call.method(), Timing.Range.class)
                .map(Timing.Range::upTo)
                .orElse("");
        return !cap.isEmpty()
                && key.equals(Certainty.parse(cap, "").of(key(call.receiver())).path());
    }

    private static boolean fits(Operator operator, int order) {
        return switch (operator) {
            case LESS -> order < 0;
            case AT_MOST -> order <= 0;
            case MORE -> order > 0;
            case AT_LEAST -> order >= 0;
            default -> order == 0;
        };
    }

    private Span bounds(String key, Span span) {
        return certainties.stream()
                .filter(certainty -> certainty.path().equals(key))
                .map(Possibilities::span)
                .reduce(span, Span::within);
    }

    static boolean isNeverNull(Term term) {
        return term.meant() instanceof Call call && call.isPublished() && !Published.mayGiveNull(call.method());
    }

    /** The same for two terms that are sure to have the same value. */
    private String key(Term written) {
        Term term = inConditions ? written.meant() : written;
        if (term.type() == Game.class) {
            return "game";
        } else if (term instanceof Literal literal && literal.value() instanceof String text) {
            return '"' + Names.key(text) + '"';
        } else if (term instanceof Operation operation) {
            return "(" + operation.operator()
                    + operation.parts().stream().map(this::key).toList() + ")";
        } else if (term instanceof Call call
                && (call.isPublished() ? Published.does(call.method()) == Does.LOOKS : inConditions)) {
            return call.after(
                    call.receiver() == null ? "" : key(call.receiver()),
                    call.arguments().stream().map(this::key));
        } else if (term instanceof OwnCall call
                && inConditions
                && call.type() != Object.class
                && call.type() != List.class) {
            return call.name() + call.parts().stream().map(this::key).toList();
        } else if (term instanceof Call || term instanceof OwnCall || term instanceof Other) {
            return "#" + unnamed++;
        }
        return (term instanceof Variable ? "$" : "") + term.text();
    }
}
