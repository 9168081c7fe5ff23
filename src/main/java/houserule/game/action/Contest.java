package houserule.game.action;

import houserule.game.Words;
import houserule.game.creature.Creature;
import houserule.game.effect.ActiveEffect;
import houserule.game.effect.Effects;
import houserule.game.effect.RepeatedSaves;
import houserule.game.grid.Square;
import houserule.game.sheet.Maneuver;
import houserule.game.sheet.Repeat;
import houserule.game.sheet.Skill;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Grappling, shoving, and breaking free. */
public final class Contest {
    private Contest() {}

    /** A tie leaves things as they were. To escape is a check against the grappler's passive Athletics. */
    public static void wrestle(Creature user, Creature target, Maneuver maneuver) {
        if (user.equals(target)
                || target.size().ordinal() > user.size().ordinal() + 1
                || user.distanceTo(target) > Square.FEET) {
            return;
        }
        if (!target.isIncapacitated()
                && user.check(Skill.ATHLETICS, 0, "check").total()
                        <= target.check(slippery(target), 0, "check").total()) {
            return;
        }
        if (maneuver == Maneuver.SHOVE) {
            target.gain("prone");
        } else {
            target.effects()
                    .gain(new ActiveEffect(Words.condition("grappled"), target)
                            .heldBy(user, 10 + user.skillBonus(Skill.ATHLETICS)));
        }
    }

    public static Skill slippery(Creature creature) {
        return creature.skillBonus(Skill.ACROBATICS) > creature.skillBonus(Skill.ATHLETICS)
                ? Skill.ACROBATICS
                : Skill.ATHLETICS;
    }

    /** The first effect on a creature that it can spend its action to be rid of. */
    public static @Nullable ActiveEffect escapable(Creature creature) {
        List<ActiveEffect> active = creature.effects().active();
        for (int i = 0; i < active.size(); i++) {
            if (active.get(i).escapeDc() > 0 || active.get(i).isShakenOffAt(Repeat.ACTION)) {
                return active.get(i);
            }
        }
        return null;
    }

    /** Tries to break free. The action has been spent already. */
    public static void escape(Creature creature, ActiveEffect hold) {
        if (hold.escapeDc() == 0) {
            RepeatedSaves.make(creature, Repeat.ACTION);
        } else if (creature.check(slippery(creature), hold.escapeDc(), "escape").isSuccess()) {
            Effects.endAll(creature.effects()
                    .matching(other -> other.escapeDc() > 0 && Objects.equals(other.source(), hold.source())));
        }
    }
}
