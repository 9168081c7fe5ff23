package houserule.web;

import houserule.game.state.Combatant;
import houserule.input.BadInput;
import houserule.input.Names;
import houserule.input.Place;
import houserule.lab.play.LoadedScenario;
import houserule.lab.question.BatchPlan;
import houserule.lab.stats.Metric;
import houserule.scenario.Scenario;
import houserule.scenario.ScenarioRequest;
import houserule.session.Run;
import houserule.session.Table;
import java.util.List;
import java.util.function.Predicate;

/**
 * The first run, from one number to another, in which something happened.
 *
 * @param name the figure's key, the creature, the condition or the rule
 */
record RunSearch(EditorState desk, List<String> sets, long seed, long first, long last, Sign sign, String name) {
    static final int MOST_SEARCHED = 100_000;

    enum Sign {
        ANY,
        FIGURE,
        DEATH,
        CONDITION,
        RULE
    }

    Playback play(CampaignFolder folder) {
        if (first < 1 || first > BatchPlan.MOST_RUNS) {
            throw new BadInput(Place.of("run"), "there is no run " + first + ". Runs count from 1 to 1,000,000,000.");
        }
        ScenarioRequest request = desk.request(folder);
        for (String set : sets) {
            request = request.set(set);
        }
        LoadedScenario subject = desk.loader(folder).load(request);
        Table table = new Table(subject.scenario());
        Predicate<Run> shows = test(subject.scenario());
        long end = Math.min(last, first + MOST_SEARCHED - 1);
        for (long run = first; run <= end; run++) {
            if (sign == Sign.ANY) {
                return Playback.of(table, seed, run, (entry, game) -> false, folder);
            }
            Run played = subject.play(table, seed, run);
            if (shows.test(played)) {
                return Playback.of(table, seed, run, Showing.of(sign, name, subject.scenario(), played), folder);
            }
        }
        throw new BadInput(
                Place.of(""), first > 1 ? "No later run of the batch has that." : "No run of the batch has that.");
    }

    private Predicate<Run> test(Scenario scenario) {
        return switch (sign) {
            case ANY -> run -> true;
            case FIGURE -> Names.constant(Metric.class, name, "figure")::happenedIn;
            case DEATH ->
                anyone(creature -> creature.name().equals(name) && (creature.isDead() || had(creature, "dead")));
            case CONDITION -> anyone(creature -> creature.role().stays() && had(creature, name));
            case RULE -> {
                int rule = scenario.rules().indexOf(name);
                yield run -> rule >= 0 && run.firings()[rule] > 0;
            }
        };
    }

    private static Predicate<Run> anyone(Predicate<Combatant> test) {
        return run -> run.creatures().stream().anyMatch(test);
    }

    private static boolean had(Combatant creature, String condition) {
        return creature.effects().everHad().contains(condition);
    }
}
