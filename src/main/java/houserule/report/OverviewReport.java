package houserule.report;

import houserule.input.WordList;
import houserule.lab.finding.FightOdds;
import houserule.lab.finding.Overview;
import houserule.lab.finding.ScenarioOdds;
import houserule.lab.finding.Verdict;
import houserule.lab.finding.Verdict.Danger;
import houserule.lab.finding.XpBudget;
import houserule.lab.play.FailedRun;
import houserule.lab.play.Notices;
import houserule.lab.stats.Metric;
import houserule.report.chart.BarChart;
import houserule.report.chart.Chart;
import houserule.report.chart.SeriesStyle;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** The report of several scenarios: a row for each. */
final class OverviewReport {
    private static final List<String> HEADERS =
            List.of("", "Verdict", "XP budget", "Win", "Wipe", "Death", "Drop to 0", "Rounds");
    private static final List<Danger> WORST_FIRST = List.of(
            Danger.OVERWHELMING,
            Danger.DEADLY,
            Danger.HARD,
            Danger.MEDIUM,
            Danger.EASY,
            Danger.TRIVIAL,
            Danger.STALEMATE);
    private static final int MOST_NAMED = 3;
    private static final double NEARLY_ALWAYS = 0.95;
    private static final int MOST_CHARTED = 40;

    private final Overview overview;

    /** The folder that all of the files lie in, which the rows leave out. */
    private final Path folder;

    private OverviewReport(Overview overview) {
        this.overview = overview;
        folder = commonFolder(overview.rows().stream().map(Overview.Row::file).toList());
    }

    static Report of(Overview overview, ReplayCommands replay) {
        return new OverviewReport(overview).report(replay);
    }

    private static Path commonFolder(List<Path> files) {
        for (Path folder = files.get(0).getParent(); folder != null; folder = folder.getParent()) {
            Path candidate = folder;
            if (files.stream().allMatch(file -> file.startsWith(candidate))) {
                return folder;
            }
        }
        return Path.of("");
    }

    private String label(Path file) {
        return folder.toString().isEmpty()
                ? file.toString()
                : file.subpath(folder.getNameCount(), file.getNameCount()).toString();
    }

    private String label(ScenarioOdds odds) {
        return label(odds.subject().request().file());
    }

    private Report report(ReplayCommands replay) {
        List<ScenarioOdds> played = overview.played();
        ReportBuilder draft = new ReportBuilder()
                .add(headline())
                .charts(charts(played))
                .table(
                        "Each scenario",
                        new Block.DataTable(
                                3,
                                HEADERS,
                                overview.rows().stream().map(this::row).toList()))
                .list(
                        "Faulty, and not played",
                        overview.faulty().stream()
                                .flatMap(row -> problems(row, replay))
                                .toList())
                .list("Why fights are lost", byScenario(OverviewReport::chiefReason))
                .list("Not simulated", byScenario(OverviewReport::gaps))
                .list("Notes", byScenario(OverviewReport::notes));
        worst().forEach(odds -> draft.add(new Block.Commands(Map.of("The full odds of one", replay.sim(odds)))));
        String title = Formatting.count(overview.rows().size(), "scenario")
                + (folder.toString().isEmpty() ? "" : " in " + folder);
        return draft.finish(title, facts(played), overview.partial());
    }

    private List<String> facts(List<ScenarioOdds> played) {
        List<Long> runs =
                played.stream().map(ScenarioOdds::runs).distinct().sorted().toList();
        String each = runs.isEmpty()
                ? "No runs"
                : (runs.size() == 1 ? "" : Formatting.number((double) runs.get(0)) + " to ")
                        + Notices.runs(runs.get(runs.size() - 1)) + " of each";
        List<String> facts = new ArrayList<>(List.of(each + ", seed " + overview.seed()));
        Map<String, List<String>> byRules = new LinkedHashMap<>();
        played.forEach(odds -> byRules.computeIfAbsent(Formatting.rules(odds.scenario()), absent -> new ArrayList<>())
                .add(label(odds)));
        String usual = byRules.entrySet().stream()
                .max(Comparator.comparingInt(entry -> entry.getValue().size()))
                .map(Map.Entry::getKey)
                .orElse(null);
        if (usual != null) {
            int others = played.size() - byRules.getOrDefault(usual, List.of()).size();
            facts.add("House rules: " + usual + (others == 0 ? "" : "; others in " + others + " of the scenarios"));
            List<String> sets = played.get(0).subject().request().sets();
            if (!sets.isEmpty()) {
                facts.add("Set: " + String.join(", ", sets));
            }
        }
        return facts;
    }

    private Block headline() {
        List<String> verdicts = overview.played().stream()
                .sorted(Comparator.comparingInt(
                        odds -> WORST_FIRST.indexOf(Verdict.of(odds).danger())))
                .map(VerdictWords::word)
                .toList();
        List<String> counts = new ArrayList<>(verdicts.stream()
                .distinct()
                .map(word -> Collections.frequency(verdicts, word) + " " + word)
                .toList());
        if (!overview.faulty().isEmpty()) {
            counts.add(overview.faulty().size() + " faulty");
        }
        String deadliest = worst().filter(
                        odds -> deaths(odds) > 0 && overview.played().size() > 1)
                .map(odds -> " The deadliest is " + label(odds) + ", with a death in "
                        + Formatting.percent(deaths(odds)) + " of runs.")
                .findFirst()
                .orElse("");
        return new Block.Headline("At a glance", WordList.and(counts) + "." + deadliest);
    }

    private Stream<ScenarioOdds> worst() {
        return overview.played().stream().max(Comparator.comparingDouble(OverviewReport::deaths)).stream();
    }

    private static double deaths(ScenarioOdds odds) {
        return odds.mean(Formatting.deathRate(odds));
    }

    private List<String> row(Overview.Row row) {
        ScenarioOdds odds = row.odds();
        if (odds == null) {
            return Stream.concat(
                            Stream.of(label(row.file()), "faulty"),
                            Collections.nCopies(HEADERS.size() - 2, "-").stream())
                    .toList();
        }
        List<Metric> shown = Formatting.figures(odds);
        return Stream.concat(
                        Stream.of(label(odds), VerdictWords.word(odds), budget(odds)),
                        Stream.of(
                                        Metric.WIN_RATE,
                                        Metric.WIPE_RATE,
                                        Formatting.deathRate(odds),
                                        Metric.ANY_KNOCKOUT_RATE,
                                        Metric.ROUNDS)
                                .map(figure ->
                                        shown.contains(figure) ? Formatting.value(figure, odds.mean(figure)) : "-"))
                .toList();
    }

    /** Of several fights, the one that the budget rates highest. */
    private static String budget(ScenarioOdds odds) {
        return odds.scenario().fights().stream()
                .flatMap(fight -> XpBudget.of(odds.scenario(), fight).stream())
                .max(Comparator.comparingLong(XpBudget::adjustedXp))
                .map(XpBudget::rating)
                .orElse("-");
    }

    private static Stream<String> problems(Overview.Row row, ReplayCommands replay) {
        FailedRun failure = row.failure();
        String again =
                failure == null ? "" : " To replay it: " + replay.run(failure.request(), failure.seed(), failure.run());
        String file = row.file().toString();
        return row.problems().stream().map(problem -> (problem.startsWith(file) ? "" : file + ": ") + problem + again);
    }

    /** What there is to say of each scenario, with the same words said once. */
    private List<String> byScenario(Function<ScenarioOdds, Optional<String>> words) {
        Map<String, List<String>> whose = new LinkedHashMap<>();
        overview.played()
                .forEach(odds -> words.apply(odds)
                        .ifPresent(text -> whose.computeIfAbsent(text, absent -> new ArrayList<>())
                                .add(label(odds))));
        return whose.entrySet().stream()
                .map(each -> firstOf(each.getValue(), MOST_NAMED, ", ") + ": " + each.getKey())
                .toList();
    }

    private static String firstOf(List<String> items, int most, String between) {
        return String.join(between, items.subList(0, Math.min(items.size(), most)))
                + (items.size() > most ? " (and " + (items.size() - most) + " more)" : "");
    }

    /** Only where losses are part of the verdict. */
    private static Optional<String> chiefReason(ScenarioOdds odds) {
        List<FightOdds> lost = odds.mean(Metric.WIN_RATE) > NEARLY_ALWAYS ? List.of() : LossWords.mostLost(odds);
        return lost.stream()
                .limit(1)
                .flatMap(fight -> fight.losses().reasons().stream()
                        .map(reason -> LossWords.sentence(reason)
                                + (odds.scenario().fights().size() == 1
                                        ? ""
                                        : " (Step " + fight.step().step() + ".)")))
                .findFirst();
    }

    private static Optional<String> gaps(ScenarioOdds odds) {
        return Optional.of(firstOf(odds.scenario().notSimulated(), MOST_NAMED, "; "))
                .filter(text -> !text.isEmpty());
    }

    /** In an adventure most rules are idle in most scenarios, which is no news. */
    private static Optional<String> notes(ScenarioOdds odds) {
        List<String> notes = odds.notes().stream()
                .filter(note -> !note.startsWith(Notices.NEVER_FIRED))
                .toList();
        return Optional.of(firstOf(notes, 1, "")).filter(text -> !text.isEmpty());
    }

    private List<Chart> charts(List<ScenarioOdds> played) {
        List<ScenarioOdds> charted = played.stream().limit(MOST_CHARTED).toList();
        String caption = "Share of runs, with 95% intervals"
                + (played.size() > MOST_CHARTED ? ", for the first " + MOST_CHARTED + "." : ".");
        List<BarChart.Bar> wins = charted.stream()
                .filter(odds -> !odds.scenario().fights().isEmpty())
                .map(odds -> bar(odds, Metric.WIN_RATE))
                .toList();
        List<BarChart.Bar> deaths = charted.stream()
                .map(odds -> bar(odds, Formatting.deathRate(odds)))
                .toList();
        List<Chart> charts = new ArrayList<>();
        if (!wins.isEmpty()) {
            charts.add(new BarChart("The party wins", caption, 1, wins));
        }
        if (!deaths.isEmpty()) {
            charts.add(new BarChart("Someone dies", caption, 1, deaths));
        }
        return charts;
    }

    private BarChart.Bar bar(ScenarioOdds odds, Metric rate) {
        return new BarChart.Bar(label(odds), odds.get(rate), Formatting.percent(odds.mean(rate)), SeriesStyle.FIRST);
    }
}
