package houserule.rules.vocabulary;

import static org.assertj.core.api.Assertions.assertThat;

import houserule.Play;
import houserule.game.log.LogEntry;
import houserule.scenario.Scenario;
import houserule.scenario.ScenarioRequest;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TimelineTest {
    private static final List<Timeline.Sequence> ALL =
            List.of(Timeline.TURN, Timeline.ATTACK, Timeline.SAVE, Timeline.DROP);

    @Test
    void theManualHasTodaysTimeline() throws IOException {
        Path page = Path.of("docs/timeline.md");
        if (System.getProperty("refresh") != null) {
            Files.writeString(page, Timeline.markdown());
        }
        assertThat(page)
                .as("refresh it with: mvn test -Dtest=TimelineTest -Drefresh")
                .content(StandardCharsets.UTF_8)
                .isEqualTo(Timeline.markdown());
    }

    private static List<String> events(Timeline.Sequence sequence) {
        return sequence.beats().stream()
                .map(beat -> new Moment(beat.event()))
                .filter(moment -> !moment.isQuestion())
                .map(Moment::name)
                .toList();
    }

    @Test
    void theGameRaisesItsEventsInThatOrder(@TempDir Path rules) throws IOException {
        Files.writeString(
                Files.createDirectories(rules.resolve("house")).resolve("crier.drl"),
                ALL.stream()
                        .flatMap(sequence -> events(sequence).stream())
                        .distinct()
                        .map(event -> "rule %1$s when %1$s() then game.note(\"%1$s\"); end\n".formatted(event))
                        .collect(Collectors.joining()));
        List<String> fights = Stream.of(
                        "{name: Orc, hp: 9, attacks: [{name: Axe, to_hit: 30, damage: 1 slashing}]}], max_rounds: 1}",
                        "{name: Mage, hp: 9, actions: [{name: Sear, level: 0, save: dex, dc: 30, damage: 5 fire, condition: blinded}]}], max_rounds: 1}")
                .map(enemy -> "fight: {map: none, enemies: [" + enemy + ", rolls: {attack: 10}")
                .toList();
        assertThat(heard(rules, fights.get(0)))
                .containsSubsequence(events(Timeline.TURN))
                .containsSubsequence(events(Timeline.ATTACK));
        assertThat(heard(rules, fights.get(1))).containsSubsequence(events(Timeline.SAVE));
        assertThat(heard(rules, "damage: {who: Ada, amount: 20}}, {wait: 2 rounds, rolls: {death-save: [1, 1]}"))
                .containsSubsequence(events(Timeline.DROP));
    }

    private static List<String> heard(Path rules, String step) {
        String yaml = "party: [{name: Ada, hp: 20, tactics: {hold_position: true}}]\nsteps: [{" + step + "}]";
        return Play.of(
                        Scenario.load(
                                ScenarioRequest.of(Play.FILE).withText(yaml).inRulesDir(rules)),
                        1)
                .log()
                .stream()
                .map(LogEntry::text)
                .filter(text -> text.matches("[A-Z]\\w+"))
                .toList();
    }
}
