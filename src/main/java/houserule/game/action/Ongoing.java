package houserule.game.action;

import houserule.game.creature.Creature;
import houserule.game.effect.ActiveEffect;
import houserule.game.effect.Effects;
import houserule.game.log.LogEntry;
import houserule.game.sheet.Lasting;
import houserule.game.sheet.Time;
import java.util.ArrayList;
import java.util.List;

/** All that one use of an action keeps up: its effects, its zone, its summoned creatures. They end together. */
public final class Ongoing {
    private final Creature user;
    private final Action action;
    private final List<ActiveEffect> effects = new ArrayList<>();
    private final List<Runnable> undoings = new ArrayList<>();
    private boolean settled;
    private boolean over;

    Ongoing(Creature user, Action action) {
        this.user = user;
        this.action = action;
    }

    public Action action() {
        return action;
    }

    /** The effects that it has caused, some of which may be over. */
    public List<ActiveEffect> effects() {
        return effects;
    }

    boolean isOver() {
        return over;
    }

    void keep(ActiveEffect effect) {
        effects.add(effect);
        effect.whenEnded(this::endIfSpent);
        if (over) {
            effect.end();
        }
    }

    void whenEnded(Runnable undoing) {
        undoings.add(undoing);
        if (over) {
            undoing.run();
        }
    }

    /** The action has been resolved: from now on it lasts only while it has something to keep up. */
    void settle() {
        settled = true;
        Lasting duration = action.sheet().duration();
        if (duration != null && (duration.until() == null || !undoings.isEmpty())) {
            user.game().clock().after(Math.max(Time.ROUND, duration.seconds()), this::end);
        }
        endIfSpent();
    }

    private void endIfSpent() {
        if (settled && undoings.isEmpty() && effects.stream().allMatch(ActiveEffect::isOver)) {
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
        if (user.game().log().on() && (!undoings.isEmpty() || !effects.stream().allMatch(ActiveEffect::isOver))) {
            user.game().log().add(LogEntry.Type.NOTE, user, user.name() + "'s " + action.name() + " ends.");
        }
        Effects.endAll(List.copyOf(effects));
        undoings.forEach(Runnable::run);
    }
}
