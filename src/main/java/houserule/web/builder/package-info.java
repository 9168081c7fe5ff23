/** The rule builder: sentences that a DM picks, as far as the vocabulary allows them, and the DRL that they come to. */
@NullMarked
package houserule.web.builder;

import org.jspecify.annotations.NullMarked;
