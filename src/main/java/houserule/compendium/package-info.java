/** Monsters, spells and ready-made heroes by name: those shipped, and a campaign's own. */
@NullMarked
package houserule.compendium;

import org.jspecify.annotations.NullMarked;
