package houserule.game.state;

import houserule.game.block.StatBlock;
import org.jspecify.annotations.Nullable;

/** The form that a creature wears for as long as an effect lasts, and its own hit points, which wait beneath. */
public final class BorrowedForm {
    private final Combatant creature;
    private @Nullable ActiveEffect lastsFor;
    private int ownHitPoints;

    BorrowedForm(Combatant creature) {
        this.creature = creature;
    }

    /** Wears a form, with its hit points. */
    public void take(StatBlock shape, boolean keepsOwnFeatures, ActiveEffect lasting) {
        wear(shape, shape.sheet().hp(), keepsOwnFeatures, lasting);
        creature.reshaped();
    }

    void wear(StatBlock shape, int hitPoints, boolean keepsOwnFeatures, ActiveEffect lasting) {
        shed();
        Health health = creature.health();
        lastsFor = lasting;
        ownHitPoints = health.current();
        health.setCurrent(hitPoints);
        creature.body().setForm(shape, keepsOwnFeatures);
        creature.resources().borrow(shape);
        lasting.whenEnded(() -> {
            lastsFor = null;
            health.setCurrent(health.isDead() ? 0 : ownHitPoints);
            creature.body().setForm(null, false);
            creature.reshaped();
        });
    }

    void shed() {
        if (lastsFor != null) {
            lastsFor.end();
        }
    }

    boolean isWorn() {
        return lastsFor != null;
    }

    /** The effect that the form lasts for, if it wears one. */
    public @Nullable ActiveEffect effect() {
        return lastsFor;
    }

    int ownHitPoints() {
        return ownHitPoints;
    }

    void changeOwnHitPoints(int change) {
        ownHitPoints = Math.max(1, ownHitPoints + change);
    }
}
