package houserule.rules;

import houserule.input.Mistake;

/** A rule went wrong in the middle of a run, which therefore has no result. */
public final class RuleFailure extends RuntimeException {
    private static final long serialVersionUID = 1;
    private final transient Mistake mistake;

    RuleFailure(Mistake mistake, Throwable cause) {
        super(mistake.toString(), cause);
        this.mistake = mistake;
    }

    /** The line, the rule's name, and the cause in plain words. */
    public Mistake mistake() {
        return mistake;
    }
}
