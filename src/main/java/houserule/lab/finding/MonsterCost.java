package houserule.lab.finding;

import java.util.List;

/**
 * What a monster costs a ladder of standard parties.
 *
 * @param written the challenge rating that its stat block gives, or -1
 * @param trials those that were played, the weakest party first
 * @param total the sum of its cost over the whole ladder, where the parties below those played pay 1, and those above 0
 * @param margin of that sum's 95% interval
 */
public record MonsterCost(
        String name,
        double written,
        List<Trial> trials,
        double total,
        double margin,
        boolean usualEdition,
        List<String> notSimulated) {
    /**
     * So many of the monster against so many heroes of a level.
     *
     * @param cost the damage that the party takes as a share of its hit points, up to 1; it is 1 if it is beaten or flees
     */
    public record Trial(int monsters, int heroes, int level, long runs, double cost, double winRate) {}
}
