/** What people type: forgiving names and numbers, YAML that remembers its lines, and mistakes that say where they are. */
@NullMarked
package houserule.input;

import org.jspecify.annotations.NullMarked;
