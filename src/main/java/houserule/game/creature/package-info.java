/** A creature in play: the statistics that it starts from, and all that has happened to it. */
@NullMarked
package houserule.game.creature;

import org.jspecify.annotations.NullMarked;
