package houserule.statblock;

import houserule.input.Node;
import java.util.Optional;

/** What Houserule knows by name, and so what an imported creature can be joined to. */
public interface Known {
    /** Whether a rule gives this trait meaning. */
    boolean hasTrait(String key);

    Optional<Node.Fields> spell(String name);

    Optional<Node.Fields> monster(String name);

    /** The ready-made character of this class and level. An unknown species counts as the default one. */
    Optional<Node.Fields> build(String characterClass, int level, String species);
}
