package houserule.report;

import houserule.game.log.LogEntry;
import houserule.game.state.Combatant;
import houserule.game.state.Health;
import houserule.input.Mistake;
import houserule.lab.play.LoadedScenario;
import houserule.lab.play.Notices;
import houserule.session.CreatureState;
import houserule.session.Run;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** One run of a scenario, with its log. */
public record RunStory(LoadedScenario subject, Run run) {
    /** Each creature as it was last seen, by name. */
    Map<String, Combatant> creatures() {
        Map<String, Combatant> creatures = new LinkedHashMap<>();
        run.creatures().forEach(creature -> creatures.put(creature.name(), creature));
        return creatures;
    }

    /** What could mislead. */
    List<String> notes() {
        return Stream.of(
                        subject.scenario().notes().stream(),
                        run.notices().stream(),
                        run.unusedRolls().stream()
                                .map(roll -> Notices.neverMade(roll).toString()),
                        Notices.ofIdleRules(subject.scenario(), rule -> run.firings()[rule] > 0, run.ruleUse())
                                .stream())
                .flatMap(notes -> notes)
                .toList();
    }

    /** Each expectation that was not met, with what was found instead. */
    public List<Mistake> unmet() {
        return run.expectations().stream()
                .filter(expected -> !expected.met())
                .map(expected -> new Mistake(
                        expected.place(),
                        expected.creature() + "'s " + expected.field() + ": expected " + expected.expected()
                                + ", actual " + expected.actual()))
                .toList();
    }

    /** The story in one line a turn. */
    public List<LogEntry> brief() {
        return BriefStory.of(run.log());
    }

    public Report report() {
        return report(run.log());
    }

    public Report briefReport() {
        return report(brief());
    }

    private Report report(List<LogEntry> log) {
        return new ReportBuilder()
                .add(new Block.Story(log))
                .table(
                        "At the end",
                        new Block.DataTable(
                                3,
                                List.of("", "Hit points", "State"),
                                creatures().values().stream()
                                        .map(RunStory::state)
                                        .toList()))
                .list("Not simulated", subject.scenario().notSimulated())
                .list("Notes", notes())
                .finish(subject.scenario().name(), "Run " + run.number() + ", seed " + run.seed(), subject, false);
    }

    private static List<String> state(Combatant creature) {
        Health health = creature.health();
        List<String> state = new ArrayList<>(creature.isDead() ? List.of("dead") : creature.conditionNames());
        if (!creature.isDead()) {
            if (creature.exhaustion() > 0) {
                state.remove("exhaustion");
                state.add("exhaustion " + creature.exhaustion());
            }
            creature.resources()
                    .counters()
                    .forEach((name, value) -> state.addAll(value == 0 ? List.of() : List.of(name + " " + value)));
            CreatureState.of(creature)
                    .resources()
                    .forEach((name, left) -> state.addAll(
                            left.current() == left.max()
                                    ? List.of()
                                    : List.of(name + " " + left.current() + "/" + left.max())));
        }
        return List.of(
                creature.name(),
                health.current() + "/" + health.maximum() + (health.temporary() > 0 ? " +" + health.temporary() : ""),
                String.join(", ", state));
    }
}
