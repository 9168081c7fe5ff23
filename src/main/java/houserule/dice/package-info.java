/** Dice expressions, the seeded luck behind every roll, and rolls that a scenario forces. */
@NullMarked
package houserule.dice;

import org.jspecify.annotations.NullMarked;
