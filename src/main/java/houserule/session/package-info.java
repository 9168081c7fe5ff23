/** Plays a scenario's steps, one run at a time. */
@NullMarked
package houserule.session;

import org.jspecify.annotations.NullMarked;
