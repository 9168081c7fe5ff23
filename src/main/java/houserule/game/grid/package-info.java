/** The battlefield: squares, distances, sight, cover and areas. */
@NullMarked
package houserule.game.grid;

import org.jspecify.annotations.NullMarked;
