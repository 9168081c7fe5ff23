/** Creatures, actions and spells as YAML spells them out, and the game's closed sets of words. All of it is immutable. */
@NullMarked
package houserule.game.sheet;

import org.jspecify.annotations.NullMarked;
