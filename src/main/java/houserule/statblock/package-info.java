/** Turns other tools' stat blocks and characters into creatures as a scenario spells them out. Start at StatBlocks. */
@NullMarked
package houserule.statblock;

import org.jspecify.annotations.NullMarked;
