package houserule.lab.finding;

import java.util.List;

/**
 * The times that the party didn't win one of a scenario's fights.
 *
 * @param studied those of them that the rest is drawn from: in a long batch, only the first
 * @param enemyHpLeft what the enemies had at the end of one, on average
 * @param reasons the most telling first
 */
public record Losses(long times, long studied, double enemyHpLeft, List<LossReason> reasons) {}
