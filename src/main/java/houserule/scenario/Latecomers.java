package houserule.scenario;

import houserule.combat.FightPlan;
import houserule.game.block.Identity;
import houserule.input.Mistakes;
import houserule.input.Node.Word;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Those of a fight's enemies and allies whom its {@code late} holds back, as waves. */
final class Latecomers {
    private final List<Identity> listed;
    private final Map<String, Integer> rounds = new HashMap<>();

    /** @param listed the fight's allies and enemies, who would be there from the start */
    Latecomers(
            Map<Word, Integer> late,
            List<Identity> listed,
            List<Identity> cast,
            CreatureReader creatures,
            Mistakes mistakes) {
        this.listed = listed;
        late.forEach((name, round) -> {
            List<Identity> named = creatures.find(name, cast);
            if (round < 1) {
                mistakes.add(
                        name.place(), name.describe() + " can't arrive in round " + round + ". Rounds count from 1.");
            } else if (!named.isEmpty() && named.stream().noneMatch(listed::contains)) {
                mistakes.add(
                        name.place(),
                        name.describe()
                                + " can't be late: that is for those under the fight's enemies or allies. Reinforcements have their own round.");
            }
            named.stream().filter(listed::contains).forEach(creature -> rounds.put(creature.key(), round));
        });
    }

    List<Identity> onTime(List<Identity> some) {
        return some.stream()
                .filter(creature -> !rounds.containsKey(creature.key()))
                .toList();
    }

    Stream<FightPlan.Wave> waves() {
        return rounds.values().stream()
                .distinct()
                .sorted()
                .map(round -> new FightPlan.Wave(
                        round,
                        listed.stream()
                                .filter(creature -> round.equals(rounds.get(creature.key())))
                                .toList()));
    }
}
