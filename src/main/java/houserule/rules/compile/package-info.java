/** Turns one rule file into vetted classes with Drools' executable model, explains its mistakes, and caches it. */
@NullMarked
package houserule.rules.compile;

import org.jspecify.annotations.NullMarked;
