package houserule.game.state;

import org.jspecify.annotations.Nullable;

/** How long a creature has been dead, which magic can make stand still. */
public final class Remains {
    private final Combatant creature;
    private final GameState game;
    private long diedAt;

    /** Until when the time since its death stands still. */
    private long preservedUntil;

    Remains(Combatant creature, GameState game) {
        this.creature = creature;
        this.game = game;
    }

    void diedAgo(long seconds) {
        diedAt = game.clock().now() - seconds;
        preservedUntil = 0;
    }

    long age() {
        return Math.max(game.clock().now(), preservedUntil) - diedAt;
    }

    /** Null while it lives. */
    public @Nullable Long timeDead() {
        return creature.isDead() ? age() : null;
    }

    /** How much longer the time that it has been dead stands still; null if it doesn't. */
    public @Nullable Long timePreserved() {
        long left = preservedUntil - game.clock().now();
        return creature.isDead() && left > 0 ? left : null;
    }

    void preserve(long time) {
        if (creature.isDead()) {
            long since = age();
            preservedUntil = game.clock().now() + time;
            diedAt = preservedUntil - since;
        }
    }
}
