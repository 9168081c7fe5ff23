package houserule.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class TextMergeTest {
    private static final String BASE = "name: Duel\nparty: [{name: Ada, ac: 15, hp: 24}]\nmap: none\n";

    private static String side(List<TextMerge.Stretch> stretches, Function<TextMerge.Stretch, String> side) {
        return stretches.stream().map(side).collect(Collectors.joining());
    }

    @Test
    void changesToNeighbouringLinesOrToOneLinesEntriesAreBothKept() {
        List<TextMerge.Stretch> merged = TextMerge.merge(
                BASE,
                BASE.replace("Duel", "Brawl").replace("24", "30"),
                BASE.replace("15", "18").replace("\n", "\r\n"));
        assertThat(merged).noneMatch(TextMerge.Stretch::clashes);
        assertThat(side(merged, TextMerge.Stretch::mine))
                .isEqualTo("name: Brawl\r\nparty: [{name: Ada, ac: 18, hp: 30}]\r\nmap: none\r\n");
    }

    @Test
    void aClashIsItsLineAndEitherChoiceKeepsAllOtherChanges() {
        List<TextMerge.Stretch> merged = TextMerge.merge(
                BASE,
                BASE.replace("Duel", "Brawl").replace("15", "16"),
                BASE.replace("15", "18").replace("24", "30") + "# Later\n");
        assertThat(merged)
                .filteredOn(TextMerge.Stretch::clashes)
                .containsExactly(new TextMerge.Stretch(
                        "party: [{name: Ada, ac: 16, hp: 30}]\n", "party: [{name: Ada, ac: 18, hp: 30}]\n"));
        assertThat(side(merged, TextMerge.Stretch::theirs))
                .isEqualTo("name: Brawl\nparty: [{name: Ada, ac: 18, hp: 30}]\nmap: none\n# Later\n");
    }

    @Test
    void removingWhatTheOtherChangedIsAClash() {
        assertThat(TextMerge.merge(BASE, "name: Duel\nmap: none\n", BASE.replace("15", "18")))
                .anyMatch(TextMerge.Stretch::clashes);
    }
}
