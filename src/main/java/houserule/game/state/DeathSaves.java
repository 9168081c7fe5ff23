package houserule.game.state;

import houserule.game.api.D20Roll;
import houserule.game.api.DeathSave;
import houserule.game.api.event.DeathSaveFailed;
import houserule.game.api.event.Stabilized;
import houserule.game.log.LogEntry;
import houserule.game.sheet.Barred;
import houserule.game.sheet.SavedSheet;
import houserule.game.sheet.Time;
import org.jspecify.annotations.Nullable;

/** The death saves of one fall to 0 hit points. */
public final class DeathSaves {
    public static final String CAUSE = "three failed death saves";
    public static final String FINISHED = "left to the enemy";

    private static final int NEEDED = 3;
    private static final int DC = 10;

    private final Combatant creature;
    private int successes;
    private int failures;
    private boolean stable;
    private long wakesAt = Clock.NEVER;
    /** Tells one spell of being stable from the next. */
    private int relapses;

    DeathSaves(Combatant creature) {
        this.creature = creature;
    }

    public boolean isStable() {
        return stable;
    }

    public int failures() {
        return failures;
    }

    public void roll() {
        D20Roll save = new DeathSave(creature, DC).roll();
        if (!equals(creature.health().deathSaves())) {
            return;
        }
        if (save.natural() == 20 && !Boolean.FALSE.equals(save.decided())) {
            creature.health().heal(1, null, null);
        } else if (save.natural() == 1 && !Boolean.TRUE.equals(save.decided())) {
            fail(2, true);
        } else if (!save.isSuccess()) {
            fail(1, true);
        } else if (++successes >= NEEDED) {
            stabilize();
        }
    }

    void fail(int count) {
        fail(count, false);
    }

    private void fail(int count, boolean rolled) {
        stable = false;
        wakesAt = Clock.NEVER;
        relapses++;
        failures = Math.min(NEEDED, failures + count);
        int before = relapses;
        creature.game().tell(new DeathSaveFailed(creature, count, failures, rolled));
        if (stable || relapses != before || !equals(creature.health().deathSaves())) {
            return;
        }
        if (failures >= NEEDED && !creature.cannot(Barred.SUCCUMB)) {
            creature.health().die(CAUSE);
        } else if (creature.game().log().on()) {
            creature.game()
                    .log()
                    .add(
                            LogEntry.Type.NOTE,
                            creature,
                            creature.name() + " has failed " + failures + " of 3 death saves.");
        }
    }

    void stabilize() {
        if (!stable && !creature.cannot(Barred.STABILIZE)) {
            stable = true;
            successes = 0;
            failures = 0;
            if (creature.game().log().on()) {
                creature.game().log().add(LogEntry.Type.NOTE, creature, creature.name() + " is stable.");
            }
            creature.game().tell(new Stabilized(creature));
        }
    }

    /** Once time passes outside a fight, a stable creature that can be healed regains 1 hit point after 1d4 hours. */
    public void startRecovering() {
        if (stable && wakesAt == Clock.NEVER && !creature.cannot(Barred.HEAL)) {
            wakeAfter(creature.roll("1d4", "recovery") * Time.HOUR);
        }
    }

    private void wakeAfter(long time) {
        int since = relapses;
        wakesAt = creature.game().clock().now() + time;
        creature.game().clock().after(time, () -> {
            if (relapses == since && equals(creature.health().deathSaves())) {
                wakesAt = Clock.NEVER;
                creature.health().heal(1, null, null);
            }
        });
    }

    /** Null until it has started to recover.  */
    public @Nullable Long timeToWake() {
        return creature.game().clock().timeUntil(wakesAt);
    }

    public int successes() {
        return successes;
    }

    void resume(SavedSheet saved, boolean isStable) {
        stable = isStable;
        successes = stable ? 0 : saved.deathSavesMade();
        failures = stable ? 0 : saved.deathSavesFailed();
        if (stable && saved.wakesIn() != null) {
            wakeAfter(saved.wakesIn().seconds());
        }
    }
}
