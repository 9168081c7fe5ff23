package houserule.house;

import houserule.Play;
import houserule.dice.Mode;
import houserule.game.log.LogEntry;
import java.util.List;

/** What the log says of a creature's rolls, which an expect step can't see. */
final class Logged {
    private Logged() {}

    static List<Mode> modes(Play play, String who, String purpose) {
        return play.rolls(who, purpose).stream().map(LogEntry.Roll::mode).toList();
    }

    static List<Integer> dcs(Play play, String who, String purpose) {
        return play.rolls(who, purpose).stream().map(LogEntry.Roll::dc).toList();
    }

    /** A creature's initiative in each round. */
    static List<Integer> initiatives(Play play, String who) {
        return play.log().stream()
                .map(LogEntry::detail)
                .filter(LogEntry.Round.class::isInstance)
                .flatMap(round -> ((LogEntry.Round) round).order().stream())
                .filter(seat -> seat.who().equals(who))
                .map(LogEntry.Initiative::initiative)
                .toList();
    }
}
