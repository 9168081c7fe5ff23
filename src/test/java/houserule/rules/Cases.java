package houserule.rules;

import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.assertj.core.api.SoftAssertions;

/** A rule file made of a table of cases, each a line of DRL and, after {@code =>}, a part of what is said about it. */
final class Cases {
    private Cases() {}

    /** Puts each case into a template of one line, and checks that its line and no other gets its message. */
    static void check(Table table, String template, String cases, String rest, Function<Table, List<String>> findings) {
        List<String[]> rows = cases.lines().map(line -> line.split(" => ", -1)).toList();
        String file = IntStream.range(0, rows.size())
                .mapToObj(i -> template.replace("#", "r" + i).replace("%s", rows.get(i)[0]) + "\n")
                .collect(Collectors.joining());
        List<String> found = findings.apply(table.house(file + rest));
        SoftAssertions.assertSoftly(softly -> {
            for (int i = 0; i < rows.size(); i++) {
                String start = (i + 1) + ": ";
                String said =
                        found.stream().filter(each -> each.startsWith(start)).collect(Collectors.joining("\n"));
                softly.assertThat(said)
                        .as(rows.get(i)[0])
                        .contains(rows.get(i)[1])
                        .doesNotContain("Drl", "drl.f", "houserule.");
            }
            softly.assertThat(found).hasSameSizeAs(rows);
        });
    }
}
