package houserule.report;

import houserule.lab.Balance;
import houserule.lab.Comparison;
import houserule.lab.Finding;
import houserule.lab.Odds;
import houserule.lab.RuleImpact;
import houserule.lab.Sweep;
import java.util.List;

/**
 * What there is to say about a result, in order.
 *
 * @param facts what was played: runs, seed and house rules
 */
public record Report(String title, List<String> facts, boolean partial, List<Block> blocks) {
    public static Report of(Finding finding, Replay replay) {
        if (finding instanceof Odds odds) {
            return OddsReport.of(odds, replay);
        } else if (finding instanceof Comparison comparison) {
            return ComparisonReport.of(comparison, replay);
        } else if (finding instanceof RuleImpact impact) {
            return ImpactReport.of(impact, replay);
        } else if (finding instanceof Sweep sweep) {
            return SweepReport.of(sweep, replay);
        }
        return BalanceReport.of((Balance) finding, replay);
    }
}
