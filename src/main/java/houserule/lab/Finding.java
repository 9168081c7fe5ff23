package houserule.lab;

/** The answer to one question put to the {@link Lab}. */
public sealed interface Finding permits Odds, Comparison, RuleImpact, Sweep, Balance {
    /** Whether it was stopped before all of its runs were played. */
    boolean partial();
}
