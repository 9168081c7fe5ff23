package houserule.lab.finding;

import java.util.List;

/**
 * The times that the party didn't win one of a scenario's fights.
 *
 * @param enemyHpLeft what the enemies had at the end of one, on average
 * @param reasons the most telling first
 */
public record Losses(long times, double enemyHpLeft, List<LossReason> reasons) {
    public static final Losses NONE = new Losses(0, 0, List.of());
}
