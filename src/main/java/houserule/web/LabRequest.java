package houserule.web;

import houserule.lab.Lab;
import houserule.lab.Progress;
import houserule.lab.finding.Finding;
import houserule.lab.finding.Verdict;
import houserule.lab.question.BalanceTarget;
import houserule.lab.question.BatchPlan;
import houserule.lab.question.FieldRange;
import java.util.List;

/**
 * Something to ask the lab, in the words of the command line.
 *
 * @param page tells apart the tabs of a browser
 * @param number counts up on each page, since requests may overtake each other
 * @param vary as for {@code --vary}, in a sweep or a balance
 * @param target as for {@code --target}, in a balance or for advice
 */
record LabRequest(
        String page, long number, EditorState desk, Kind kind, long seed, long runs, List<String> vary, String target) {
    enum Kind {
        SIM,
        IMPACT,
        SWEEP,
        BALANCE,
        ADVICE,
        /** All of the campaign's scenarios but the tests of example rules. */
        OVERVIEW,
        /** With and without the rule that the desk is trying. */
        TRIAL
    }

    Finding ask(CampaignFolder folder, Progress progress) {
        Lab lab = new Lab(BatchPlan.of(seed, runs), progress, desk.loader(folder));
        return switch (kind) {
            case SIM -> lab.sim(desk.request(folder));
            case IMPACT -> lab.impact(desk.request(folder));
            case TRIAL -> lab.compare(desk.request(folder).withoutRule(desk.trying()), desk.request(folder));
            case SWEEP ->
                lab.sweep(
                        desk.request(folder),
                        vary.stream().map(FieldRange::parse).toList());
            case BALANCE ->
                lab.balance(
                        desk.request(folder), FieldRange.parse(String.join(" ", vary)), BalanceTarget.parse(target));
            case ADVICE -> lab.advise(desk.request(folder), Verdict.Danger.wanted(target));
            case OVERVIEW ->
                lab.overview(folder.contents().scenarios().stream()
                        .map(CampaignFolder.Card::file)
                        .filter(file -> !file.startsWith("scenarios/examples/"))
                        .map(file -> new EditorState(file, desk.unsaved()).request(folder))
                        .toList());
        };
    }
}
