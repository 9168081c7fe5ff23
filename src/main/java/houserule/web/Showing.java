package houserule.web;

import houserule.combat.Outcome;
import houserule.game.log.LogEntry;
import houserule.game.state.Combatant;
import houserule.game.state.GameState;
import houserule.input.Names;
import houserule.lab.stats.Metric;
import houserule.scenario.Scenario;
import houserule.session.FightResult;
import houserule.session.Run;
import java.util.List;
import java.util.function.BiPredicate;
import java.util.function.Predicate;

/** Finds the line of a run's log at which what a DM asked to see happens. */
final class Showing {
    private Showing() {}

    /** It is asked of each line in turn, and is good for one telling of the run. */
    static BiPredicate<LogEntry, GameState> of(RunSearch.Sign sign, String name, Scenario scenario, Run run) {
        return switch (sign) {
            case ANY -> (entry, game) -> false;
            case FIGURE -> figure(Names.constant(Metric.class, name, "figure"), run);
            case DEATH -> death(creature -> creature.name().equals(name));
            case CONDITION ->
                anyone(creature ->
                        creature.role().stays() && creature.effects().everHad().contains(name));
            case RULE -> (entry, game) -> game.firings()[scenario.rules().indexOf(name)] > 0;
        };
    }

    private static BiPredicate<LogEntry, GameState> figure(Metric figure, Run run) {
        List<Outcome> outcomes = run.fights().stream().map(FightResult::outcome).toList();
        return switch (figure) {
            case WIN_RATE -> endOfFight(outcomes.size() - 1);
            case DRAW_RATE -> endOfFight(outcomes.indexOf(Outcome.DRAW));
            case WIPE_RATE -> endOfFight(outcomes.indexOf(Outcome.LOSS));
            case MISSED_RATE -> endOfFight(outcomes.indexOf(Outcome.MISSED));
            case ANY_DEATH_RATE -> death(creature -> creature.role().friendly() && creature.isPc());
            case PARTY_DEATH_RATE -> death(Combatant::isInParty);
            case ANY_KNOCKOUT_RATE ->
                anyone(creature -> creature.role().friendly()
                        && creature.isPc()
                        && creature.toll().drops() > 0);
            default -> (entry, game) -> false;
        };
    }

    private static BiPredicate<LogEntry, GameState> endOfFight(int index) {
        int[] ended = {0};
        return (entry, game) -> entry.type() == LogEntry.Type.FIGHT && ended[0]++ == index;
    }

    private static BiPredicate<LogEntry, GameState> death(Predicate<Combatant> who) {
        return (entry, game) -> entry.type() == LogEntry.Type.DEATH
                && game.everyone().stream()
                        .filter(who)
                        .anyMatch(creature -> creature.name().equals(entry.who()));
    }

    private static BiPredicate<LogEntry, GameState> anyone(Predicate<Combatant> test) {
        return (entry, game) -> game.everyone().stream().anyMatch(test);
    }
}
