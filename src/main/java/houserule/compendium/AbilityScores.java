package houserule.compendium;

import houserule.game.sheet.Ability;
import houserule.input.Binder;
import houserule.input.Names;
import houserule.input.Node;
import houserule.input.Place;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A build's ability scores: the standard array placed by its priorities, and all that raises them. */
final class AbilityScores {
    private static final List<Integer> STANDARD_ARRAY = List.of(15, 14, 13, 12, 10, 8);
    private static final int USUAL_MAXIMUM = 20;
    static final int HIGHEST = 30;

    /** How many abilities are worth a point of an increase, to even out an odd score. */
    private static final int WORTH_EVENING = 4;

    private final List<Ability> priorities;
    private final Map<Ability, Integer> scores = new EnumMap<>(Ability.class);

    AbilityScores(List<Node> wanted) {
        priorities = Stream.concat(
                        wanted.stream().map(name -> Binder.read(name, Ability.class)), Arrays.stream(Ability.values()))
                .distinct()
                .toList();
        for (int i = 0; i < priorities.size(); i++) {
            scores.put(priorities.get(i), STANDARD_ARRAY.get(i));
        }
    }

    static Map<Ability, Integer> read(@Nullable Node node) {
        Map<Ability, Integer> read = new EnumMap<>(Ability.class);
        if (node != null) {
            for (Node.Entry entry : node.asFields().entries()) {
                read.put(Binder.read(entry.name(), Ability.class), Binder.read(entry.value(), Integer.class));
            }
        }
        return read;
    }

    List<Ability> priorities() {
        return priorities;
    }

    int score(Ability ability) {
        return Objects.requireNonNull(scores.get(ability));
    }

    int modifier(Ability ability) {
        return Ability.modifier(score(ability));
    }

    void boost(Map<Ability, Integer> boosts, Map<Ability, Integer> maximums) {
        boosts.forEach((ability, by) ->
                scores.put(ability, Math.min(score(ability) + by, maximums.getOrDefault(ability, USUAL_MAXIMUM))));
    }

    /** Like a boost, for scores that may be past their maximum already. */
    void raise(Map<Ability, Integer> raises, Map<Ability, Integer> maximums) {
        Map<Ability, Integer> before = new EnumMap<>(scores);
        boost(raises, maximums);
        setAtLeast(before);
    }

    void raiseToHighest(Map<Ability, Integer> raises) {
        raises.forEach((ability, by) -> scores.put(ability, Math.min(score(ability) + by, HIGHEST)));
    }

    /** One point for each of the most wanted abilities, apart from some. */
    void boostOthers(int count, Set<Ability> apartFrom) {
        priorities.stream()
                .filter(ability -> !apartFrom.contains(ability))
                .limit(count)
                .forEach(this::raise);
    }

    /** Two points for the most wanted ability that has room, or one if that evens it out and another is odd too. */
    void increase() {
        withRoom().findFirst().ifPresent(first -> {
            raise(first);
            withRoom()
                    .filter(ability -> score(ability) % 2 == 1 && priorities.indexOf(ability) < WORTH_EVENING)
                    .findFirst()
                    .or(() -> withRoom().findFirst())
                    .ifPresent(this::raise);
        });
    }

    private Stream<Ability> withRoom() {
        return priorities.stream().filter(ability -> score(ability) < USUAL_MAXIMUM);
    }

    private void raise(Ability ability) {
        scores.put(ability, score(ability) + 1);
    }

    void set(Map<Ability, Integer> written) {
        scores.putAll(written);
    }

    void setAtLeast(Map<Ability, Integer> floors) {
        floors.forEach((ability, floor) -> scores.merge(ability, floor, Math::max));
    }

    /** A score that was written keeps its place, for any message about it. */
    Node.Fields spelledOut(@Nullable Node written, Place place) {
        return spelledOut(scores, written == null ? place : written.place());
    }

    static Node.Fields spelledOut(Map<Ability, Integer> some, Place place) {
        return new Node.Fields(
                some.entrySet().stream()
                        .map(score -> new Node.Entry(
                                new Node.Word(Names.key(score.getKey()), place),
                                new Node.Word(score.getValue().toString(), place)))
                        .toList(),
                place);
    }
}
