package houserule.rules.sandbox;

import houserule.game.Battle;
import houserule.game.Game;
import houserule.input.Unreadable;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What the rules that are running on a thread can see, and how much work they have left. Compiled rules call it. */
public final class Scope {
    /** For one event and all that it causes. A turn of a loop costs one step, and one more for each call in it. */
    public static final int MOST_STEPS = 1_000_000;

    /** In a large fight, a rule may fairly look at every pair of creatures. */
    private static final int STEPS_FOR_A_PAIR = 25;

    public static final int MOST_CALL_DEPTH = 200;
    private static final ThreadLocal<Scope[]> CURRENT = ThreadLocal.withInitial(() -> new Scope[1]);

    private final Game game;
    private final Map<Class<?>, Object> settings;
    private int steps;
    private int callDepth;

    /** @param settings each file's, by their class */
    public Scope(Game game, Map<Class<?>, Object> settings) {
        this.game = game;
        this.settings = settings;
    }

    /** Makes this the thread's scope with a fresh allowance, and gives the one to {@link #restore} afterwards. */
    public @Nullable Scope enter() {
        Battle battle = game.battle();
        int crowd = battle == null ? 0 : battle.combatants().size();
        steps = MOST_STEPS + STEPS_FOR_A_PAIR * crowd * crowd;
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

    public static Game game() {
        return current().game;
    }

    public static Object settings(Class<?> type) {
        return Objects.requireNonNull(current().settings.get(type));
    }

    public static void spend(int cost) {
        current().charge(cost);
    }

    private void charge(int cost) {
        steps -= Math.max(0, Math.min(cost, Integer.MAX_VALUE / 2));
        if (steps < 0) {
            throw new Unreadable(
                    "it went on for more than 1,000,000 steps. Look for a loop that never ends, or a list that keeps growing.");
        }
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
