package houserule.combat;

import houserule.game.api.event.FightEnded;
import houserule.game.log.LogEntry;
import houserule.game.sheet.EndsOn;
import houserule.game.state.Combatant;
import houserule.game.state.DeathSaves;
import houserule.game.state.GameState;
import houserule.game.state.RepeatedSaves;
import java.util.List;
import java.util.Objects;

/** Settles the fallen when a fight is over. */
record Aftermath(GameState game, List<Combatant> combatants) {
    /** Whether one of a side that has run is unable to go with it. */
    static boolean isLeft(Combatant creature) {
        return creature.isDead() || (creature.isPresent() && (!creature.isConscious() || !creature.isFriendly()));
    }

    void settle(Outcome outcome, boolean retreat, boolean abandoned, FightPlan.OnDefeat onDefeat, int rounds) {
        if (game.log().on()) {
            String how = switch (outcome) {
                case WIN -> retreat ? "The enemies give way" : "The party wins";
                case LOSS -> "The party is defeated";
                case MISSED -> "The party misses its goal";
                case DRAW ->
                    abandoned
                            ? "The party flees, and leaves its fallen,"
                            : retreat ? "The party retreats" : "The fight is a draw";
            };
            game.log()
                    .add(LogEntry.Type.FIGHT, null, how + " after " + rounds + (rounds == 1 ? " round." : " rounds."));
        }
        game.tell(new FightEnded(outcome == Outcome.WIN));
        for (int i = 0; i < combatants.size(); i++) {
            Combatant creature = combatants.get(i);
            if (!creature.isPresent()) {
                continue;
            }
            if ((outcome == Outcome.LOSS || (abandoned && isLeft(creature)))
                    && creature.role().friendly()) {
                defeat(creature, onDefeat);
            } else if (retreat
                    || outcome == Outcome.MISSED
                    || (outcome != Outcome.DRAW && creature.role().friendly() == (outcome == Outcome.WIN))) {
                creature.stabilize();
            }
            if (!creature.role().stays()) {
                creature.effects().releaseOthers(EndsOn.SOURCE_INCAPACITATION);
                creature.effects().leaveOthers();
            }
        }
        if (outcome != Outcome.DRAW || retreat) {
            disband();
            for (int i = 0; i < combatants.size(); i++) {
                if (combatants.get(i).role().stays()
                        && combatants.get(i).effects().mayShakeOff()) {
                    RepeatedSaves.goOnAfterTheFight(combatants.get(i));
                }
            }
        }
    }

    /** Ends the spells that are kept up by those who leave with the fight. */
    void disband() {
        for (int i = 0; i < combatants.size(); i++) {
            if (!combatants.get(i).role().stays()) {
                combatants.get(i).concentrateOn(null);
            }
        }
    }

    private static void defeat(Combatant creature, FightPlan.OnDefeat onDefeat) {
        switch (onDefeat) {
            case KILLED -> creature.die(DeathSaves.FINISHED);
            case CAPTURED -> creature.stabilize();
            case LEFT -> {
                for (int rounds = 0; creature.isDying() && rounds < 1000; rounds++) {
                    Objects.requireNonNull(creature.health().deathSaves()).roll();
                }
            }
        }
    }
}
