package houserule.rules.check;

import houserule.dice.Dice;
import houserule.game.Spelled.As;
import houserule.game.api.Choice;
import houserule.game.api.Words;
import houserule.game.sheet.Damage;
import houserule.game.sheet.Defense;
import houserule.game.sheet.Rolls;
import houserule.input.Names;
import houserule.input.Unreadable;
import houserule.rules.check.Term.Call;
import houserule.rules.check.Term.Declared;
import houserule.rules.check.Term.Literal;
import houserule.rules.check.Term.Operation;
import houserule.rules.check.Term.Operator;
import houserule.rules.check.Term.OwnCall;
import houserule.rules.text.Outline;
import houserule.rules.vocabulary.Does;
import houserule.rules.vocabulary.Published;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Checks the texts that are passed to, or compared with, something that has a known spelling. */
final class LiteralCheck {
    private static final Map<String, String> STATES = Map.of(
            "dead", "Wait for Died, or write die(...).",
            "dying", "Wait for DroppedToZero, or write setHp(0) or stabilize().",
            "stable", "Wait for Stabilized, or write stabilize().");

    private final Outline outline;
    private final Consumer<Mention> mentions;
    private final Consumer<Remark> report;

    LiteralCheck(Outline outline, Consumer<Mention> mentions, Consumer<Remark> report) {
        this.outline = outline;
        this.mentions = mentions;
        this.report = report;
    }

    void check(Term whole) {
        whole.all().forEach(term -> {
            if (term instanceof Call call) {
                arguments(call);
            } else if (term instanceof Operation test && test.is(Operator.EQUAL)) {
                compare(test.left(), test.right(), test.line());
                compare(test.right(), test.left(), test.line());
            } else if (term instanceof Operation test && test.is(Operator.CONTAINS)) {
                test.right().words().forEach(word -> compare(test.left(), word));
                if (test.left().meant().calls("of", "asList")) {
                    test.left().meant().parts().forEach(item -> compare(test.right(), item, test.line()));
                }
            }
        });
    }

    private void arguments(Call call) {
        if (call.calls("has") && call.receiver() != null) {
            call.arguments().stream().flatMap(Term::words).forEach(word -> askOfField(call.receiver(), word));
        } else if (call.calls("trait") && call.method().getDeclaringClass() == Words.class) {
            call.arguments().get(0).words().forEach(word -> mention(As.TRAIT, word, true));
        } else if (call.calls("gain", "define") && call.arguments().size() == 1) {
            doesSomething(call);
        }
        for (int i = 0; i < call.arguments().size() && call.isPublished(); i++) {
            Optional<As> spelling = Published.spelling(call.method(), i);
            if (spelling.isPresent()) {
                As as = spelling.get();
                boolean makes = as == As.RESOURCE
                        ? call.calls("gainResource")
                        : as == As.NEW_CONDITION
                                || (List.of(As.COUNTER, As.PURPOSE, As.TOPIC).contains(as)
                                        && Published.does(call.method()) != Does.LOOKS);
                texts(call.arguments().get(i)).forEach(word -> spell(as, word, makes));
                if (as == As.DICE || as == As.DAMAGE) {
                    refuseJoinedDigits(call.arguments().get(i));
                }
                if (as == As.CONDITION && !call.calls("has")) {
                    call.arguments().get(i).words().forEach(this::refuseState);
                }
            }
        }
    }

    /** A condition that is given with no word of what it does has to get that from its name. */
    private void doesSomething(Call giving) {
        Term effect = giving.arguments().get(0);
        while (effect instanceof Call link
                && link.receiver() != null
                && (link.name().matches("lasts.*|until.*")
                        || link.calls("from", "by", "endsOn", "saveEnds", "stacks"))) {
            effect = link.receiver();
        }
        List<Term> links = giving.arguments().get(0).all().toList();
        boolean isWhole = links.stream().anyMatch(link -> link.calls("condition", "mark"));
        if (giving.calls("gain") && effect.calls("trait")) {
            report.accept(Remark.mistake(
                    giving.line(), "a trait can't be gained in play. Give a condition(...), and ask for it with has."));
        } else if (giving.calls("gain") && isWhole && links.stream().noneMatch(link -> link.calls("from"))) {
            links.stream()
                    .filter(link -> link.calls("untilSourcesTurnStarts", "untilSourcesTurnEnds", "markDamage"))
                    .forEach(link -> report.accept(Remark.warning(
                            giving.line(),
                            ((Call) link).name() + " needs to know who the source is. Add .from(...).")));
        }
        if (giving.calls("gain") && effect.calls("condition")) {
            effect.parts().get(0).words().forEach(word -> mention(As.NEW_CONDITION, word, false));
        }
    }

    /** The rows of a table count as written where its roll is used. */
    private Stream<Literal> texts(Term argument) {
        return argument.meant() instanceof OwnCall call
                ? rows(call).stream().map(row -> new Literal(String.class, row, call.line()))
                : argument.words();
    }

    private List<String> rows(OwnCall call) {
        return outline.tables().stream()
                .filter(table -> table.function().equals(call.name()))
                .flatMap(table -> table.results().stream())
                .toList();
    }

    private void askOfField(Term choice, Literal word) {
        if (choice.meant() instanceof Call field && field.calls("field", "tactic")) {
            field.arguments()
                    .get(0)
                    .words()
                    .forEach(name -> mentions.accept(new Mention(
                            field.calls("field") ? As.FIELD : As.TACTIC, text(name), word.line(), false, text(word))));
        }
    }

    private void compare(Term thing, Term other, int line) {
        Class<?> type = thing.type();
        boolean isPlain = other.type() == String.class || other.type().isPrimitive();
        if (type.getName().startsWith("houserule.game.") && isPlain) {
            report.accept(Remark.mistake(
                    line,
                    "this compares " + type.getSimpleName() + " with "
                            + (other.type() == String.class ? "text" : other.text()) + ", which it never equals. "
                            + insteadOfText(thing, other)));
        } else if (type.isEnum() && other.type().isEnum() && type != other.type()) {
            report.accept(Remark.mistake(
                    line,
                    "this compares " + type.getSimpleName() + " with "
                            + other.type().getSimpleName() + ", which it never equals."));
        } else {
            other.words().forEach(word -> compare(thing, word));
        }
    }

    private static String insteadOfText(Term thing, Term other) {
        Class<?> type = thing.type();
        if (type == Choice.class) {
            return other.type() == int.class
                    ? "Write numberOr(0) == " + other.text() + "."
                    : "Write has(\"" + other.text().replace("\"", "") + "\").";
        } else if (!type.isEnum()) {
            return "Compare its name instead.";
        }
        List<String> constants = Arrays.stream(type.getEnumConstants())
                .map(each -> ((Enum<?>) each).name())
                .toList();
        return other.words()
                .findFirst()
                .flatMap(word -> constants.stream()
                        .filter(constant -> Names.key(constant).equals(Names.key(text(word))))
                        .findFirst()
                        .or(() -> Names.closest(text(word), constants)))
                .map(constant -> "Write " + type.getSimpleName() + "." + constant + ", without quotes.")
                .orElse(constants.stream()
                        .map(constant -> type.getSimpleName() + "." + constant)
                        .collect(Collectors.joining(", ", "Write one of these, without quotes: ", ".")));
    }

    private void compare(Term written, Literal word) {
        Term thing = written.meant();
        String key = Names.key(text(word));
        if (thing instanceof Call call && call.calls("words") && call.receiver() != null) {
            askOfField(call.receiver(), word);
        } else if (thing instanceof Call call) {
            Published.spelling(call.method()).ifPresent(as -> {
                spell(as, word, false);
                if (as == As.CONDITION) {
                    refuseState(word);
                }
            });
        } else if (thing instanceof OwnCall call && !rows(call).isEmpty()) {
            if (rows(call).stream().map(Names::key).noneMatch(key::equals)) {
                report.accept(Remark.mistake(word.line(), Names.unknown("row", text(word), rows(call))));
            }
        } else if (thing instanceof Declared declared && !key.isEmpty()) {
            Outline.Field field = declared.field();
            if (!field.oneOf().isEmpty() && !field.oneOf().contains(key)) {
                report.accept(Remark.mistake(word.line(), Names.unknown(field.snakeName(), text(word), field.oneOf())));
            } else if (field.annotation("spelled")
                    .filter(as -> as.values().contains("condition"))
                    .isPresent()) {
                mention(As.CONDITION, word, false);
            }
        }
    }

    private void refuseJoinedDigits(Term dice) {
        dice.all()
                .filter(term -> term.is(Operator.PLUS) && term.parts().get(1).type() == int.class)
                .flatMap(sum -> sum.parts().get(0).words())
                .filter(word -> text(word).matches(".*d[1-9]\\d*"))
                .forEach(word -> report.accept(Remark.mistake(
                        word.line(),
                        "this writes the number onto the die's sides, so that " + word.text() + " and 3 are \""
                                + text(word) + "3\". Add it to what the roll gives, or write \"" + text(word)
                                + "+\".")));
    }

    /** A file may have a condition of its own by such a name. */
    private void refuseState(Literal word) {
        String key = Names.key(text(word));
        if (STATES.containsKey(key) && !outline.all().joined().matches("(?is).*(condition|mark)\\(\"" + key + "\".*")) {
            report.accept(Remark.mistake(
                    word.line(),
                    Names.quote(key) + " follows from hit points, and only has(...) knows it. " + STATES.get(key)));
        }
    }

    private void spell(As as, Literal word, boolean makes) {
        try {
            switch (as) {
                case DICE -> Dice.parse(text(word));
                case DAMAGE -> Damage.parse(text(word));
                case DEFENSE -> Defense.parse(text(word));
                case ROLLS ->
                    Optional.ofNullable(Rolls.parse(text(word)).about())
                            .ifPresent(
                                    topic -> mention(As.TOPIC, new Literal(String.class, topic, word.line()), false));
                case TOPIC -> mention(as, new Literal(String.class, Rolls.topic(text(word)), word.line()), makes);
                case KEY -> {}
                default -> mention(as, word, makes);
            }
        } catch (Unreadable e) {
            report.accept(Remark.mistake(word.line(), String.valueOf(e.getMessage())));
        }
    }

    private void mention(As as, Literal word, boolean makes) {
        if (!text(word).isEmpty()) {
            mentions.accept(new Mention(as, text(word), word.line(), makes, ""));
        }
    }

    private static String text(Literal word) {
        return String.valueOf(word.value());
    }
}
