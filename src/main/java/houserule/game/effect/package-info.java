/** Lasting effects as data: what they change, and what ends them. */
@NullMarked
package houserule.game.effect;

import org.jspecify.annotations.NullMarked;
