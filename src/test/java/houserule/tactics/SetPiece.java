package houserule.tactics;

import houserule.Play;
import houserule.game.log.LogEntry;
import java.util.List;
import java.util.stream.Collectors;

/** A small fight under the base rules, in which Ada acts first. */
final class SetPiece {
    static final String SWORD = "attacks: [{name: Sword, to_hit: 5, damage: 1d8+3 slashing}]";

    final Play play;

    /** The rest is more keys of the fight. It lasts one round unless they say otherwise. */
    SetPiece(String party, String enemies, String rest) {
        play = Play.yaml("{rules: [], rolls: {Ada.initiative: 20}, party: [%s], enemies: [%s], %s%s}"
                .formatted(party, enemies, rest.contains("max_rounds") ? "" : "max_rounds: 1, ", rest));
    }

    /** Ada with these fields, and the initiative to go first. */
    static String ada(String fields) {
        return "{name: Ada, initiative: 20, " + fields + "}";
    }

    static String brute(String name, int hp) {
        return "{name: " + name + ", hp: " + hp + ", " + SWORD + "}";
    }

    /** The story of Ada's turn in a round. */
    String turn(int round) {
        List<LogEntry> log = play.log();
        int start = -1;
        for (int seen = 0; seen < round; ) {
            LogEntry entry = log.get(++start);
            seen += entry.type() == LogEntry.Type.TURN && "Ada".equals(entry.who()) ? 1 : 0;
        }
        return log.stream()
                .skip(start + 1)
                .takeWhile(entry -> entry.type() != LogEntry.Type.TURN && entry.type() != LogEntry.Type.ROUND)
                .map(LogEntry::text)
                .collect(Collectors.joining("\n"));
    }

    String turn() {
        return turn(1);
    }
}
