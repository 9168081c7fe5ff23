package houserule.game.state;

import houserule.game.block.CompiledAction;
import houserule.game.block.Repertoire;
import houserule.game.log.LogEntry;
import houserule.game.sheet.Lasting;
import houserule.game.sheet.Time;
import houserule.game.sheet.ZoneSheet;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** All that one use of an action keeps up: its effects, its zone, its summoned creatures. They end together. */
public final class Ongoing {
    private final Combatant user;
    private final CompiledAction action;
    private final List<ActiveEffect> effects = new ArrayList<>();
    private final List<Runnable> undoings = new ArrayList<>();
    private boolean settled;
    private boolean alone;
    private boolean over;
    private long ends = Clock.NEVER;
    private int dealt;

    public Ongoing(Combatant user, CompiledAction action) {
        this.user = user;
        this.action = action;
    }

    /** The spell that a creature concentrates on, if an action is a later part of that one. */
    public static @Nullable Ongoing behind(Combatant user, CompiledAction part) {
        Ongoing held = user.concentration();
        return held != null
                        && !part.isCasting()
                        && (part.isSpell() || part.sheet().zone() != null)
                        && (held.action.key().equals(part.key())
                                || Repertoire.withParts(held.action).anyMatch(part::equals))
                ? held
                : null;
    }

    public CompiledAction action() {
        return action;
    }

    /** The effects that it has caused, some of which may be over. */
    public List<ActiveEffect> effects() {
        return effects;
    }

    /** Counts damage that it has dealt, which may use its zone up. */
    public void countDamage(int damage) {
        ZoneSheet zone = action.sheet().zone();
        dealt += damage;
        if (zone != null && zone.endsAfterDamage() > 0 && dealt >= zone.endsAfterDamage()) {
            end();
        }
    }

    public boolean isOver() {
        return over;
    }

    public void keep(ActiveEffect effect) {
        effects.add(effect);
        effect.whenEnded(this::endIfSpent);
        if (over) {
            effect.end();
        }
    }

    public void whenEnded(Runnable undoing) {
        undoings.add(undoing);
        if (over) {
            undoing.run();
        }
    }

    /** The action has been resolved: from now on it lasts only while it has something to keep up. */
    public void settle() {
        settled = true;
        Lasting duration = action.sheet().durationAt(action.level());
        // The end of a fight closes its zones.
        boolean byTheFight = duration != null
                && duration.until() == Lasting.Until.THE_FIGHT_ENDS
                && user.game().isInFight()
                && action.sheet().zone() != null;
        if (duration != null && !byTheFight && (duration.until() == null || !undoings.isEmpty())) {
            endAfter(Math.max(Time.ROUND, duration.seconds()));
        }
        endIfSpent();
    }

    /** Goes on from an earlier run, once the effects that it keeps up are back. */
    public void resume(@Nullable Time left, boolean lastsAlone) {
        settled = true;
        alone = lastsAlone;
        if (left != null) {
            endAfter(left.seconds());
        }
        endIfSpent();
    }

    private void endAfter(long time) {
        ends = user.game().clock().now() + time;
        user.game().clock().after(time, this::end);
    }

    /** Null if no time ends it. */
    public @Nullable Long timeLeft() {
        return user.game().clock().timeUntil(ends);
    }

    /** Whether it keeps up more than its effects. */
    public boolean lastsAlone() {
        return alone || !undoings.isEmpty();
    }

    private void endIfSpent() {
        if (settled && !lastsAlone() && effects.stream().allMatch(ActiveEffect::isOver)) {
            end();
        }
    }

    public void end() {
        if (over) {
            return;
        }
        over = true;
        if (equals(user.concentration())) {
            user.concentrateOn(null);
        }
        if (user.game().log().on() && (lastsAlone() || !effects.stream().allMatch(ActiveEffect::isOver))) {
            user.game().log().add(LogEntry.Type.NOTE, user, user.name() + "'s " + action.name() + " ends.");
        }
        Effects.endAll(List.copyOf(effects));
        undoings.forEach(Runnable::run);
    }
}
