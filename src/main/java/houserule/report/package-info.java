/** Puts results into words: text, JSON, CSV and HTML. A {@link Report} says what to show; {@link Text} and {@link Html} say how. */
@NullMarked
package houserule.report;

import org.jspecify.annotations.NullMarked;
