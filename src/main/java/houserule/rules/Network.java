package houserule.rules;

import houserule.game.api.Event;
import houserule.game.api.event.Setup;
import houserule.input.Unreadable;
import houserule.rules.compile.FileClasses;
import houserule.rules.sandbox.Scope;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.drools.base.base.ClassObjectType;
import org.drools.base.base.ValueResolver;
import org.drools.base.definitions.rule.impl.RuleImpl;
import org.drools.base.reteoo.BaseTuple;
import org.drools.base.rule.EntryPointId;
import org.drools.base.rule.consequence.Consequence;
import org.drools.core.common.InternalFactHandle;
import org.drools.core.common.InternalWorkingMemory;
import org.drools.core.common.PhreakPropagationContext;
import org.drools.core.common.PropagationContext;
import org.drools.core.reteoo.ObjectTypeNode;
import org.drools.core.reteoo.RuleTerminalNode;
import org.drools.core.rule.consequence.KnowledgeHelper;
import org.drools.kiesession.rulebase.InternalKnowledgeBase;
import org.drools.model.DSL;
import org.drools.model.PatternDSL;
import org.drools.model.Rule;
import org.drools.model.Variable;
import org.drools.model.functions.BlockN;
import org.drools.model.impl.ModelImpl;
import org.drools.modelcompiler.CanonicalKiePackages;
import org.drools.modelcompiler.KieBaseBuilder;
import org.drools.modelcompiler.KiePackagesBuilder;
import org.drools.modelcompiler.consequence.LambdaConsequence;
import org.kie.api.KieBaseConfiguration;
import org.kie.api.KieServices;
import org.kie.api.conf.KieBaseMutabilityOption;
import org.kie.api.runtime.KieSession;
import org.kie.api.runtime.KieSessionConfiguration;
import org.kie.api.runtime.conf.ThreadSafeOption;
import org.kie.api.runtime.rule.FactHandle;
import org.kie.internal.conf.ShareAlphaNodesOption;
import org.kie.internal.conf.ShareBetaNodesOption;

/**
 * The Drools rule base and session of one group of rules in one game. An event is inserted, its rules are fired, and it is deleted. What Drools
 * fires only notes the match: consequences run afterwards, when the session is free for the events that they cause.
 */
final class Network {
    // Making either reads property files from the whole class path.
    private static final KieBaseConfiguration BASE = KieServices.get().newKieBaseConfiguration();
    private static final KieSessionConfiguration SESSION = KieServices.get().newKieSessionConfiguration();

    static {
        BASE.setOption(ShareAlphaNodesOption.NO);
        BASE.setOption(ShareBetaNodesOption.NO);
        BASE.setOption(KieBaseMutabilityOption.DISABLED);
        SESSION.setOption(ThreadSafeOption.NO);
    }

    private final InternalKnowledgeBase base;
    private final Map<String, Object> globals;

    private final List<Match> matches;

    private final PropagationContext insertion = context(PropagationContext.Type.INSERTION);
    private final PropagationContext deletion = context(PropagationContext.Type.DELETION);
    private InternalWorkingMemory session;
    private InternalFactHandle handle;

    /** The nodes at which the last event's class enters the network. */
    private ObjectTypeNode[] entrances = {};

    private Class<?> lastType = Void.class;
    private boolean busy;

    /** A rule whose conditions held, with the values of its bindings at that moment. */
    static final class Match implements Comparable<Match> {
        final int rule;
        private final BlockN consequence;
        private final Object[] bindings;
        private final long[] facts;

        private Match(int rule, BlockN consequence, Object[] bindings, long[] facts) {
            this.rule = rule;
            this.consequence = consequence;
            this.bindings = bindings;
            this.facts = facts;
        }

        void fire() throws Exception {
            consequence.execute(bindings);
        }

        /** Whether both are one rule's for the same creatures and things, whatever numbers they have read. */
        boolean isLike(Match other) {
            for (int i = 0; rule == other.rule && i < bindings.length; i++) {
                if (!(bindings[i] instanceof Number || Objects.equals(bindings[i], other.bindings[i]))) {
                    return false;
                }
            }
            return rule == other.rule;
        }

        /** Drools numbers what {@code from} gives as it goes, so one rule's matches follow the order of the list. */
        @Override
        public int compareTo(Match other) {
            return rule != other.rule ? Integer.compare(rule, other.rule) : Arrays.compare(facts, other.facts);
        }
    }

    /** @param numbered by their places in the order of firing
     * @param matches where to add them */
    Network(Map<Integer, Rule> numbered, Map<String, Object> globals, List<Match> matches) {
        List<Rule> rules = List.copyOf(numbered.values());
        List<Integer> numbers = List.copyOf(numbered.keySet());
        this.globals = globals;
        this.matches = matches;
        ModelImpl model = new ModelImpl(FileClasses.DROOLS_PACKAGE).withRules(rules);
        globals.forEach(
                (name, value) -> model.addGlobal(DSL.globalOf(value.getClass(), FileClasses.DROOLS_PACKAGE, name)));
        KiePackagesBuilder builder = new KiePackagesBuilder(BASE);
        builder.addModel(model);
        CanonicalKiePackages packages = builder.build();
        packages.getKiePackages()
                .forEach(each -> each.getRules().forEach(compiled -> {
                    RuleImpl rule = (RuleImpl) compiled;
                    rule.setConsequence(new Noting(
                            numbers.get(rule.getLoadOrder()),
                            rules.get(rule.getLoadOrder()).getDefaultConsequence()));
                }));
        base = new KieBaseBuilder(BASE).createKieBase(packages);
        session = newSession();
        handle = newHandle();
    }

    private static PropagationContext context(PropagationContext.Type type) {
        return new PhreakPropagationContext(0, type, null, null, null, EntryPointId.DEFAULT);
    }

    /** Matches one event against one rule, only to have Drools loaded. */
    static void warmUp() {
        Variable<Setup> event = DSL.declarationOf(Setup.class);
        Rule rule = PatternDSL.rule(FileClasses.DROOLS_PACKAGE, "Sample")
                .build(
                        PatternDSL.pattern(event).expr("any", any -> true),
                        DSL.on(event).execute(any -> {}));
        new Network(Map.of(0, rule), Map.of(), new ArrayList<>()).match(new Setup());
    }

    private InternalWorkingMemory newSession() {
        KieSession fresh = base.newKieSession(SESSION, null);
        globals.forEach(fresh::setGlobal);
        return (InternalWorkingMemory) fresh;
    }

    private InternalFactHandle newHandle() {
        return session.getFactHandleFactory().newInitialFactHandle(session);
    }

    /**
     * Adds the matches for an event, in no order. The event goes straight into the network: a session's own insert and
     * delete keep books for facts that stay, which takes several times as long as testing the conditions.
     */
    void match(Event event) {
        if (busy) {
            throw new Unreadable("it asks the very question that it is answering.");
        }
        busy = true;
        boolean settled = false;
        try {
            handle.setObject(event);
            for (ObjectTypeNode entrance : entrances(event.getClass())) {
                entrance.propagateAssert(handle, insertion, session);
            }
            if (handle.getFirstLeftTuple() != null || handle.getFirstRightTuple() != null) {
                session.fireAllRules(null, -1);
                ObjectTypeNode.doRetractObject(handle, deletion, session);
                handle = newHandle();
            }
            settled = true;
        } finally {
            busy = false;
            // A session that a condition threw in still holds the event, which would fire again.
            if (!settled) {
                session = newSession();
                handle = newHandle();
            }
        }
    }

    private ObjectTypeNode[] entrances(Class<?> type) {
        if (!type.equals(lastType)) {
            lastType = type;
            entrances = base.getRete().getObjectTypeNodes().stream()
                    .filter(node -> node.isAssignableFrom(new ClassObjectType(type)))
                    .toArray(ObjectTypeNode[]::new);
        }
        return entrances;
    }

    private final class Noting implements Consequence<KnowledgeHelper> {
        private static final long[] ALONE = {};
        private final int rule;
        private final BlockN block;
        private final Variable<?>[] variables;

        Noting(int rule, org.drools.model.Consequence consequence) {
            this.rule = rule;
            this.block = consequence.getBlock();
            this.variables = consequence.getVariables();
        }

        @Override
        public String getName() {
            return RuleImpl.DEFAULT_CONSEQUENCE_NAME;
        }

        @Override
        public void evaluate(KnowledgeHelper helper, ValueResolver values) {
            BaseTuple tuple = helper.getTuple();
            RuleTerminalNode node =
                    (RuleTerminalNode) helper.getMatch().getTuple().getSink();
            Object[] bindings =
                    LambdaConsequence.declarationsToFacts(values, tuple, node.getRequiredDeclarations(), variables);
            long[] facts = ALONE;
            if (tuple.getParent() != null || node.getSubruleIndex() > 0) {
                FactHandle[] handles = tuple.toFactHandles();
                facts = new long[handles.length + 1];
                facts[0] = node.getSubruleIndex();
                for (int i = 0; i < handles.length; i++) {
                    facts[i + 1] = handles[i] == null ? 0 : handles[i].getId();
                }
                Scope.spend(1);
            }
            matches.add(new Match(rule, block, bindings, facts));
        }
    }
}
