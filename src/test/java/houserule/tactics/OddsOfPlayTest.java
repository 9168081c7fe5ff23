package houserule.tactics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import houserule.Play;
import houserule.combat.Outcome;
import houserule.game.log.Log;
import houserule.game.log.LogEntry;
import houserule.input.TextFile;
import houserule.scenario.Scenario;
import houserule.session.Table;
import java.nio.file.Path;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

/** What tactics come to over many fights. */
class OddsOfPlayTest {
    private static final String MIRROR = """
            rules: []
            tactics: {party: {play: %s}, enemies: {play: %s}}
            party: [{class: fighter, level: 5}, {class: cleric, level: 5}, {class: rogue, level: 5}, {class: wizard, level: 5}]
            enemies: [{monster: mage}, {monster: veteran, count: 2}, {monster: priest}]
            """;

    private static double winRate(String yaml, int runs) {
        Table table = new Table(Play.load(yaml));
        return LongStream.rangeClosed(1, runs)
                        .filter(run -> table.play(1, run, Log.Telling.SILENT)
                                        .fights()
                                        .get(0)
                                        .outcome()
                                == Outcome.WIN)
                        .count()
                / (double) runs;
    }

    @Test
    void randomAndWeakestGiveTheBrawlItsKnownOdds() {
        String brawl = TextFile.read(Path.of("bench/brawl.yaml"));
        assertThat(winRate(brawl, 8000)).isCloseTo(0.425, within(0.017));
        assertThat(winRate(brawl.replace("target: random", "target: weakest"), 8000))
                .isCloseTo(0.476, within(0.017));
    }

    @Test
    void betterPlayWinsMore() {
        double even = winRate(MIRROR.formatted("competent", "competent"), 150);
        assertThat(winRate(MIRROR.formatted("novice", "competent"), 150)).isLessThan(even - 0.1);
        assertThat(winRate(MIRROR.formatted("competent", "novice"), 150)).isGreaterThan(even + 0.1);
        assertThat(winRate(MIRROR.formatted("competent", "ruthless"), 150)).isLessThan(even);
        assertThat(winRate(MIRROR.formatted("competent", "kind"), 150)).isGreaterThan(even + 0.1);
    }

    @Test
    void aRunIsTheSameWhateverWasPlayedBeforeIt() {
        Scenario scenario = Play.load(MIRROR.formatted("competent", "ruthless"));
        Table used = new Table(scenario);
        LongStream.rangeClosed(1, 20).forEach(run -> used.play(1, run, Log.Telling.SILENT));
        assertThat(used.play(1, 21, Log.Telling.STORY).log())
                .extracting(LogEntry::text)
                .isEqualTo(new Table(scenario)
                        .play(1, 21, Log.Telling.STORY).log().stream()
                                .map(LogEntry::text)
                                .toList());
    }
}
