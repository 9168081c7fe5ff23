package houserule.game.state;

import houserule.game.block.CompiledAction;
import houserule.game.block.StatBlock;
import houserule.game.effect.Totals;
import houserule.game.sheet.Barred;
import houserule.game.sheet.Property;
import org.jspecify.annotations.Nullable;

/** The form that a creature wears for as long as an effect lasts, and its own hit points, which wait beneath. */
public final class BorrowedForm {
    private final Combatant creature;
    private @Nullable ActiveEffect lastsFor;
    private boolean hasHitPoints;
    private int ownHitPoints;

    BorrowedForm(Combatant creature) {
        this.creature = creature;
    }

    /** Wears a form, with its hit points. */
    public void take(StatBlock shape, boolean keepsOwnFeatures, ActiveEffect lasting) {
        wear(shape, shape.sheet().hp(), keepsOwnFeatures, lasting);
        creature.reshaped();
        if (isOverlay(lasting)) {
            creature.health().gainTemporary(shape.sheet().hp(), lasting);
        }
    }

    private static boolean isOverlay(ActiveEffect lasting) {
        CompiledAction cause = lasting.action();
        return cause != null && cause.has(Property.OVERLAY);
    }

    void wear(StatBlock shape, int hitPoints, boolean keepsOwnFeatures, ActiveEffect lasting) {
        shed();
        Health health = creature.health();
        lastsFor = lasting;
        Totals own = creature.game().definitions().passiveTotals(creature.body().own());
        hasHitPoints = !isOverlay(lasting) && (!keepsOwnFeatures || !own.bars(Barred.BORROW_HIT_POINTS));
        if (hasHitPoints) {
            ownHitPoints = health.current();
            health.setCurrent(hitPoints);
        }
        creature.body().setForm(shape, keepsOwnFeatures, keepsOwnFeatures && !own.bars(Barred.KEEP_FEATURES));
        creature.resources().borrow(shape);
        lasting.whenEnded(() -> {
            lastsFor = null;
            if (hasHitPoints) {
                hasHitPoints = false;
                health.setCurrent(health.isDead() ? 0 : ownHitPoints);
            }
            creature.body().setForm(null, false, false);
            creature.reshaped();
        });
    }

    void shed() {
        if (lastsFor != null) {
            lastsFor.end();
        }
    }

    /** Whether it wears a form whose hit points stand before its own. */
    boolean hasHitPoints() {
        return hasHitPoints;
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
