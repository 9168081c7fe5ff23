package houserule.web;

import houserule.lab.Lab;
import houserule.lab.Progress;
import houserule.lab.finding.Finding;
import houserule.lab.question.BalanceTarget;
import houserule.lab.question.BatchPlan;
import houserule.lab.question.FieldRange;
import houserule.scenario.ScenarioRequest;
import java.util.List;

/**
 * Something to ask the lab, in the words of the command line.
 *
 * @param page tells apart the tabs of a browser
 * @param number counts up on each page, since requests may overtake each other
 * @param vary as for {@code --vary}, in a sweep or a balance
 * @param target as for {@code --target}, in a balance
 */
record LabRequest(
        String page, long number, EditorState desk, Kind kind, long seed, long runs, List<String> vary, String target) {
    enum Kind {
        SIM,
        IMPACT,
        SWEEP,
        BALANCE,
        /** With and without the rule that the desk is trying. */
        TRIAL
    }

    Finding ask(CampaignFolder folder, Progress progress) {
        Lab lab = new Lab(BatchPlan.of(seed, runs), progress, desk.loader(folder));
        ScenarioRequest request = desk.request(folder);
        return switch (kind) {
            case SIM -> lab.sim(request);
            case IMPACT -> lab.impact(request);
            case TRIAL -> lab.compare(request.withoutRule(desk.trying()), request);
            case SWEEP ->
                lab.sweep(request, vary.stream().map(FieldRange::parse).toList());
            case BALANCE -> lab.balance(request, FieldRange.parse(String.join(" ", vary)), BalanceTarget.parse(target));
        };
    }
}
