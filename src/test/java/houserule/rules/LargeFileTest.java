package houserule.rules;

import static org.assertj.core.api.Assertions.assertThat;

import houserule.game.api.event.TurnStarted;
import java.nio.file.Path;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LargeFileTest {
    @TempDir
    Path folder;

    private static String times(int count, IntFunction<String> text) {
        return IntStream.range(0, count).mapToObj(text).collect(Collectors.joining());
    }

    @Test
    void threeHundredRulesInOneFileFireInOrder() {
        Table table = new Table(folder)
                .house(times(300, i -> """
                        rule "Rule %d" when TurnStarted( $c : creature, creature.level > 2, creature.hp > 0 )
                        then game.note(tag($c, %<d)); end
                        """.formatted(i))
                        + "function String tag(Creature c, int n) { return c.name() + n; }")
                .play();
        assertThat(table.notes(new TurnStarted(table.ada)))
                .isEqualTo(IntStream.range(0, 300).mapToObj(i -> "Ada" + i).toList());
        assertThat(table.notes(new TurnStarted(table.bram))).isEmpty();
    }

    @Test
    void aFewRulesMayHaveHundredsOfTestsBetweenThem() {
        String tests = times(30, i -> ", creature.hp != " + (100 + i));
        Table table = new Table(folder)
                .house(times(
                        20,
                        i -> "rule r" + i + " when TurnStarted( creature.level > 2" + tests
                                + " ) then game.note(\"hit\"); end\n"))
                .play();
        assertThat(table.notes(new TurnStarted(table.ada))).hasSize(20);
    }

    @Test
    void oneFunctionThatIsTooLongForJavaIsNamed() {
        Table table = new Table(folder)
                .house("\nfunction int f(int n) { " + "n=n*300+n*n+700;".repeat(6000) + " return n; }");
        assertThat(table.mistakes())
                .containsExactly("2: this is too long to compile. Split it into smaller rules or functions.");
    }

    @Test
    void aMistakeFarDownHasItsLine() {
        Table table = new Table(folder)
                .house(times(60, i -> "rule r" + i + " when RunStarted() then end\n")
                        + "rule last when RunStarted() then nothing(); end");
        List<String> mistakes = table.mistakes();
        assertThat(mistakes)
                .singleElement()
                .asString()
                .startsWith("61: ")
                .contains("nothing")
                .doesNotContain("Drl");
    }
}
