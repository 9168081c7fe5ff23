package houserule.report;

import houserule.game.log.LogEntry;
import java.util.ArrayList;
import java.util.List;

/** A log entry with its place in the outline of a story: steps hold rounds, and rounds hold turns. */
record StoryLine(int depth, LogEntry entry) {
    static List<StoryLine> of(List<LogEntry> log) {
        List<StoryLine> lines = new ArrayList<>(log.size());
        int inside = 0;
        for (LogEntry entry : log) {
            int depth = switch (entry.type()) {
                case STEP -> 0;
                case FIGHT, ROUND -> 1;
                case TURN -> 2;
                default -> inside;
            };
            inside = switch (entry.type()) {
                case STEP, ROUND, TURN -> depth + 1;
                default -> depth;
            };
            lines.add(new StoryLine(depth, entry));
        }
        return lines;
    }

    String text() {
        return entry.type() == LogEntry.Type.STEP ? "Step " + entry.step() + ", " + entry.text() : entry.text();
    }

    /** Whether a blank line goes before it. */
    boolean opensPassage() {
        return entry.type() == LogEntry.Type.STEP
                || entry.type() == LogEntry.Type.ROUND
                || entry.type() == LogEntry.Type.FIGHT;
    }
}
