/** What compiled rules may call, and the meters that stop a rule which runs away. */
@NullMarked
package houserule.rules.sandbox;

import org.jspecify.annotations.NullMarked;
