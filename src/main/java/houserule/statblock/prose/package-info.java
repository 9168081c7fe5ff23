/** Reads the English of a stat block, whatever file it came in, and keeps the words that it doesn't understand. */
@NullMarked
package houserule.statblock.prose;

import org.jspecify.annotations.NullMarked;
