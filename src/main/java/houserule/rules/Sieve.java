package houserule.rules;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import org.drools.base.base.ClassObjectType;
import org.drools.base.base.ValueResolver;
import org.drools.base.rule.constraint.AlphaNodeFieldConstraint;
import org.drools.core.reteoo.AlphaNode;
import org.drools.core.reteoo.ObjectSink;
import org.drools.core.reteoo.ObjectTypeNode;
import org.drools.core.reteoo.Rete;
import org.kie.api.runtime.rule.FactHandle;

/**
 * The tests that Drools' network makes on an event of one class by itself. Most events pass those of no rule, and trying
 * them first costs far less than inserting the event and deleting it again.
 */
final class Sieve {
    /** For each way into the network, the tests along it. */
    private final AlphaNodeFieldConstraint[][] ways;

    Sieve(Rete rete, Class<?> type) {
        List<AlphaNodeFieldConstraint[]> found = new ArrayList<>();
        for (ObjectTypeNode node : rete.getObjectTypeNodes()) {
            if (((ClassObjectType) node.getObjectType()).getClassType().isAssignableFrom(type)) {
                follow(node.getObjectSinkPropagator().getSinks(), new AlphaNodeFieldConstraint[0], found);
            }
        }
        found.sort(Comparator.comparing(tests -> tests.length > 0));
        ways = found.toArray(AlphaNodeFieldConstraint[][]::new);
    }

    private static void follow(
            ObjectSink[] sinks, AlphaNodeFieldConstraint[] tests, List<AlphaNodeFieldConstraint[]> found) {
        for (ObjectSink sink : sinks) {
            if (sink instanceof AlphaNode alpha) {
                AlphaNodeFieldConstraint[] more = Arrays.copyOf(tests, tests.length + 1);
                more[tests.length] = alpha.getConstraint();
                follow(alpha.getObjectSinkPropagator().getSinks(), more, found);
            } else {
                found.add(tests);
            }
        }
    }

    /** Whether any rule waits for this class of event. */
    boolean isHeard() {
        return ways.length > 0;
    }

    boolean passes(FactHandle probe, ValueResolver globals) {
        for (AlphaNodeFieldConstraint[] tests : ways) {
            int passed = 0;
            while (passed < tests.length && tests[passed].isAllowed(probe, globals)) {
                passed++;
            }
            if (passed == tests.length) {
                return true;
            }
        }
        return false;
    }
}
