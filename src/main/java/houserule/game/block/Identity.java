package houserule.game.block;

import java.util.Set;

/**
 * Who a creature is, in every run.
 *
 * @param slot its row in the statistics, or -1 if it has none
 * @param joinsWith for a companion that comes with a later level, the stat blocks of its master that have it
 */
public record Identity(
        String name,
        String key,
        String groupKey,
        Role role,
        boolean pc,
        int slot,
        StatBlock block,
        Set<StatBlock> joinsWith) {
    public Identity(String name, String key, String groupKey, Role role, boolean pc, int slot, StatBlock block) {
        this(name, key, groupKey, role, pc, slot, block, Set.of());
    }

    /** Whether a key is its own, its group's, or the "raider-1" of a lone raider. */
    public boolean answersTo(String wanted) {
        return key.equals(wanted) || groupKey.equals(wanted) || (key.equals(groupKey) && wanted.equals(key + "-1"));
    }
}
