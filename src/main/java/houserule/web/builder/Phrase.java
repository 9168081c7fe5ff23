package houserule.web.builder;

import houserule.game.Timing;
import houserule.input.Node;
import houserule.rules.vocabulary.Moment;
import houserule.rules.vocabulary.Published;
import houserule.rules.vocabulary.Thing;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A sentence that can be picked, with the DRL behind it. {@code phrases.yaml} tells what each part means.
 *
 * @param on the types of thing that it can be about
 * @param unless the types of thing or event for which another phrase says it better
 * @param causes the events that it may raise
 * @param during a period that the occasion must be able to come in
 */
record Phrase(
        String id,
        String group,
        String say,
        String drl,
        String first,
        boolean late,
        List<String> branches,
        boolean table,
        String in,
        List<Class<?>> on,
        List<Class<?>> unless,
        List<Class<?>> causes,
        List<Timing.Period> during) {
    static final Pattern GAP = Pattern.compile("\\{(\\w+)}");
    private static final Pattern MEMBER = Pattern.compile("\\{it}\\.(\\w+)");
    private static final Map<Use, Set<String>> ALLOWED = new ConcurrentHashMap<>();

    static Phrase read(String id, String group, Node.Fields written) {
        return new Phrase(
                id,
                group,
                Phrasebook.text(written, "say", ""),
                Phrasebook.text(written, "drl", ""),
                Phrasebook.text(written, "first", ""),
                written.get("late") != null,
                Phrasebook.words(written, "branches"),
                written.get("table") != null,
                Phrasebook.text(written, "in", ""),
                types(written, "on"),
                types(written, "unless"),
                Phrasebook.text(written, "causes", "").equals("anything")
                        ? List.of(Object.class)
                        : types(written, "causes"),
                Phrasebook.words(written, "during").stream()
                        .map(Timing.Period::valueOf)
                        .toList());
    }

    private static List<Class<?>> types(Node.Fields written, String key) {
        return Phrasebook.words(written, key).stream()
                .<Class<?>>map(Phrasebook::type)
                .toList();
    }

    List<String> gaps() {
        return GAP.matcher(say + drl + first)
                .results()
                .map(gap -> gap.group(1))
                .distinct()
                .toList();
    }

    boolean mayCause(Moment moment) {
        return causes.stream()
                .anyMatch(type ->
                        type.isAssignableFrom(moment.event()) || moment.event().isAssignableFrom(type));
    }

    /** Whether the vocabulary lets it be said of a thing, as a test or else as an effect. */
    boolean fits(Thing thing, boolean test) {
        Moment moment = thing.moment();
        return !in.equals(test ? "then" : "only_if")
                && on.stream().anyMatch(type -> type.isAssignableFrom(thing.type()))
                && unless.stream()
                        .noneMatch(type -> type.isAssignableFrom(thing.type()) || type.isAssignableFrom(moment.event()))
                && during.stream().allMatch(period -> comesDuring(moment, period))
                && allows(thing, drl, test)
                && allows(thing, first, false);
    }

    /** Rounds are counted on through their turns. */
    private static boolean comesDuring(Moment moment, Timing.Period period) {
        return moment.periods().contains(period)
                || (period == Timing.Period.ROUND_START
                        && !Collections.disjoint(moment.periods(), Set.of(Timing.Period.TURN, Timing.Period.TURN_END)));
    }

    private static boolean allows(Thing thing, String code, boolean test) {
        Set<String> allowed = ALLOWED.computeIfAbsent(new Use(thing, test), Use::words);
        return MEMBER.matcher(code).results().allMatch(member -> allowed.contains(member.group(1)));
    }

    private record Use(Thing thing, boolean test) {
        Set<String> words() {
            return Stream.concat(thing.reads().stream(), test ? Stream.empty() : thing.changes().stream())
                    .flatMap(method -> Stream.of(method.getName(), Published.property(method)))
                    .collect(Collectors.toSet());
        }
    }
}
