package houserule.lab.finding;

/** The answer to one question put to the lab. */
public sealed interface Finding permits ScenarioOdds, Comparison, RuleImpact, Sweep, Balance, Overview, Advice {
    /** Whether it was stopped before all of its runs were played. */
    boolean partial();
}
