/** The turn loop of a fight, and movement in it. What a creature chooses to do is behind {@link houserule.combat.Tactics}. */
@NullMarked
package houserule.combat;

import org.jspecify.annotations.NullMarked;
