package houserule.game.state;

import houserule.game.api.Effect;
import houserule.game.api.SavingThrow;
import houserule.game.sheet.Repeat;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;

/** The saves by which a creature tries again to shake off its effects. */
public final class RepeatedSaves {
    private static final int MOST_TRIES = 100;

    private RepeatedSaves() {}

    /** Once turns are no longer counted, a creature goes on saving against what no time would end. */
    public static void goOnAfterTheFight(Combatant creature) {
        Predicate<ActiveEffect> endless =
                each -> each.shakeOff() != null && each.timeLeft() == null && each.until() == null;
        for (int tries = 0;
                tries < MOST_TRIES && !creature.effects().matching(endless).isEmpty();
                tries++) {
            makeEach(creature, Repeat.START_OF_TURN, endless);
            makeEach(creature, Repeat.END_OF_TURN, endless);
        }
    }

    /** Makes those that are due at this moment. The conditions of one action share one save. */
    public static void make(Combatant creature, Repeat moment) {
        List<ActiveEffect> active = creature.effects().active();
        for (int i = 0; creature.effects().mayShakeOff() && i < active.size(); i++) {
            if (active.get(i).isShakenOffAt(moment)) {
                makeEach(creature, moment, each -> true);
                return;
            }
        }
    }

    private static void makeEach(Combatant creature, Repeat moment, Predicate<ActiveEffect> due) {
        Set<Effect.ShakeOff> made = Collections.newSetFromMap(new IdentityHashMap<>());
        for (ActiveEffect effect : creature.effects().matching(each -> each.isShakenOffAt(moment) && due.test(each))) {
            Effect.ShakeOff save = Objects.requireNonNull(effect.shakeOff());
            if (!effect.ended && !creature.isDead() && made.add(save)) {
                SavingThrow roll = new SavingThrow(creature, save.ability(), save.dc(), "save");
                roll.resisting(effect.source(), effect.action(), save.topics());
                roll.repeatAt(moment);
                if (roll.roll().isSuccess()) {
                    Effects.endAll(creature.effects()
                            .matching(other ->
                                    save.equals(other.shakeOff()) && Objects.equals(other.source(), effect.source())));
                }
            }
        }
    }
}
