package houserule.report;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import houserule.combat.Outcome;
import houserule.game.log.LogEntry;
import houserule.input.Mistake;
import houserule.input.Names;
import houserule.scenario.Scenario;
import houserule.session.CreatureState;
import houserule.session.FightResult;

/** One run as docs/json.md describes it. */
public final class RunJson {
    private RunJson() {}

    public static ObjectNode of(RunStory story) {
        Scenario scenario = story.subject().scenario();
        ObjectNode json = Json.object()
                .put("name", scenario.name())
                .put("seed", story.run().seed())
                .put("run", story.run().number());
        json.put("edition", scenario.edition().name());
        json.set("rules", Json.tree(scenario.rules()));
        ArrayNode fights = json.putArray("fights");
        for (FightResult fight : story.run().fights()) {
            boolean missed = fight.outcome() == Outcome.MISSED;
            ObjectNode each = fights.addObject()
                    .put("outcome", Names.key(missed ? Outcome.LOSS : fight.outcome()))
                    .put("rounds", fight.rounds());
            if (missed) {
                each.put("missed", true);
            }
            if (fight.retreated()) {
                each.put("retreated", true);
            }
        }
        ObjectNode creatures = json.putObject("creatures");
        story.creatures().forEach((name, creature) -> creatures.set(name, Json.tree(CreatureState.of(creature))));
        // A long story would not fit in memory as a tree, so each entry becomes one only as it is written.
        Iterable<ObjectNode> log =
                () -> story.run().log().stream().map(RunJson::entry).iterator();
        json.putPOJO("log", log);
        json.set(
                "unmet", Json.tree(story.unmet().stream().map(Mistake::toString).toList()));
        json.set("not_simulated", Json.tree(scenario.notSimulated()));
        return json.set("notes", Json.tree(story.notes()));
    }

    /** The same, with the story in one line a turn beside the whole log. */
    public static ObjectNode withBrief(RunStory story) {
        Iterable<ObjectNode> brief =
                () -> story.brief().stream().map(RunJson::entry).iterator();
        return of(story).putPOJO("brief", brief);
    }

    public static ObjectNode entry(LogEntry entry) {
        ObjectNode json = Json.object()
                .put("step", entry.step())
                .put("type", Names.key(entry.type()))
                .put("who", entry.who());
        LogEntry.Detail detail = entry.detail();
        if (detail instanceof LogEntry.Move move) {
            json.putArray("from").add(move.from().x()).add(move.from().y());
            json.putArray("to").add(move.to().x()).add(move.to().y());
            json.put("cost", move.cost());
        } else if (detail != null) {
            json.setAll((ObjectNode) Json.tree(detail));
        }
        if (detail instanceof LogEntry.Roll roll) {
            json.put("mode", Names.key(roll.mode()));
        }
        return json.put("rule", entry.rule()).put("text", entry.text()).removeNulls();
    }
}
