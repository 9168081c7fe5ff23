package houserule.session;

import houserule.combat.Paths;
import houserule.combat.Tactics;
import houserule.game.action.Use;
import houserule.game.log.Log;
import houserule.game.log.LogEntry;
import houserule.game.log.RuleName;
import houserule.game.state.GameState;
import houserule.input.Mistake;
import houserule.input.Place;
import houserule.input.Unreadable;
import houserule.rules.RuleFailure;
import houserule.scenario.Scenario;
import houserule.tactics.TableTactics;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Plays one scenario again and again, on one thread. A run depends on its seed and number, and on no run before it. */
public final class Table {
    private final Scenario scenario;
    private final Tactics tactics;
    private final Paths paths = new Paths();
    private @Nullable GameState game;
    private @Nullable Consumer<RuleName> audience;

    public Table(Scenario scenario) {
        this.scenario = scenario;
        tactics = new TableTactics(scenario.shortcuts());
    }

    public Scenario scenario() {
        return scenario;
    }

    /** Shows someone each rule that fires in the runs to come. */
    public Table showingFiringsTo(Consumer<RuleName> someone) {
        audience = someone;
        return this;
    }

    /** Plays a run, counted from 1. It throws {@link BadInput} or {@link RunFailure} if that can't be finished. */
    public Run play(long seed, long run, Log.Telling telling) {
        return play(seed, run, telling, null);
    }

    /** The same, and shows a watcher each entry of the log while the game stands as that entry tells. */
    public Run play(long seed, long run, Log.Telling telling, @Nullable BiConsumer<LogEntry, GameState> watcher) {
        Playthrough play = null;
        try {
            GameState playing = game == null
                    ? new GameState(scenario.rulebook()::open, scenario.rules().size(), Use.PROCEDURES)
                    : game;
            // If the run breaks off, its rule sessions may be in any state, so the next run opens new ones.
            game = null;
            playing.setSpellLevels(scenario.spellLevels());
            playing.definitions().setSpelledOut(scenario.names()::givenEffects);
            playing.begin(seed, run, telling);
            playing.showFiringsTo(audience);
            if (watcher != null) {
                playing.log().watch(entry -> watcher.accept(entry, playing));
            }
            play = new Playthrough(scenario, playing, tactics, paths);
            Run result = play.toTheEnd(seed, run);
            game = playing;
            return result;
        } catch (RuleFailure e) {
            throw new RunFailure(e.mistake(), seed, run);
        } catch (Unreadable | Log.TooLong e) {
            Place place = play == null ? Place.of(scenario.name()) : play.place();
            throw new RunFailure(new Mistake(place, String.valueOf(e.getMessage())), seed, run);
        }
    }
}
