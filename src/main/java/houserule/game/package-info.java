/** The state of one run and the arithmetic of the base game. It raises events through {@link houserule.game.Rules}, and what it marks as {@link houserule.game.Vocabulary} is all that a rule can see. */
@NullMarked
package houserule.game;

import org.jspecify.annotations.NullMarked;
