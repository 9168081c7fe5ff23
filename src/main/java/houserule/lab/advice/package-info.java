/** The small changes by which a DM could make a scenario easier or harder, each as its {@code --set}. */
@NullMarked
package houserule.lab.advice;

import org.jspecify.annotations.NullMarked;
