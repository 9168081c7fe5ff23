package houserule.tactics;

import houserule.game.sheet.Repeat;
import houserule.game.sheet.Takes;
import houserule.game.state.ActiveEffect;
import houserule.game.state.BasicActions;
import houserule.game.state.Combatant;
import houserule.game.state.RepeatedSaves;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** When a creature lets go of those that it holds, and when it breaks free of a hold on itself. */
final class Holds {
    private Holds() {}

    /** It lets go of a captive who is out of the fight, to be free to seize another. */
    static void dropTheFallen(Scene scene) {
        Combatant me = scene.me;
        List<ActiveEffect> holds = me.effects().anchored();
        for (int i = 0; i < holds.size(); i++) {
            ActiveEffect hold = holds.get(i);
            if (hold.escapeDc() > 0
                    && me.equals(hold.source())
                    && hold.bearer().isDown()
                    && hold.bearer().isEnemyOf(me)
                    && !scene.finishesOff()) {
                hold.end();
            }
        }
    }

    static boolean breakFree(Scene scene, @Nullable Plan plan) {
        Combatant me = scene.me;
        ActiveEffect hold = escapable(me);
        if (hold == null || (plan != null && (scene.kit.singleMinded || scene.isNovice()))) {
            return false;
        }
        if (plan != null) {
            double burden = 0;
            for (ActiveEffect effect : me.effects().active()) {
                if (!effect.isDependent() && effect.isShown() && Objects.equals(effect.source(), hold.source())) {
                    burden += Harm.burden(
                            scene, scene.kits.influence(effect), scene.self(), Math.min(2, scene.horizon() - 1));
                }
            }
            if (me.bestSpeed() == 0 && scene.pressure() == 0 && !scene.keepsBack()) {
                burden += Math.max(0, scene.kit.steadyDamage - plan.worth()) * (scene.horizon() - 1);
            }
            double chance = hold.escapeDc() == 0 ? 0.5 : Forecast.toPass(me, Forecast.slippery(me), hold.escapeDc());
            if (chance * burden <= plan.worth()) {
                return false;
            }
        }
        if (!me.take(Takes.ACTION)) {
            return true;
        } else if (hold.escapeDc() == 0) {
            RepeatedSaves.make(me, Repeat.ACTION);
        } else {
            BasicActions.take(me, BasicActions.ESCAPE, null);
        }
        return true;
    }

    /** The first effect on it that it can spend its action to be rid of. */
    private static @Nullable ActiveEffect escapable(Combatant me) {
        List<ActiveEffect> active = me.effects().active();
        for (int i = 0; i < active.size(); i++) {
            Combatant holder = active.get(i).source();
            boolean friendly = holder != null && me.hasFrom("carried", holder);
            if ((active.get(i).escapeDc() > 0 && !friendly) || active.get(i).isShakenOffAt(Repeat.ACTION)) {
                return active.get(i);
            }
        }
        return null;
    }
}
