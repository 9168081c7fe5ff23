/** Measures what a monster costs standard parties, and rates it by the SRD's monsters that cost as much. */
@NullMarked
package houserule.lab.rating;

import org.jspecify.annotations.NullMarked;
