package houserule.session;

import houserule.combat.Outcome;
import houserule.game.state.Combatant;
import houserule.game.state.FightLedger;
import java.util.Arrays;
import java.util.List;

/**
 * How one fight went.
 *
 * @param fight its index among the scenario's fights
 */
public record FightResult(
        int fight,
        Outcome outcome,
        boolean retreated,
        int rounds,
        PartyState before,
        PartyState after,
        Course course,
        FightLedger ledger) {
    /** The party's hit points at the start, and then after each round. */
    public int[] partyHp() {
        return Arrays.copyOf(course.party, course.length);
    }

    public int[] enemyHp() {
        return Arrays.copyOf(course.enemies, course.length);
    }

    public int enemyHpLeft() {
        return course.enemies[course.length - 1];
    }

    /** Each side's hit points, round by round. */
    public static final class Course {
        private int[] party = new int[12];
        private int[] enemies = new int[12];
        private int length;

        void record(List<Combatant> combatants) {
            if (length == party.length) {
                party = Arrays.copyOf(party, 2 * length);
                enemies = Arrays.copyOf(enemies, 2 * length);
            }
            for (int i = 0; i < combatants.size(); i++) {
                Combatant creature = combatants.get(i);
                if (creature.isInParty()) {
                    party[length] += creature.health().own();
                } else if (creature.isEnemy()
                        && creature.identity().slot() >= 0
                        && !creature.block().isObject()) {
                    enemies[length] += creature.health().own();
                }
            }
            length++;
        }
    }
}
