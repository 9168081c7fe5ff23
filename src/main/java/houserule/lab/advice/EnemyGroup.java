package houserule.lab.advice;

import houserule.game.block.Identity;
import houserule.game.sheet.CreatureSheet;
import houserule.scenario.FightStep;
import houserule.scenario.Scenario;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;

/**
 * The enemies that one name in a {@code --set} reaches, in whatever fight.
 *
 * @param count that of each entry with the name, or 0 if they differ; and so for {@code hp}
 */
record EnemyGroup(String name, List<Identity> members, int count, int hp) {
    /** Those with a member in one of some fights, in the order written. Objects are no enemies to tune. */
    static List<EnemyGroup> in(List<FightStep> fights, Scenario scenario) {
        return scenario.fights().stream()
                .flatMap(fight -> fight.enemies().stream())
                .filter(who -> !who.block().isObject())
                .collect(Collectors.groupingBy(Identity::groupKey, LinkedHashMap::new, Collectors.toList()))
                .values()
                .stream()
                .map(members -> new EnemyGroup(
                        members.get(0).block().sheet().name(),
                        members,
                        shared(members, CreatureSheet::count),
                        shared(members, CreatureSheet::hp)))
                .filter(group -> fights.stream().anyMatch(group::isIn))
                .toList();
    }

    private static int shared(List<Identity> members, ToIntFunction<CreatureSheet> field) {
        int[] values = members.stream()
                .mapToInt(who -> field.applyAsInt(who.block().sheet()))
                .distinct()
                .toArray();
        return values.length == 1 ? values[0] : 0;
    }

    boolean isIn(FightStep fight) {
        return fight.enemies().stream().anyMatch(this::has);
    }

    boolean has(Identity creature) {
        return creature.groupKey().equals(members.get(0).groupKey());
    }

    long allHp() {
        return members.stream().mapToLong(who -> who.block().sheet().hp()).sum();
    }

    boolean isLegendary() {
        return !members.get(0).block().repertoire().legendary().isEmpty();
    }
}
