package houserule.report;

import houserule.lab.finding.Advice;
import houserule.lab.finding.Balance;
import houserule.lab.finding.Comparison;
import houserule.lab.finding.Finding;
import houserule.lab.finding.Overview;
import houserule.lab.finding.RuleImpact;
import houserule.lab.finding.ScenarioOdds;
import houserule.lab.finding.Sweep;
import java.util.List;

/**
 * What there is to say about a result, in order.
 *
 * @param facts what was played: runs, seed and house rules
 */
public record Report(String title, List<String> facts, boolean partial, List<Block> blocks) {
    public static Report of(Finding finding, ReplayCommands replay) {
        if (finding instanceof ScenarioOdds odds) {
            return OddsReport.of(odds, replay);
        } else if (finding instanceof Comparison comparison) {
            return ComparisonReport.of(comparison, replay);
        } else if (finding instanceof RuleImpact impact) {
            return ImpactReport.of(impact, replay);
        } else if (finding instanceof Sweep sweep) {
            return SweepReport.of(sweep, replay);
        } else if (finding instanceof Overview overview) {
            return OverviewReport.of(overview, replay);
        } else if (finding instanceof Advice advice) {
            return AdviceReport.of(advice, replay);
        }
        return BalanceReport.of((Balance) finding, replay);
    }
}
