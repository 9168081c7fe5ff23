package houserule.rules.sandbox;

import houserule.game.log.RuleName;
import houserule.game.log.RuleUse;
import houserule.game.state.Battle;
import houserule.game.state.GameState;
import houserule.input.Unreadable;
import java.lang.management.ManagementFactory;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/** What the rules that are running on a thread can see, and how much work they have left. Compiled rules call it. */
public final class Scope {
    /** For one event and all that it causes. A turn of a loop costs one step, and one more for each call in it. */
    public static final int MOST_STEPS = 1_000_000;

    /** In a large fight, a rule may fairly look at every pair of creatures. */
    private static final int STEPS_FOR_A_PAIR = 25;

    /** What events take beyond a few steps each comes out of this, so that a clock can't repeat a slow rule for hours. */
    private static final long MOST_STEPS_IN_A_RUN = 100_000_000;

    private static final int FEW_STEPS = 200;

    /** One step can set the game a long task. This is 3 seconds of the processor for an event's usual steps. */
    private static final long NANOSECONDS_A_STEP = 3000;

    private static final int STEPS_BETWEEN_LOOKS = 4096;

    public static final int MOST_CALL_DEPTH = 200;
    private static final ThreadLocal<Scope[]> CURRENT = ThreadLocal.withInitial(() -> new Scope[1]);

    private final GameState game;
    private final Map<Class<?>, Object> settings;
    private final LongSupplier processorTime;
    private Set<RuleName> watched = Set.of();
    private RuleUse use = new RuleUse();
    private int allowed;
    private int free;
    private int spent;
    private long spentInRun;
    private int nextLook;
    private long deadline;
    private int callDepth;

    /** @param settings each file's, by their class */
    public Scope(GameState game, Map<Class<?>, Object> settings) {
        this(game, settings, () -> ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime());
    }

    Scope(GameState game, Map<Class<?>, Object> settings, LongSupplier processorTime) {
        this.game = game;
        this.settings = settings;
        this.processorTime = processorTime;
    }

    /** Has the calls of some rules recorded. */
    public void watch(Set<RuleName> rules) {
        watched = rules;
    }

    /** What has been recorded in this run. */
    public RuleUse use() {
        return use;
    }

    static boolean isWatched(RuleName rule) {
        return current().watched.contains(rule);
    }

    static void record(boolean toEffect, int line, String call) {
        Scope scope = current();
        RuleName rule = scope.watched.isEmpty() || scope.game.isPreviewing() ? null : scope.game.firing();
        if (rule != null && scope.watched.contains(rule)) {
            scope.use.called(rule, line, call, toEffect);
        }
    }

    public void beginRun() {
        use = watched.isEmpty() ? use : new RuleUse();
        spentInRun = 0;
        spent = 0;
    }

    /** Makes this the thread's scope with a fresh allowance, and gives the one to {@link #restore} afterwards. */
    public @Nullable Scope enter() {
        Battle battle = game.battle();
        int crowd = battle == null ? 0 : battle.combatants().size();
        spentInRun += Math.max(0, Math.min(spent, allowed) - free);
        spent = 0;
        allowed = MOST_STEPS + STEPS_FOR_A_PAIR * crowd * crowd;
        free = FEW_STEPS + STEPS_FOR_A_PAIR * crowd * crowd;
        nextLook = FEW_STEPS;
        deadline = 0;
        callDepth = 0;
        Scope[] current = CURRENT.get();
        Scope outer = current[0];
        current[0] = this;
        return outer;
    }

    public static void restore(@Nullable Scope outer) {
        CURRENT.get()[0] = outer;
    }

    private static Scope current() {
        return Objects.requireNonNull(CURRENT.get()[0], "a rule's code ran outside any event");
    }

    public static GameState game() {
        return current().game;
    }

    public static Object settings(Class<?> type) {
        return Objects.requireNonNull(current().settings.get(type));
    }

    public static void spend(int cost) {
        current().charge(cost);
    }

    private void charge(int cost) {
        spent += Math.max(0, Math.min(cost, Integer.MAX_VALUE / 2));
        if (spent > nextLook) {
            checkLimits();
        }
    }

    private void checkLimits() {
        if (spent > allowed) {
            throw new Unreadable(
                    "it went on for more than 1,000,000 steps. Look for a loop that never ends, or a list that keeps growing.");
        }
        if (spentInRun + spent - free > MOST_STEPS_IN_A_RUN) {
            throw new Unreadable(
                    "it was still working after 100,000,000 steps in one run. Look for a long loop in a rule that fires often.");
        }
        if (spent > STEPS_BETWEEN_LOOKS) {
            long now = processorTime.getAsLong();
            if (deadline == 0) {
                deadline = now + NANOSECONDS_A_STEP * allowed;
            } else if (now > deadline) {
                throw new Unreadable(
                        "it worked on one event for more than 3 seconds. Look for a loop that never ends.");
            }
        }
        nextLook = Math.min(allowed, spent + STEPS_BETWEEN_LOOKS);
    }

    public static void call(int cost) {
        Scope scope = current();
        scope.charge(cost);
        if (++scope.callDepth > MOST_CALL_DEPTH) {
            throw new Unreadable("its functions called each other more than " + MOST_CALL_DEPTH
                    + " deep. Look for one that calls itself without end.");
        }
    }

    public static void back() {
        current().callDepth--;
    }
}
