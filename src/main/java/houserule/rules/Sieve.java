package houserule.rules;

import houserule.game.Event;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import org.drools.base.base.ClassObjectType;
import org.drools.base.rule.constraint.AlphaNodeFieldConstraint;
import org.drools.core.common.InternalFactHandle;
import org.drools.core.common.ReteEvaluator;
import org.drools.core.reteoo.AlphaNode;
import org.drools.core.reteoo.ExistsNode;
import org.drools.core.reteoo.FromNode;
import org.drools.core.reteoo.LeftInputAdapterNode;
import org.drools.core.reteoo.LeftTupleSink;
import org.drools.core.reteoo.ObjectSink;
import org.drools.core.reteoo.ObjectTypeNode;
import org.drools.core.reteoo.Rete;
import org.drools.core.reteoo.TupleFactory;
import org.drools.core.reteoo.TupleImpl;
import org.jspecify.annotations.Nullable;

/**
 * The first tests that Drools' network makes on events of one class. Most events pass those of no rule, and trying them
 * beforehand costs far less than inserting the event and deleting it again.
 */
final class Sieve {
    private final InternalFactHandle event;
    private final InternalFactHandle item;
    private final List<Way> ways = new ArrayList<>();

    /** One rule's way in: the tests on the event and, if the rule next needs some item of a list, those on the item. */
    private final class Way {
        private final AlphaNodeFieldConstraint[] tests;
        private final @Nullable FromNode list;
        private final @Nullable TupleImpl soFar;

        Way(AlphaNodeFieldConstraint[] tests, @Nullable FromNode list) {
            this.tests = tests;
            this.list = list;
            this.soFar = list == null ? null : TupleFactory.createLeftTuple(list, event, false);
        }

        boolean isOpen(ReteEvaluator session) {
            return allHold(tests, event, session) && (list == null || anyItemPasses(list, session));
        }

        private boolean anyItemPasses(FromNode from, ReteEvaluator session) {
            for (Iterator<?> items = from.getDataProvider().getResults(soFar, session, null); items.hasNext(); ) {
                item.setObject(items.next());
                if (from.getResultClass().isInstance(item.getObject())
                        && allHold(from.getAlphaConstraints(), item, session)) {
                    return true;
                }
            }
            return false;
        }
    }

    Sieve(Rete rete, Class<?> type, ReteEvaluator session) {
        event = session.getFactHandleFactory().newInitialFactHandle(null);
        item = session.getFactHandleFactory().newInitialFactHandle(null);
        for (ObjectTypeNode node : rete.getObjectTypeNodes()) {
            if (((ClassObjectType) node.getObjectType()).getClassType().isAssignableFrom(type)) {
                follow(node.getObjectSinkPropagator().getSinks(), new AlphaNodeFieldConstraint[0]);
            }
        }
        ways.sort(Comparator.comparingInt(way -> way.list != null ? 2 : Math.min(1, way.tests.length)));
    }

    private void follow(ObjectSink[] sinks, AlphaNodeFieldConstraint[] tests) {
        for (ObjectSink sink : sinks) {
            if (sink instanceof AlphaNode alpha) {
                AlphaNodeFieldConstraint[] more = Arrays.copyOf(tests, tests.length + 1);
                more[tests.length] = alpha.getConstraint();
                follow(alpha.getObjectSinkPropagator().getSinks(), more);
            } else {
                ways.add(new Way(tests, neededList(sink)));
            }
        }
    }

    /** The {@code from} that comes next, plainly or under {@code exists}. Under {@code not}, an empty list can match. */
    private static @Nullable FromNode neededList(ObjectSink sink) {
        if (!(sink instanceof LeftInputAdapterNode entrance)) {
            return null;
        }
        List<LeftTupleSink> next = Arrays.stream(entrance.getSinkPropagator().getSinks())
                .filter(node -> !(node instanceof ExistsNode))
                .toList();
        return next.size() == 1 && next.get(0) instanceof FromNode from ? from : null;
    }

    /** Whether any rule waits for this class of event. */
    boolean isHeard() {
        return !ways.isEmpty();
    }

    boolean passes(Event happened, ReteEvaluator session) {
        event.setObject(happened);
        for (int i = 0; i < ways.size(); i++) {
            if (ways.get(i).isOpen(session)) {
                return true;
            }
        }
        return false;
    }

    private static boolean allHold(AlphaNodeFieldConstraint[] tests, InternalFactHandle fact, ReteEvaluator session) {
        for (AlphaNodeFieldConstraint test : tests) {
            if (!test.isAllowed(fact, session)) {
                return false;
            }
        }
        return true;
    }
}
