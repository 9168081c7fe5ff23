package houserule.game.state;

import houserule.game.api.Event;
import houserule.game.hearing.Hearing;
import houserule.game.log.RuleName;
import houserule.game.log.RuleUse;
import java.util.List;

/** The rules in play, as one thread's game sees them. */
public interface Rules {
    /** The classes of event that rules wait for, each with its groups of rules. */
    List<Hearing.Channel> channels();

    /** Fires those rules of some groups of a channel that match. A consequence may call this again. */
    void fire(Event event, int channel, long groups);

    /** The rules that would fire. None does. */
    List<RuleName> matching(Event event, int channel, long groups);

    /** What the DM's own rules have done in the run that was played last. */
    RuleUse use();

    /** Told of each consequence. Calls nest as consequences do. */
    interface Listener {
        /** Whether a rule has had its say on this event already, in an earlier run. */
        boolean isSpent(RuleName rule, Event event);

        void started(RuleName rule, Event event);

        void finished();
    }
}
