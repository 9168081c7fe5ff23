package houserule.game.api.event;

import houserule.game.Timing;
import houserule.game.Vocabulary;
import houserule.game.api.Undecided;

@Vocabulary("Something that is about to happen, and that a rule can stop.")
public abstract class Preventable implements Undecided {
    private boolean prevented;

    @Vocabulary("Stops it from happening.")
    @Vocabulary.Adjusts
    @Timing.Decides
    public final void prevent() {
        prevented = true;
    }

    @Vocabulary("Whether a rule has stopped it.")
    public final boolean isPrevented() {
        return prevented;
    }

    @Override
    public int outcome() {
        return prevented ? 1 : 0;
    }

    @Override
    public boolean isUndone() {
        return prevented;
    }
}
