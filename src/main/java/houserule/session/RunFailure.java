package houserule.session;

import houserule.input.Mistake;

/** A run that was stopped, by a rule that went wrong or by a limit. It has no result. */
public final class RunFailure extends RuntimeException {
    private static final long serialVersionUID = 1;
    private final transient Mistake mistake;
    private final long seed;
    private final long run;

    RunFailure(Mistake mistake, long seed, long run) {
        super(mistake.toString());
        this.mistake = mistake;
        this.seed = seed;
        this.run = run;
    }

    public Mistake mistake() {
        return mistake;
    }

    public long seed() {
        return seed;
    }

    public long run() {
        return run;
    }
}
