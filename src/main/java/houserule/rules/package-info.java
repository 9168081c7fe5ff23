/** Loads a folder of DRL files and fires their rules through Drools. Start at {@link houserule.rules.RuleFolder}. */
@NullMarked
package houserule.rules;

import org.jspecify.annotations.NullMarked;
