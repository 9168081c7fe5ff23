/** Plays batches and turns them into answers: odds, comparisons, sweeps and balanced values. {@link Lab} is the way in. */
@NullMarked
package houserule.lab;

import org.jspecify.annotations.NullMarked;
