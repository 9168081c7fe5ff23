/** A campaign folder as a whole: starting one, checking it, looking things up in it, and describing its files to editors. */
@NullMarked
package houserule.campaign;

import org.jspecify.annotations.NullMarked;
