/** The command line. {@link Main} lists the commands; each is a thin front over the lab and its reports. */
@NullMarked
package houserule.cli;

import org.jspecify.annotations.NullMarked;
