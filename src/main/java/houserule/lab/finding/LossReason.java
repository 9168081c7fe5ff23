package houserule.lab.finding;

/**
 * One thing that stood out in the fights that the party didn't win.
 *
 * @param who a creature's or a group's name, or empty
 * @param what an action, a rule, a condition, some damage types or a goal, or empty
 * @param share from 0 to 1; each kind says of what
 * @param amount a second figure, where the kind has one
 */
public record LossReason(Kind kind, String who, String what, double share, double amount) {
    public enum Kind {
        /** The share of those fights that one entry of {@code lose_when} ended. */
        GOAL_MISSED,
        /** The share of them that were still on at the limit of rounds. */
        OUT_OF_ROUNDS,
        /** The share of the party's damage that defenses stopped, and the hit points that this is in a fight. */
        RESISTED,
        /** The share of the party's damage that one kind of healing undid, and the hit points in a fight. */
        HEALING,
        /** The same, for healing that came by itself on nearly every turn that its creature began hurt. */
        UNSTOPPED_HEALING,
        /** The times in a fight that a rule kept an enemy from dropping. */
        KEPT_UP,
        /** The share of the party's turns that a condition took. */
        TURNS_LOST,
        /** The share of its turns on which it could act and used nothing. */
        IDLE,
        /** The share of its attacks that missed. */
        MISSES,
        /** The share of the saves against it that enemies passed. */
        SAVES_PASSED,
        /** The share of its hit points that it came with. */
        WOUNDED,
        /** The share of its spell slot levels that it came with. */
        SLOTS_SPENT,
        /** The enemies' share of all turns, and their turns for each of the party's. */
        OUTNUMBERED,
        /** The share of the party's wounds that one action dealt, and the hit points in a fight. */
        DAMAGE,
        /** The share of those fights in which one member was the first to drop, and the mean round of that. */
        FIRST_DOWN
    }
}
