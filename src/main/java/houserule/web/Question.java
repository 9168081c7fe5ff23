package houserule.web;

import houserule.lab.Finding;
import houserule.lab.Goal;
import houserule.lab.Lab;
import houserule.lab.Plan;
import houserule.lab.Progress;
import houserule.lab.Vary;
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
record Question(
        String page, long number, Desk desk, Kind kind, long seed, long runs, List<String> vary, String target) {
    enum Kind {
        SIM,
        IMPACT,
        SWEEP,
        BALANCE
    }

    Finding ask(CampaignFolder folder, Progress progress) {
        Lab lab = new Lab(Plan.of(seed, runs), progress, desk.loader(folder));
        ScenarioRequest request = desk.request(folder);
        return switch (kind) {
            case SIM -> lab.sim(request);
            case IMPACT -> lab.impact(request);
            case SWEEP -> lab.sweep(request, vary.stream().map(Vary::parse).toList());
            case BALANCE -> lab.balance(request, Vary.parse(String.join(" ", vary)), Goal.parse(target));
        };
    }
}
