/** Attack rolls, saving throws, ability checks and damage. */
@NullMarked
package houserule.game.roll;

import org.jspecify.annotations.NullMarked;
