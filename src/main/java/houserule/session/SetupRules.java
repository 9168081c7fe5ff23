package houserule.session;

import houserule.game.api.event.CreatureAppeared;
import houserule.game.block.Identity;
import houserule.game.log.RuleName;
import houserule.game.sheet.SavedSheet;
import houserule.game.state.Combatant;
import houserule.input.Node.Fields;
import houserule.input.NodeBuilder;
import houserule.rules.Rulebook;
import houserule.scenario.Scenario;
import houserule.scenario.ScenarioDigest;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;

/**
 * Keeps a house rule that sets a creature up as it appears from doing so again after a save. The save names the rules
 * that would fire on it as it stands, so any other that fires on loading is new, or is called for by an edit.
 */
final class SetupRules {
    private SetupRules() {}

    /** Adds what {@link #spentOn} needs to a creature that is otherwise ready to be saved. */
    static Fields record(Fields keys, Combatant creature, Rulebook rulebook) {
        List<RuleName> rules = creature.game().matching(new CreatureAppeared(creature)).stream()
                .filter(rule -> rule.house() >= 0 && !rulebook.mindsSaving(rule))
                .toList();
        NodeBuilder saved = new NodeBuilder(
                        Objects.requireNonNull(keys.get("saved")).asFields())
                .put("set_up_by", rules.stream().map(SetupRules::title).toList())
                .put("checksum", rules.stream().anyMatch(rulebook::hasSeveralEvents) ? checksum(keys, rulebook) : null);
        return keys.with("saved", saved.build());
    }

    /** A rule with other events too keeps something up to date, so it looks again at a creature that was edited. */
    static Predicate<RuleName> spentOn(Identity creature, SavedSheet saved, Scenario scenario) {
        Rulebook rulebook = scenario.rulebook();
        return rule -> saved.setUpBy().contains(title(rule))
                && !rulebook.mindsSaving(rule)
                && (!rulebook.hasSeveralEvents(rule)
                        || checksum(scenario.writtenAs(creature), rulebook).equals(saved.checksum()));
    }

    private static String title(RuleName rule) {
        return rule.file() + "/" + rule.name();
    }

    private static String checksum(Fields keys, Rulebook rulebook) {
        return rulebook.checksum(ScenarioDigest.of(keys.without("saved").without("companions")));
    }
}
