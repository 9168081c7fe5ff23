/** The part of the game that is published to rule files, found from its annotations. */
@NullMarked
package houserule.rules.vocabulary;

import org.jspecify.annotations.NullMarked;
