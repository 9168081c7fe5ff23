package houserule.web;

import houserule.game.grid.Square;
import houserule.game.log.Log;
import houserule.game.log.LogEntry;
import houserule.game.state.GameState;
import houserule.session.RunFailure;
import houserule.session.Table;
import java.util.List;
import java.util.function.BiPredicate;
import org.jspecify.annotations.Nullable;

/**
 * One run, with how things stood at each line of its log.
 *
 * @param opening the line at which what was sought happens, or -1
 * @param untold how many lines are past the limit
 * @param mistakes why it broke off, if it did
 */
record Playback(long run, List<Frame> frames, int opening, int untold, List<ErrorResponse.Marked> mistakes) {
    /** A line of the log. It holds only what has changed, and null for a scene or zones that have not. */
    record Frame(
            String type,
            @Nullable String who,
            String text,
            @Nullable String rule,
            int round,
            @Nullable String current,
            @Nullable Board scene,
            List<Piece> pieces,
            @Nullable List<Patch> zones) {}

    /**
     * @param rows the map; none for an open field, a fight with no map or the time between fights
     * @param cast the ids of those who are there
     */
    record Board(int step, boolean fight, List<String> rows, MapView map, List<Integer> cast) {}

    /** Its size is in squares, and its altitude in feet above the ground. */
    record Piece(
            int id,
            String name,
            boolean friendly,
            @Nullable Square square,
            int altitude,
            int size,
            int ac,
            int hp,
            int maxHp,
            int tempHp,
            boolean conscious,
            boolean dead,
            List<State> conditions) {}

    record State(String name, @Nullable String rule) {}

    record Patch(String name, List<Square> squares) {}

    static Playback of(
            Table table, long seed, long run, BiPredicate<LogEntry, GameState> sought, CampaignFolder folder) {
        PlaybackRecorder recorder = new PlaybackRecorder(sought);
        List<ErrorResponse.Marked> mistakes = List.of();
        try {
            table.play(seed, run, Log.Telling.STORY, recorder::record);
        } catch (RunFailure e) {
            mistakes = ErrorResponse.of(e, folder).mistakes();
        }
        return new Playback(run, recorder.frames(), recorder.opening(), recorder.untold(), mistakes);
    }
}
