/** Turns a scenario's YAML into checked definitions. It loads after the rules, since they bring steps and keys. */
@NullMarked
package houserule.scenario;

import org.jspecify.annotations.NullMarked;
