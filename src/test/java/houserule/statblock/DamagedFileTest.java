package houserule.statblock;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertTimeoutPreemptively;

import houserule.input.BadInput;
import houserule.input.Node;
import houserule.input.YamlText;
import houserule.statblock.format.JsonTrees;
import java.time.Duration;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;

/** Whatever has happened to a file, it gives creatures that load again, or a message. */
class DamagedFileTest {
    /** Far above what any read takes: it is there to turn a hang into a failure. */
    private static final Duration HANG = Duration.ofSeconds(60);

    private static final List<String> TEXTS = Stream.concat(
                    Samples.STALKERS.stream(),
                    Stream.of(
                            "stalker.yaml",
                            "oda-beyond.json",
                            "warden.monster",
                            "warden-initiative.json",
                            "warden-critterdb.json",
                            "warden-fightclub.xml",
                            "tam-foundry.json"))
            .map(Samples::text)
            .toList();
    private static final Pattern VALUE = Pattern.compile("\"[^\"]*\"(?!:)|(?<= )\\d+(?=[,}\\n])");
    private static final List<String> ODD_VALUES =
            List.of("null", "[]", "{}", "\"\"", "-1", "0", "99999999999", "true", "\"$1 \\\\ (\"", "[[1]]", "\"0d0\"");

    @Provide
    Arbitrary<Integer> files() {
        return Arbitraries.integers().between(0, TEXTS.size() - 1);
    }

    @Property(tries = 150, seed = "1")
    void cutOff(@ForAll("files") int file, @ForAll long luck) {
        String text = TEXTS.get(file);
        int at = new Random(luck).nextInt(text.length());
        survives(text.substring(0, at));
        survives(text.substring(at));
    }

    @Property(tries = 250, seed = "2")
    void scrambled(
            @ForAll("files") int file,
            @ForAll long luck,
            @ForAll @IntRange(min = 1, max = 30) int swaps,
            @ForAll @IntRange(max = 2) int grain) {
        List<String> pieces = Arrays.asList(
                TEXTS.get(file).split(List.of("(?<=\n)", "(?<= )", "").get(grain), -1));
        Random random = new Random(luck);
        for (int i = 0; i < swaps; i++) {
            Collections.swap(pieces, random.nextInt(pieces.size()), random.nextInt(pieces.size()));
        }
        survives(String.join("", pieces));
    }

    @Property(tries = 250, seed = "3")
    void withValuesOfTheWrongKind(@ForAll("files") int file, @ForAll long luck) {
        Random random = new Random(luck);
        survives(VALUE.matcher(TEXTS.get(file))
                .replaceAll(value -> Matcher.quoteReplacement(
                        random.nextInt(25) > 0 ? value.group() : ODD_VALUES.get(random.nextInt(ODD_VALUES.size())))));
    }

    @Property(tries = 25, seed = "4")
    void withAPieceRepeatedThousandsOfTimes(
            @ForAll("files") int file, @ForAll long luck, @ForAll boolean pastTheLimits) {
        String text = TEXTS.get(file);
        Random random = new Random(luck);
        int at = random.nextInt(text.length() - 12);
        String piece = text.substring(at, at + 1 + random.nextInt(11));
        survives(text.substring(0, at)
                + piece.repeat((pastTheLimits ? 50_000 : 1500) / piece.length())
                + text.substring(at));
    }

    private static void survives(String text) {
        assertTimeoutPreemptively(HANG, () -> {
            List<Node.Fields> creatures;
            try {
                creatures = StatBlocks.read(text, "damaged", Samples.KNOWN);
            } catch (BadInput e) {
                assertThat(e.getMessage()).startsWith("damaged");
                return;
            }
            for (Node.Fields creature : creatures) {
                assertThat(Samples.one(YamlText.of(creature))).isEqualTo(JsonTrees.of(creature));
            }
        });
    }
}
