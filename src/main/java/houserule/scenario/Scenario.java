package houserule.scenario;

import houserule.dice.ForcedRoll;
import houserule.game.block.Identity;
import houserule.input.Edition;
import houserule.input.Node;
import houserule.input.Texts;
import houserule.rules.RuleFolder;
import houserule.rules.Rulebook;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.function.ToIntFunction;

/**
 * A scenario with its rules, checked and ready to play. Any number of threads may share it.
 *
 * @param rules the house rules in play
 * @param shortcuts whether work that can't change a result is left out
 * @param roster everyone by name, each at the index of its slot
 * @param members the party and the npcs
 * @param rolls those that are forced before the first step, and during it if it is the only fight
 * @param written for each group of the party, its entry as written, with its monster or file filled in
 * @param files all that was read but the rules
 * @param spellLevels the level of a spell by name, or -1
 * @param fingerprint the same for two scenarios that would play alike
 */
public record Scenario(
        String name,
        Edition edition,
        List<String> rules,
        Rulebook rulebook,
        boolean shortcuts,
        List<Identity> roster,
        List<Identity> members,
        List<ForcedRoll> rolls,
        List<PlannedStep> steps,
        List<FightStep> fights,
        boolean hasExpectations,
        List<String> notSimulated,
        List<String> notes,
        Map<String, Node.Fields> written,
        List<Path> files,
        ToIntFunction<String> spellLevels,
        KnownNames names,

        Supplier<String> fingerprint) {

    /** Throws {@link BadInput} with all of the scenario's mistakes. */
    public static Scenario load(ScenarioRequest request) {
        return load(request, RuleFolder.open(request.campaign().rules()));
    }

    public static Scenario load(ScenarioRequest request, RuleFolder folder) {
        return load(request, folder, Texts.SAVED);
    }

    public static Scenario load(ScenarioRequest request, RuleFolder folder, Texts texts) {
        return new ScenarioReader(request, folder, texts).read(true);
    }

    /** Without shortcuts every rule hears every event, and tactics weigh every choice. The results are the same. */
    public static Scenario load(ScenarioRequest request, RuleFolder folder, boolean shortcuts) {
        return new ScenarioReader(request, folder, Texts.SAVED).read(shortcuts);
    }

    public boolean sameAs(Scenario other) {
        return fingerprint.get().equals(other.fingerprint.get());
    }

    /** The entry of a member of the party. */
    public Node.Fields writtenAs(Identity member) {
        return Objects.requireNonNull(written.getOrDefault(member.key(), written.get(member.groupKey())));
    }
}
