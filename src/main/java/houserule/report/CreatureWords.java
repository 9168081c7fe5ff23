package houserule.report;

import houserule.game.block.Role;
import houserule.game.state.Fate;
import houserule.input.WordList;
import houserule.lab.finding.GroupOdds;
import houserule.lab.finding.ScenarioOdds;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What became of the enemies who lived, and what was never used. */
final class CreatureWords {
    private static final int MOST_CONDITIONS = 2;

    private CreatureWords() {}

    static void tell(ScenarioOdds odds, ReportBuilder draft) {
        List<GroupOdds> groups = GroupOdds.of(odds);
        draft.list(
                        "Enemies who didn't die",
                        groups.stream()
                                .filter(group -> group.first().role() == Role.ENEMY
                                        && !group.first().block().isObject()
                                        && fates(group, odds).findAny().isPresent())
                                .map(group -> survivors(group, odds))
                                .toList())
                .list(
                        "Never used, in any run",
                        groups.stream()
                                .filter(group -> !group.neverUsed().isEmpty())
                                .sorted(Comparator.comparing(
                                        group -> group.first().role().friendly()))
                                .map(group -> group.name() + ": " + String.join(", ", group.neverUsed()))
                                .toList());
    }

    /** Of several fights, the table of fights tells which were not reached. */
    private static Stream<Fate> fates(GroupOdds group, ScenarioOdds odds) {
        return Stream.of(Fate.values())
                .filter(fate -> fate != Fate.DIED && group.share(fate) > 0)
                .filter(fate ->
                        fate != Fate.NEVER_CAME || odds.scenario().fights().size() == 1)
                .sorted(Comparator.comparingDouble(fate -> -group.share(fate)));
    }

    private static String survivors(GroupOdds group, ScenarioOdds odds) {
        boolean one = group.members().size() == 1;
        List<String> fates = fates(group, odds)
                .map(fate -> one
                        ? deed(group, fate, "was") + " in " + Formatting.percent(group.share(fate))
                        : Formatting.percent(group.share(fate)) + " " + deed(group, fate, "were"))
                .toList();
        return group.name()
                + (one
                        ? " " + WordList.and(fates) + " of runs."
                        : " (" + group.members().size() + "): " + WordList.and(fates) + ".");
    }

    private static String deed(GroupOdds group, Fate fate, String was) {
        return switch (fate) {
            case DIED -> "died";
            case FLED -> "fled";
            case YIELDED -> "yielded";
            case VANISHED -> was + " banished or vanished";
            case HELPLESS ->
                was + " left helpless"
                        + (group.leftIn().isEmpty()
                                ? ""
                                : group.leftIn().stream()
                                        .limit(MOST_CONDITIONS)
                                        .collect(Collectors.joining(" or ", " (", ")")));
            case TURNED -> was + " turned to the party's side";
            case PREVAILED -> "held the field";
            case STILL_FIGHTING -> was + " still fighting at the end";
            case NEVER_CAME -> "never came";
        };
    }
}
