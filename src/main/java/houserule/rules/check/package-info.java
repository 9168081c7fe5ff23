/** Finds, as a file compiles, what in it can't do what it says. It reads code as terms, and knows no compiler. */
@NullMarked
package houserule.rules.check;

import org.jspecify.annotations.NullMarked;
