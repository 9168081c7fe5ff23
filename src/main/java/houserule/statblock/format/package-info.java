/** One reader for each kind of file. Each gives StatBlocks' raw material: a block as it would be printed. */
@NullMarked
package houserule.statblock.format;

import org.jspecify.annotations.NullMarked;
