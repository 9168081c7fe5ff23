package houserule.report;

import houserule.lab.finding.ScenarioOdds;
import houserule.lab.play.LoadedScenario;
import houserule.lab.play.Notices;
import houserule.report.chart.Chart;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** A report in the making. Parts with nothing in them are left out, with their headings. */
final class ReportBuilder {
    private final List<Block> blocks = new ArrayList<>();

    ReportBuilder add(Block block) {
        blocks.add(block);
        return this;
    }

    ReportBuilder say(String text) {
        return text.isEmpty() ? this : add(new Block.Paragraph(text));
    }

    ReportBuilder table(String heading, Block.DataTable grid) {
        return grid.rows().isEmpty() ? this : add(new Block.Heading(heading)).add(grid);
    }

    ReportBuilder list(String heading, Collection<String> items) {
        return items.isEmpty() ? this : add(new Block.Heading(heading)).add(new Block.Bullets(List.copyOf(items)));
    }

    ReportBuilder charts(List<Chart> charts) {
        return charts.isEmpty() ? this : add(new Block.Charts(charts));
    }

    /** What could mislead in some results. A note that only some of them have says which. */
    ReportBuilder cautions(Map<String, ScenarioOdds> results) {
        Map<String, List<String>> notes = new LinkedHashMap<>();
        Map<String, String> firstWording = new HashMap<>();
        results.forEach((label, odds) -> odds.notes().forEach(note -> {
            String bare = Notices.withoutCount(note);
            notes.computeIfAbsent(bare, absent -> new ArrayList<>()).add(label);
            firstWording.merge(bare, note, (first, next) -> first.equals(next) ? first : bare);
        }));
        return list("Not simulated", notSimulated(results.values()))
                .list(
                        "Notes",
                        notes.entrySet().stream()
                                .map(note -> whose(note.getValue(), results.size()) + firstWording.get(note.getKey()))
                                .toList());
    }

    private static String whose(List<String> labels, int all) {
        return labels.size() == all
                ? ""
                : labels.get(0) + (labels.size() > 1 ? " and " + (labels.size() - 1) + " more" : "") + ": ";
    }

    static List<String> notSimulated(Collection<ScenarioOdds> results) {
        return results.stream()
                .flatMap(odds -> odds.scenario().notSimulated().stream())
                .distinct()
                .toList();
    }

    /** The commands that replay a batch's notable runs, and on a page the typical one. */
    ReportBuilder replays(String heading, ScenarioOdds odds, ReplayCommands replay) {
        Map<String, String> lines = new LinkedHashMap<>();
        BiConsumer<String, @Nullable Long> offer = (what, run) -> {
            if (run != null) {
                lines.put(what, replay.run(odds.subject().request(), odds.seed(), run));
            }
        };
        offer.accept("A typical run", odds.notable().typical());
        offer.accept("The closest win", odds.notable().closestWin());
        offer.accept("The worst loss", odds.notable().worstLoss());
        return add(new Block.Heading(heading))
                .add(new Block.Commands(lines))
                .add(new Block.Sample(
                        odds.subject(), odds.seed(), odds.notable().typical()));
    }

    Report finish(String title, String played, LoadedScenario subject, boolean partial) {
        List<String> facts = new ArrayList<>(List.of(played, "House rules: " + Formatting.rules(subject.scenario())));
        if (!subject.scenario().edition().isUsual()) {
            facts.add("Edition: " + subject.scenario().edition());
        }
        if (!subject.request().sets().isEmpty()) {
            facts.add("Set: " + String.join(", ", subject.request().sets()));
        }
        return finish(title, facts, partial);
    }

    Report finish(String title, List<String> facts, boolean partial) {
        return new Report(title, facts, partial, List.copyOf(blocks));
    }
}
