/** What a creature chooses to do. */
@NullMarked
package houserule.tactics;

import org.jspecify.annotations.NullMarked;
