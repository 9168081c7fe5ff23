package houserule.rules;

import houserule.game.api.Previewed;
import houserule.game.api.Question;
import houserule.game.api.Step;
import houserule.game.api.event.Setup;
import houserule.game.hearing.Hearing;
import houserule.game.hearing.Owner;
import houserule.input.Mistakes;
import houserule.input.Names;
import houserule.rules.text.Outline;
import houserule.rules.text.Token;
import houserule.rules.vocabulary.Published;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Sorts the rules in play by the class of event that they wait for, and within that by their owners. */
final class Channels {
    /** Rules that hear the same events, by their positions in the order of firing. */
    record Group(List<Owner> owners, boolean harmless, List<Integer> rules) {}

    private record GroupKey(List<Owner> owners, boolean harmless) {}

    private static final List<Class<?>> EVENTS = Published.types().stream()
            .filter(type -> Published.isEvent(type) && !Modifier.isAbstract(type.getModifiers()))
            .toList();

    private static final Set<String> QUESTIONS = Published.types().stream()
            .filter(Question.class::isAssignableFrom)
            .map(Class::getSimpleName)
            .collect(Collectors.toSet());

    private final Map<Class<?>, Map<GroupKey, List<Integer>>> sorted = new LinkedHashMap<>();
    private final List<Hearing.Channel> channels = new ArrayList<>();
    private final List<List<Group>> groups = new ArrayList<>();

    /**
     * @param names the traits and spells that anyone in the scenario could have
     * @param shortcuts if false, no rule has an owner
     */
    Channels(List<Rulebook.Entry> entries, Predicate<String> names, boolean shortcuts) {
        for (int rule = 0; rule < entries.size(); rule++) {
            sort(rule, entries.get(rule), names, shortcuts);
        }
        sorted.forEach((type, byKey) -> {
            List<Group> some = withinTheLimit(byKey, names);
            long harmless = IntStream.range(0, some.size())
                    .mapToLong(i -> some.get(i).harmless ? 1L << i : 0)
                    .sum();
            long timeless = IntStream.range(0, some.size())
                    .mapToLong(i -> isAsked(type)
                                    && some.get(i).rules.stream()
                                            .map(entries::get)
                                            .allMatch(entry -> entry.file().isTimeless(entry.position()))
                            ? 1L << i
                            : 0)
                    .sum();
            groups.add(some);
            channels.add(
                    new Hearing.Channel(type, some.stream().map(Group::owners).toList(), harmless, timeless));
        });
    }

    static Map<Class<?>, List<List<Owner>>> ways(RuleFile file, Outline.Rule rule) {
        Owners owners = new Owners(rule.when());
        Map<Class<?>, List<List<Owner>>> byType = new LinkedHashMap<>();
        if (owners.events().isEmpty()) {
            EVENTS.forEach(type -> byType.put(type, List.of(List.of())));
        }
        for (Owners.EventPattern pattern : owners.events()) {
            Class<?> awaited = typeOf(pattern, file);
            for (Class<?> type : EVENTS) {
                if (awaited.isAssignableFrom(type)) {
                    byType.computeIfAbsent(type, key -> new ArrayList<>())
                            .add(type == Step.class ? List.of() : owners.of(pattern, type));
                }
            }
        }
        return byType;
    }

    private void sort(int rule, Rulebook.Entry entry, Predicate<String> names, boolean shortcuts) {
        boolean harmless = entry.file().classes().touchesOnlyItsEvent(entry.position());
        entry.file().ways(entry.position()).forEach((type, ways) -> {
            List<Owner> any = !shortcuts || type == Setup.class
                    ? List.of()
                    : ways.stream().anyMatch(List::isEmpty)
                            ? byAnnotation(entry.rule(), names)
                            : ways.stream().flatMap(List::stream).distinct().toList();
            sorted.computeIfAbsent(type, key -> new LinkedHashMap<>())
                    .computeIfAbsent(new GroupKey(any, harmless && isAsked(type)), key -> new ArrayList<>())
                    .add(rule);
        });
    }

    /** Whether the game ever raises it only to learn what the rules would say. */
    private static boolean isAsked(Class<?> type) {
        return Previewed.class.isAssignableFrom(type);
    }

    /** All declared steps share the channel of {@link Step}. */
    private static Class<?> typeOf(Owners.EventPattern pattern, RuleFile file) {
        return file.outline().declaration(pattern.type()).isPresent()
                ? Step.class
                : Published.byName().getOrDefault(pattern.type(), Object.class);
    }

    /**
     * A rule that is marked for a trait or spell which nobody in the scenario has can still be called for: by a condition
     * of that name or one that it tests, however that is come by.
     */
    private static List<Owner> byAnnotation(Outline.Rule rule, Predicate<String> names) {
        List<String> marks =
                Stream.concat(rule.traits().stream(), rule.spells().stream()).toList();
        if (marks.isEmpty() || marks.stream().anyMatch(names)) {
            return List.of();
        }
        Stream<String> tested =
                rule.when().tokens().stream().filter(Token::isString).map(each -> Names.key(each.value()));
        return Stream.concat(marks.stream(), tested)
                .distinct()
                .map(key -> new Owner(Owner.Holder.ANYONE, Owner.Kind.CONDITION, key))
                .toList();
    }

    /**
     * Past the limit, groups are merged, and a merged group hears what any of its parts did. Those that the scenario names
     * are kept apart from the rest, which will seldom be called on.
     */
    private static List<Group> withinTheLimit(Map<GroupKey, List<Integer>> byKey, Predicate<String> names) {
        boolean fits = byKey.size() <= Hearing.MOST_GROUPS;
        Map<List<Object>, Group> groups = new LinkedHashMap<>();
        Map<List<Object>, Integer> dealt = new HashMap<>();
        byKey.forEach((key, rules) -> {
            Call call = Call.of(key.owners, names);
            int turn = dealt.merge(List.of(key.harmless, call), 1, Integer::sum);
            groups.merge(
                    List.of(key.harmless, call, fits ? turn : turn % call.places),
                    new Group(key.owners, key.harmless, rules),
                    (one, other) ->
                            new Group(both(one.owners, other.owners), one.harmless, both(one.rules, other.rules)));
        });
        return List.copyOf(groups.values());
    }

    /** How likely a group is to be called on, with its share of half of a channel's places. */
    private enum Call {
        ALWAYS(1),
        BY_THE_SCENARIO(12),
        BY_A_CONDITION(18),
        UNLIKELY(1);

        final int places;

        Call(int places) {
            this.places = places;
        }

        static Call of(List<Owner> owners, Predicate<String> names) {
            if (owners.isEmpty()) {
                return ALWAYS;
            } else if (owners.stream().map(Owner::key).anyMatch(names)) {
                return BY_THE_SCENARIO;
            }
            return owners.stream().anyMatch(owner -> owner.kind() == Owner.Kind.CONDITION) ? BY_A_CONDITION : UNLIKELY;
        }
    }

    private static <T> List<T> both(List<T> some, List<T> more) {
        return Stream.concat(some.stream(), more.stream()).toList();
    }

    List<Hearing.Channel> all() {
        return channels;
    }

    Class<?> type(int channel) {
        return channels.get(channel).type();
    }

    IntStream rules(int channel) {
        return groups.get(channel).stream()
                .flatMap(group -> group.rules.stream())
                .mapToInt(rule -> rule);
    }

    Group group(int channel, int group) {
        return groups.get(channel).get(group);
    }

    /** Reports each rule that waits for a question and does more than answer it. */
    static void checkAnswers(RuleFile file, Mistakes mistakes) {
        List<Outline.Rule> rules = file.outline().rules();
        for (int i = 0; i < rules.size(); i++) {
            Outline.Rule rule = rules.get(i);
            if (rule.when().tokens().stream().noneMatch(token -> QUESTIONS.contains(token.text()))) {
                continue;
            }
            for (Owners.EventPattern pattern : new Owners(rule.when()).events()) {
                if (Question.class.isAssignableFrom(typeOf(pattern, file))
                        && !file.classes().touchesOnlyItsEvent(i)) {
                    file.source()
                            .report(
                                    mistakes,
                                    rule.line(),
                                    pattern.type()
                                            + " is a question, which the game asks as often as it likes, so this rule may only answer it. Move what rolls dice, tells or changes anything to a rule on another event.");
                }
            }
        }
    }
}
