/** The account of one run, entry by entry. */
@NullMarked
package houserule.game.log;

import org.jspecify.annotations.NullMarked;
