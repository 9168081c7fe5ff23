/** Carrying out an attack, a spell or any other action, from paying for it to its last rider. */
@NullMarked
package houserule.game.action;

import org.jspecify.annotations.NullMarked;
