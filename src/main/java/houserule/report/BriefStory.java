package houserule.report;

import houserule.game.log.LogEntry;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Shortens a story to one line for each turn, and one for what happens in a step or between turns. */
final class BriefStory {
    private final List<LogEntry> lines = new ArrayList<>();
    private @Nullable LogEntry turn;
    private BriefLine line = new BriefLine(null, false);
    private boolean inFight;
    private int step;

    private BriefStory() {}

    static List<LogEntry> of(List<LogEntry> log) {
        BriefStory story = new BriefStory();
        for (int i = 0; i < log.size(); i++) {
            story.read(log.get(i));
        }
        story.endLine();
        return story.lines;
    }

    private void read(LogEntry entry) {
        switch (entry.type()) {
            case TURN -> {
                endLine();
                turn = entry;
                line = new BriefLine(entry.who(), true);
            }
            case ROUND -> {
                endLine();
                String text = entry.detail() instanceof LogEntry.Round round ? "Round " + round.number() : entry.text();
                lines.add(new LogEntry(entry.step(), entry.type(), null, text, null, null));
            }
            case STEP, FIGHT, EXPECT -> {
                inFight = entry.type() == LogEntry.Type.STEP && entry.text().startsWith("fight:");
                endLine();
                lines.add(entry);
            }
            default -> line.add(entry);
        }
        step = entry.step();
    }

    private void endLine() {
        String text = line.text();
        if (turn != null) {
            lines.add(new LogEntry(
                    step,
                    LogEntry.Type.TURN,
                    turn.who(),
                    Objects.requireNonNullElse(turn.who(), "The lair") + ": "
                            + (text.isEmpty() ? "does nothing." : text),
                    null,
                    null));
        } else if (!text.isEmpty()) {
            lines.add(new LogEntry(step, LogEntry.Type.NOTE, null, text, null, null));
        }
        turn = null;
        line = new BriefLine(null, inFight);
    }
}
