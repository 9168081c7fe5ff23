package houserule.game.state;

import houserule.game.block.CompiledAction;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The carrying out of actions, which lies above the state, as far as rules and zones set it off. */
public interface Procedures {
    /** Spends the part of a turn that an action takes, and performs it. False if nothing came of it. */
    boolean take(Combatant user, CompiledAction action, Aim aim);

    /** Pays an action's slot or uses, and carries it out. False if it couldn't be paid for, failed or was countered. */
    boolean perform(Combatant user, CompiledAction action, Aim aim);

    /** Has an action that is paid for already, such as one that stays on the field, strike one creature. */
    void strike(Combatant user, CompiledAction action, @Nullable Ongoing ongoing, Combatant target);

    /** The same for several at once, who take one roll of its damage. */
    void strikeAll(Combatant user, CompiledAction action, List<Combatant> targets);
}
