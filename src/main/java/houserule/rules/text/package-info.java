/** The outline of a rule file, with true lines: enough to know what it offers without compiling it. */
@NullMarked
package houserule.rules.text;

import org.jspecify.annotations.NullMarked;
