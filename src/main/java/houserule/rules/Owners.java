package houserule.rules;

import houserule.game.api.Conditions;
import houserule.game.api.Event;
import houserule.game.api.question.ActionCost;
import houserule.game.hearing.Owner;
import houserule.input.Names;
import houserule.rules.text.Passage;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Reads from a rule's conditions whom it can concern: {@code attacker.hasTrait("pack-tactics")} makes that trait, on the
 * event's subject, the rule's owner. Only a test that must hold is taken, so a rule whose tests say nothing plainly has no
 * owner, and hears every event of its class.
 */
final class Owners {
    private static final String LITERAL = "\"([^\"\\\\]*)\"";
    private static final String PATH = "(?:([\\w$.!]*?)!?\\.)?";
    private static final Pattern HOLDS = Pattern.compile(
            PATH + "(hasTrait|has|hasFrom|canCast|canUse|sourceOf)\\(" + LITERAL + "(?:,[\\w$.]+)?\\)(!=null)?");
    private static final Pattern IS_ABOUT = Pattern.compile("(name|(?:blow\\.action|action|spell)\\.key)" + "(?:=="
            + LITERAL + "|in\\((?:" + LITERAL + ",?)+\\))|(?:blow\\.action|action|spell)\\.is\\(" + LITERAL + "\\)");
    private static final Pattern IS_PAID_WITH =
            Pattern.compile("action\\.paidWith(?:==" + LITERAL + "|\\.startsWith\\(\"([a-z]+)-\"\\))");
    private static final Set<String> SUBJECTS = Set.of("creature", "attacker", "user", "caster");
    private static final Set<String> SOURCES = Set.of("source", "blow.source", "healer");

    private final Passage when;
    private final List<EventPattern> events = new ArrayList<>();
    private final List<List<Owner>> ofLaterPatterns = new ArrayList<>();

    /** One of the events that a rule starts with. */
    record EventPattern(String type, List<Passage> tests) {}

    Owners(Passage when) {
        this.when = when;
        int at = readEvent(0);
        while (at > 0 && when.at(at).is("or")) {
            at = readEvent(at + 1);
        }
        if (at < 0 || when.part(at, when.size()).mentions("or") || when.at(at).is("|")) {
            events.clear();
        } else {
            readLaterPatterns(at);
        }
    }

    /** Empty if the rule doesn't plainly start with some events. */
    List<EventPattern> events() {
        return events;
    }

    private int readEvent(int start) {
        int name = when.isBinding(start) ? start + 2 : start;
        if (!when.at(name).isWord() || !when.at(name + 1).is("(")) {
            return -1;
        }
        events.add(new EventPattern(when.at(name).text(), when.arguments(name + 1)));
        return Math.min(when.size(), when.closing(name + 1) + 1);
    }

    /** A creature that must exist, as in {@code Creature( hasTrait("aura") ) from $t.enemies()}, makes anyone an owner. */
    private void readLaterPatterns(int start) {
        for (int i = start; i < when.size(); i++) {
            if (when.at(i).is("Creature") && when.at(i + 1).is("(") && !isNegated(i)) {
                when.arguments(i + 1).forEach(test -> ofLaterPatterns.add(owners(test, null)));
            } else if (when.at(i).is("(")) {
                i = when.closing(i);
            }
        }
    }

    private boolean isNegated(int pattern) {
        int before = when.at(pattern - 1).is(":") ? pattern - 3 : pattern - 1;
        return when.at(before).is("not")
                || when.at(before - 1).is("not")
                || when.at(before).is("from");
    }

    /** Any one of these lets the rule hear an event of a class that the pattern matches. Empty if it hears them all. */
    List<Owner> of(EventPattern pattern, Class<?> type) {
        return rarest(Stream.concat(pattern.tests.stream().map(test -> owners(test, type)), ofLaterPatterns.stream()));
    }

    /** The names that a pattern waits for its event to be about. */
    static List<String> topics(EventPattern pattern, Class<?> type) {
        return pattern.tests.stream()
                .flatMap(test -> owners(test, type).stream())
                .filter(owner -> owner.holder() == Owner.Holder.TOPIC)
                .map(Owner::key)
                .toList();
    }

    private static List<Owner> rarest(Stream<List<Owner>> choices) {
        return choices.filter(owners -> !owners.isEmpty())
                .min(Comparator.comparingInt(owners ->
                        owners.stream().mapToInt(Owners::commonness).max().orElseThrow()))
                .orElse(List.of());
    }

    private static int commonness(Owner owner) {
        return switch (owner.holder()) {
            case SUBJECT, COUNTERPART -> owner.kind() == Owner.Kind.CONDITION ? 2 : 0;
            case TOPIC -> 1;
            case ANYONE -> owner.kind() == Owner.Kind.CONDITION ? 4 : 3;
        };
    }

    /** The owners by one test of an event or, with no event, of a creature. */
    private static List<Owner> owners(Passage test, @Nullable Class<?> event) {
        if (split(test, "?").size() > 1) {
            return List.of();
        }
        List<Owner> owners = new ArrayList<>();
        for (Passage either : split(test, "|")) {
            List<Owner> needed = rarest(split(either, "&").stream().map(part -> plainOwners(part.joined(), event)));
            if (needed.isEmpty()) {
                return List.of();
            }
            owners.addAll(needed);
        }
        return owners;
    }

    /** The parts between a mark, single or doubled, that stands outside all brackets. */
    private static List<Passage> split(Passage test, String mark) {
        List<Passage> parts = new ArrayList<>();
        int start = 0;
        for (int i = 0; i < test.size(); i++) {
            if (test.at(i).is("(") || test.at(i).is("[")) {
                i = test.closing(i);
            } else if (test.at(i).is(mark)) {
                parts.add(test.part(start, i));
                i += test.at(i + 1).is(mark) ? 1 : 0;
                start = i + 1;
            }
        }
        parts.add(test.part(Math.min(start, test.size()), test.size()));
        return parts;
    }

    private static List<Owner> plainOwners(String test, @Nullable Class<?> event) {
        Matcher holds = HOLDS.matcher(test);
        if (holds.matches() && holds.group(2).equals("sourceOf") == (holds.group(4) != null)) {
            Owner.Holder holder = holder(holds.group(1), event);
            String key = Names.key(holds.group(3));
            Owner.Kind kind = switch (holds.group(2)) {
                case "hasTrait" -> Owner.Kind.TRAIT;
                case "canCast", "canUse" -> Owner.Kind.ACTION;
                default -> Owner.Kind.CONDITION;
            };

            return holder == null || Conditions.STATES.contains(key)
                    ? List.of()
                    : List.of(new Owner(holder, kind, key));
        }
        Matcher paid = IS_PAID_WITH.matcher(test);
        if (event == ActionCost.class && paid.matches() && !"".equals(paid.group(1))) {
            String key =
                    paid.group(1) == null ? Owner.paidWithA(paid.group(2)) : Owner.paidWith(Names.key(paid.group(1)));
            return List.of(new Owner(Owner.Holder.SUBJECT, Owner.Kind.ACTION, key));
        }
        if (event != null && hasTopic(event) && IS_ABOUT.matcher(test).matches()) {
            Owner.Kind kind = test.startsWith("name") ? Owner.Kind.CONDITION : Owner.Kind.ACTION;
            return Pattern.compile(LITERAL)
                    .matcher(test)
                    .results()
                    .map(name -> new Owner(Owner.Holder.TOPIC, kind, Names.key(name.group(1))))
                    .toList();
        }
        return List.of();
    }

    /** Null if the path may lead to something other than a creature, which has a {@code has} of its own. */
    private static Owner.@Nullable Holder holder(@Nullable String path, @Nullable Class<?> event) {
        if (event == null || path == null) {
            return event == null && path == null ? Owner.Holder.ANYONE : null;
        } else if (SUBJECTS.contains(path)) {
            return answers(event, "subject") ? Owner.Holder.SUBJECT : Owner.Holder.ANYONE;
        } else if (path.equals("target") || SOURCES.contains(path)) {
            boolean isCounterpart = answers(event, "counterpart") && path.equals("target") == answers(event, "target");
            return isCounterpart ? Owner.Holder.COUNTERPART : Owner.Holder.ANYONE;
        }
        return null;
    }

    private static boolean hasTopic(Class<?> event) {
        return answers(event, "topic");
    }

    /** Whether a class of event has a method, other than one of {@link Event}'s own that give nothing. */
    private static boolean answers(Class<?> event, String method) {
        return Arrays.stream(event.getMethods())
                .anyMatch(each -> each.getName().equals(method) && each.getDeclaringClass() != Event.class);
    }
}
