/** What the editor offers to complete in a rule file, as far as the vocabulary allows it there. */
@NullMarked
package houserule.web.completion;

import org.jspecify.annotations.NullMarked;
