package houserule.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import houserule.bench.RatingCheck;
import houserule.lab.finding.MeasuredRating.Peer;
import houserule.lab.rating.SrdCosts;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RateTest {
    @TempDir
    Path folder;

    /** If this fails after a change to tactics or heroes, the table is out of date: run bench/ratings measure. */
    @Test
    void aHomebrewIsRatedByWhatItDoesAndNotByWhatItClaims() throws IOException {
        Path file = Files.writeString(folder.resolve("brutes.yaml"), """
                - {name: <i>Meek, monster: ogre, cr: 1/4}
                - {name: Boastful, monster: goblin, cr: 9}
                """);
        Path page = folder.resolve("meek.html");
        JsonNode meek = Call.of("rate", file, "--pick", "<i>Meek", "--seed", 1, "--runs", 30, "--json", "--html", page)
                .json();
        assertThat(meek.get("cr").asDouble()).isBetween(1.0, 3.0);
        assertThat(meek.get("written_cr").asDouble()).isEqualTo(0.25);
        assertThat(page)
                .content()
                .contains("&lt;i&gt;Meek", "which looks too low")
                .doesNotContain("<i>");
        assertThat(Call.of("rate", file, "--pick", "Boastful", "--seed", 1, "--runs", 30)
                        .out()
                        .replaceAll("\\s+", " "))
                .containsPattern("Challenge rating 1/[248]\\.")
                .contains("says 9, which looks too high");
    }

    @Test
    void aMonsterOfTheSrdIsNotRatedByItself() throws IOException {
        JsonNode wolf = Call.of("rate", "dire", "wolf", "--seed", 1, "--runs", 10, "--json")
                .json();
        assertThat(wolf.get("peers").findValuesAsText("name")).hasSize(13).doesNotContain("Dire Wolf");
    }

    @Test
    void mistakesNameNoScenarioThatTheUserNeverWrote() {
        assertThat(Call.of("rate", "gobln").err())
                .startsWith("rate: unknown monster \"gobln\"")
                .contains("Goblin");
        assertThat(Call.of("rate", folder.resolve("gone.md")).err())
                .contains("there is no file")
                .doesNotContain("standard party");
        assertThat(Call.of("rate", folder).err()).contains("this is a folder");
        assertThat(Call.of("rate", "ogre", "--pick", "Ogre").err()).contains("there is no file ogre");
    }

    @Test
    void theRatingIsTheMiddleOneOfTheNearestAndTheEndsAreNotPulledIn() {
        SrdCosts costs = SrdCosts.parse(IntStream.rangeClosed(1, 30)
                .mapToObj(i -> "Monster " + i + "\t" + (i == 15 ? 30 : i) + "\t" + i + "\n")
                .collect(Collectors.joining()));
        assertThat(costs.rating(15)).isEqualTo(16);
        assertThat(costs.rating(0)).isEqualTo(1);
        assertThat(costs.rating(99)).isEqualTo(30);
    }

    @Test
    void theTableHasEveryMonsterAndTheManualGivesItsFigure() throws IOException {
        SrdCosts costs = SrdCosts.shipped();
        assertThat(costs.monsters())
                .extracting(Peer::name)
                .containsExactlyInAnyOrderElementsOf(RatingCheck.srdMonsters());
        double share = RatingCheck.within(1, RatingCheck.leaveOneOut(costs));
        assertThat(share).isGreaterThan(0.7);
        assertThat(Files.readString(Path.of("README.md")))
                .contains(String.format(Locale.ROOT, "within one step for %.0f%%", 100 * share));
        assertThat(Files.readString(Path.of("docs/balance-lab.md")))
                .containsPattern(String.format(
                        Locale.ROOT,
                        "\\| All \\| %d \\| \\d+%% \\| %.0f%% \\|",
                        costs.monsters().size(),
                        100 * share));
    }
}
