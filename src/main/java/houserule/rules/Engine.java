package houserule.rules;

import houserule.dice.Luck;
import houserule.game.Event;
import houserule.game.Game;
import houserule.game.RuleName;
import houserule.game.Rules;
import houserule.input.BadInput;
import houserule.input.Unreadable;
import houserule.rules.compile.FileClasses;
import houserule.rules.compile.FileCompiler;
import houserule.rules.sandbox.Scope;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Fires one game's rules in order, and stops any that runs away. */
final class Engine implements Rules {
    static final int MOST_NESTING = 50;
    static final int MOST_FIRINGS = 100_000;
    static final int MOST_FIRINGS_IN_A_RUN = 5_000_000;

    /** Past that limit, the base game may fire this often more, so that a house rule in the same circle is the one named. */
    private static final int GRACE = 1000;

    private final Game game;
    private final List<Rulebook.Entry> entries;

    private final Scope scope;
    private final Failures failures;
    private final Network network;

    private final RuleName[] names;
    private final boolean[] noLoop;
    private final int[] running;

    /** The matches of the events under way, those of the innermost last. */
    private final List<Network.Match> matches = new ArrayList<>();

    private int depth;
    private int firings;
    private @Nullable Luck run;
    private int firingsInRun;
    private boolean matching;

    Engine(Game game, List<Rulebook.Entry> entries, Map<FileClasses, Object> settings, boolean shortcuts) {
        this.game = game;
        this.entries = entries;

        failures = new Failures(entries);
        names = entries.stream().map(Rulebook.Entry::name).toArray(RuleName[]::new);
        running = new int[names.length];
        noLoop = new boolean[names.length];
        for (int i = 0; i < names.length; i++) {
            noLoop[i] = entries.get(i).rule().attributes().noLoop();
        }
        Map<Class<?>, Object> byClass = new HashMap<>();
        Map<String, Object> globals = new TreeMap<>(Map.of("game", game));
        settings.forEach((file, values) -> {
            byClass.put(values.getClass(), values);
            globals.put(file.settingsGlobal(), values);
        });
        scope = new Scope(game, byClass);
        synchronized (FileCompiler.DROOLS) {
            network = new Network(
                    entries.stream()
                            .map(entry -> entry.file().classes().rule(entry.position()))
                            .toList(),
                    globals,
                    shortcuts,
                    matches);
        }
    }

    @Override
    public boolean hears(Class<? extends Event> type) {
        return network.hears(type);
    }

    @Override
    public void fire(Event event) {
        if (matching) {
            throw new Unreadable(
                    "a condition may only look at the game, and this one acts on it. Move that to after \"then\".");
        }
        if (depth > 0) {
            fireRules(event);
            return;
        }
        firings = 0;
        if (!game.luck().equals(run)) {
            run = game.luck();
            firingsInRun = 0;
            scope.beginRun();
        }
        Scope outer = scope.enter();
        try {
            fireRules(event);
        } finally {
            Scope.restore(outer);
        }
    }

    private void fireRules(Event event) {
        int first = matches.size();
        depth++;
        try {
            match(event);
            int last = matches.size();
            if (last - first > 1) {
                Collections.sort(matches.subList(first, last));
            }
            for (int i = first; i < last; i++) {
                run(matches.get(i), event);
            }
        } finally {
            depth--;
            for (int i = matches.size() - 1; i >= first; i--) {
                matches.remove(i);
            }
        }
    }

    private void match(Event event) {
        matching = true;
        try {
            network.match(event);
        } catch (RuntimeException | StackOverflowError | OutOfMemoryError e) {
            throw failures.inCondition(event, e);
        } finally {
            matching = false;
        }
    }

    private void run(Network.Match match, Event event) {
        int rule = match.rule;
        if (noLoop[rule] && running[rule] > 0) {
            return;
        }
        if (depth > MOST_NESTING || ++firings > MOST_FIRINGS) {
            throw failures.endless(running, rule, depth > MOST_NESTING);
        }
        if (++firingsInRun > MOST_FIRINGS_IN_A_RUN
                && (names[rule].house() >= 0 || firingsInRun > MOST_FIRINGS_IN_A_RUN + GRACE)) {
            throw failures.tooOften(entries.get(rule));
        }
        running[rule]++;
        game.started(names[rule], event);
        try {
            match.fire();
        } catch (RuleFailure | BadInput e) {
            throw e;
        } catch (Exception | StackOverflowError | OutOfMemoryError e) {
            throw failures.inConsequence(entries.get(rule), e);
        } finally {
            running[rule]--;
            game.finished();
        }
    }
}
