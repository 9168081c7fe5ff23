package houserule.web;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import houserule.campaign.ScenarioFiles;
import houserule.game.log.Log;
import houserule.game.log.LogEntry;
import houserule.input.Shipped;
import houserule.lab.Progress;
import houserule.lab.finding.RuleImpact;
import houserule.lab.finding.ScenarioOdds;
import houserule.lab.question.BatchPlan;
import houserule.lab.stats.Metric;
import houserule.report.Block;
import houserule.report.Formatting;
import houserule.report.Html;
import houserule.report.ReplayCommands;
import houserule.report.Report;
import houserule.rules.RuleFolder;
import houserule.session.Run;
import houserule.web.builder.Drafts;
import houserule.web.builder.RuleDraft;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CallsTest {
    private static final int RUNS = 200;

    @TempDir
    Path home;

    private Den den;

    @BeforeEach
    void open() throws IOException {
        den = Den.furnished(home.resolve("campaign"));
    }

    @AfterEach
    void close() {
        den.close();
    }

    private double winRate(Map<String, String> unsaved) throws Exception {
        return den.call("ask", Den.sim(unsaved, RUNS))
                .at("/tiles/0/estimate/mean")
                .doubleValue();
    }

    @Test
    void aRuleFileThatIsNeverReadIsNamedAsSoonAsItIsThere() throws Exception {
        String before = den.call("campaign", Map.of()).get("stamp").asText();
        den.write("rules/house/luck.drl.txt", "");
        JsonNode contents = den.call("campaign", Map.of());
        assertThat(contents.at("/unread/0/file").asText()).isEqualTo("rules/house/luck.drl.txt");
        assertThat(contents.get("stamp").asText()).isNotEqualTo(before);
    }

    @Test
    void theReportIsThatOfTheCommandLine() throws Exception {
        String whole = Html.fragment(Report.of(den.odds(Den.DUEL, RUNS), new ReplayCommands("houserule")), false);
        assertThat(den.call("ask", Den.sim(Map.of(), RUNS)).get("html").asText())
                .isEqualTo(whole.substring(0, whole.indexOf("<h2>Replay")) + "</article>");
    }

    @Test
    void unsavedTextOfAnyFileGivesTheOddsThatItGivesOnceSaved() throws Exception {
        String party = "party: [{name: Ada, hp: 20, attacks: [{name: Sword, to_hit: 5, damage: 1d8 slashing}]}]";
        String brute = "- {name: Brute, hp: 30, attacks: [{name: Club, to_hit: 4, damage: 1d8 bludgeoning}]}";
        den.write(Den.DUEL, "party: {file: ../parties/us.yaml}\nenemies: [brute]");
        den.write("parties/us.yaml", party);
        den.write("scenarios/monsters/ours.yaml", brute);
        for (List<String> edit : List.of(
                List.of("parties/us.yaml", party.replace("20", "10")),
                List.of("scenarios/monsters/ours.yaml", brute.replace("30", "20")),
                List.of(Den.KEEN, Den.KEEN_TEXT.replace("= 2", "= 9")))) {
            double before = winRate(Map.of());
            double edited = winRate(Map.of(edit.get(0), edit.get(1)));
            den.write(edit.get(0), edit.get(1));
            assertThat(edited)
                    .isNotEqualTo(before)
                    .isEqualTo(den.odds(Den.DUEL, RUNS).mean(Metric.WIN_RATE));
        }
    }

    @Test
    @Timeout(120)
    void aBatchFillsInUntilANewerOneCancelsIt() throws Exception {
        Iterator<String> older =
                den.post("ask", Den.sim(Map.of(), BatchPlan.MOST_RUNS)).body().iterator();
        JsonNode first = Den.JSON.readTree(older.next());
        JsonNode second = Den.JSON.readTree(older.next());
        assertThat(second.at("/batch/runs").asLong())
                .isGreaterThan(first.at("/batch/runs").asLong());

        assertThat(den.call("ask", Den.sim(Map.of(), RUNS)).get("partial").asBoolean())
                .isFalse();
        older.forEachRemaining(line -> assertThat(line).startsWith("{\"partial\":true"));
    }

    @Test
    void theRunsThatAFigureLeadsToAreThoseThatItCounts() throws Exception {
        int runs = 30;
        int found = 0;
        for (JsonNode run = wipeFrom(1, runs);
                run.has("run");
                run = wipeFrom(run.get("run").asLong() + 1, runs)) {
            found++;
        }
        assertThat(found)
                .isPositive()
                .isEqualTo(Math.round(runs * den.odds(Den.DUEL, runs).mean(Metric.WIPE_RATE)));
    }

    private JsonNode wipeFrom(long first, long last) throws Exception {
        return den.call(
                "run",
                new RunSearch(
                        new EditorState(Den.DUEL, Map.of()),
                        List.of(),
                        1,
                        first,
                        last,
                        RunSearch.Sign.FIGURE,
                        "wipe_rate"));
    }

    @Test
    void aPlaybackTellsTheRunsOwnLogAndShowsItsZones() throws Exception {
        den.write(Den.DUEL, """
                party: [{name: Elin, level: 5, hp: 40, spells: [spirit guardians], slots: {3: 1}}]
                enemies: [{name: Brute, size: large, hp: 30}]
                positions: {Elin: [0, 0], Brute: [2, 0]}
                max_rounds: 3
                turns: [{round: 1, who: Elin, cast: spirit guardians}]
                """);
        JsonNode frames = den.call(
                        "run",
                        new RunSearch(new EditorState(Den.DUEL, Map.of()), List.of(), 1, 3, 3, RunSearch.Sign.ANY, ""))
                .get("frames");
        Run unwatched = den.odds(Den.DUEL, 1).subject().play(1, 3, Log.Telling.STORY, entry -> {});
        assertThat(frames)
                .map(frame -> frame.get("text").asText())
                .isEqualTo(unwatched.log().stream().map(LogEntry::text).toList());
        assertThat(frames.findValues("size")).map(JsonNode::asInt).contains(1, 2);
        assertThat(frames.findValues("squares").get(0).toString())
                .contains("{\"x\":3,\"y\":0}")
                .doesNotContain("{\"x\":4,\"y\":0}");
    }

    @Test
    void aRuleThatIsOutOfPlayStillHasItsMistakesMarked() throws Exception {
        EditorState desk = new EditorState(
                Den.DUEL,
                Map.of(
                        Den.DUEL,
                        Den.DUEL_TEXT + "rules: []",
                        Den.KEEN,
                        Den.KEEN_TEXT.replace("attacker.pc", "atacker.pc")));
        JsonNode controls = den.call("controls", new Controls.Asked(desk, Den.KEEN));
        assertThat(controls.at("/rules/0/on").asBoolean(true)).isFalse();
        assertThat(controls.at("/mistakes/0/line").asInt()).isEqualTo(7);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            scenarios/other.yaml | party: [{name: Bo, hp: 5}]\\nenemies: [goblim]                   | goblim
            parties/us.yaml      | party:\\n  - {name: Bo, hp: 5, atacks: []}                       | atacks
            monsters/ours.yaml   | - {name: Imp King, hp: 5}\\n- {name: Imp Page, hp: 5, sise: big} | sise
            spells/ours.yaml     | # Ours\\n- {name: Zap, level: 1, damag: 1d6 fire}                | damag
            rules/house/off.drl  | rule "A" when Hit( $c : target )\\nthen $c.gain("pronee"); end   | pronee
            """)
    void aTypoInAFileThatIsNotPlayedIsMarkedOnItsLine(String file, String text, String typo) throws Exception {
        den.write(Den.DUEL, Den.DUEL_TEXT + "rules: []");
        den.write(file, "");
        EditorState desk = new EditorState(Den.DUEL, Map.of(file, text.replace("\\n", "\n")));
        JsonNode marked = den.call("controls", new Controls.Asked(desk, file)).at("/mistakes/0");
        assertThat(marked.path("file").asText() + ":" + marked.path("line")).isEqualTo(file + ":2");
        assertThat(marked.get("message").asText()).contains(typo);
    }

    @Test
    void aRuleWithNoFileIsTriedAsItWouldPlayOnceSaved() throws Exception {
        RuleDraft.Written built = Drafts.draft("Sharp", "{when: hit, only_if: critical, then: {extra: {extra: 30}}}")
                .write();
        den.write(Den.DUEL, Den.DUEL_TEXT + "rules: [keen]");
        EditorState desk = new EditorState(Den.DUEL, Map.of(built.file(), built.text()), built.rule());
        JsonNode win = den.call(
                        "ask", new LabRequest("builder", 1, desk, LabRequest.Kind.TRIAL, 1, RUNS, List.of(), ""))
                .at("/trial/rows/0");
        JsonNode seen = den.call("sighting", new RuleSighting.Asked(desk, 1, RUNS));
        assertThat(den.root.resolve(built.file())).doesNotExist();
        assertThat(win.get("without").asText())
                .isEqualTo(Formatting.percent(den.odds(Den.DUEL, RUNS).mean(Metric.WIN_RATE)));

        den.write(built.file(), built.text());
        den.write(Den.DUEL, Den.DUEL_TEXT + "rules: [keen, sharp]");
        ScenarioOdds saved = den.odds(Den.DUEL, RUNS);
        assertThat(win.get("with").asText())
                .isEqualTo(Formatting.percent(saved.mean(Metric.WIN_RATE)))
                .isNotEqualTo(win.get("without").asText());
        List<LogEntry> log = saved.subject()
                .play(1, seen.get("run").asLong(), Log.Telling.STORY, entry -> {})
                .log();
        assertThat(seen.at("/with/0").asText())
                .isEqualTo(log.get(seen.get("line").asInt()).text())
                .isNotEqualTo(seen.at("/without/0").asText());
        assertThat(seen.get("before").toString()).contains("critical");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            FIGURE    | win_rate          | after \\d+ round
            FIGURE    | wipe_rate         | after \\d+ round
            FIGURE    | any_death_rate    | ^Ada dies
            FIGURE    | any_knockout_rate | ^Ada is unconscious
            DEATH     | Brute 2           | ^Brute 2 dies
            CONDITION | bloodied          | ^Ada is bloodied
            RULE      | keen              | hit deals more
            """)
    void aRunOpensAtWhatWasSought(RunSearch.Sign sign, String name, String line) throws Exception {
        JsonNode run =
                den.call("run", new RunSearch(new EditorState(Den.DUEL, Map.of()), List.of(), 1, 1, RUNS, sign, name));
        assertThat(run.at("/frames/" + run.get("opening") + "/text").asText()).containsPattern(line);
    }

    @Test
    void aTrialSaysWhatInTheRuleCameToNothing() throws Exception {
        RuleDraft.Written built = Drafts.draft("Thirst", "{when: turn, then: {spend of creature: {item: widgets}}}")
                .write();
        EditorState desk = new EditorState(Den.DUEL, Map.of(built.file(), built.text()), built.rule());
        assertThat(den.call("ask", new LabRequest("builder", 1, desk, LabRequest.Kind.TRIAL, 1, 20, List.of(), ""))
                        .at("/trial/notes")
                        .toString())
                .contains("widgets", "no effect from spend")
                .doesNotContain(".drl");
    }

    @Test
    void aSweepOfACountPassesOverThePlacesOfThoseWhoAreNotThere() throws Exception {
        LabRequest sweep = new LabRequest(
                "sweep",
                1,
                new EditorState(Den.DUEL, Map.of()),
                LabRequest.Kind.SWEEP,
                1,
                10,
                List.of("Brute.count=1..3"),
                "");
        assertThat(den.call("ask", sweep).path("html").asText()).contains("3 points", "<svg");
    }

    @Test
    void whatIsUnfinishedDrawsNoConclusion() throws Exception {
        den.write(Den.DUEL, Den.DUEL_TEXT + "rules: [keen, flanking]");
        for (LabRequest.Kind kind : List.of(LabRequest.Kind.SWEEP, LabRequest.Kind.IMPACT)) {
            EditorState desk = new EditorState(Den.DUEL, Map.of());
            try (Stream<String> lines = den.post(
                            "ask",
                            new LabRequest(
                                    kind.name(), 1, desk, kind, 1, BatchPlan.MOST_RUNS, List.of("Brute.hp=5,9"), ""))
                    .body()) {
                assertThat(lines.findFirst().orElseThrow())
                        .contains("Unfinished")
                        .doesNotContain("Flat", "Largest effect", "Much the same", "No change in any run");
            }
            den.call("ask", new LabRequest(kind.name(), 2, desk, LabRequest.Kind.SIM, 1, 1, List.of(), ""));
        }
    }

    @Test
    void impactRanksEvenTheRulesWhoseEffectMayBeLuck() throws Exception {
        den.write(Den.DUEL, Den.DUEL_TEXT + "rules: [gritty-rests, criticals-on-19, keen, brutal-criticals]");
        RuleImpact impact = (RuleImpact)
                new LabRequest("", 1, new EditorState(Den.DUEL, Map.of()), LabRequest.Kind.IMPACT, 1, 60, List.of(), "")
                        .ask(new CampaignFolder(den.root), Progress.UNWATCHED);
        List<Double> unclear = Report.of(impact, new ReplayCommands("houserule")).blocks().stream()
                .flatMap(block -> block instanceof Block.DataTable table ? table.rows().stream() : Stream.empty())
                .map(row -> impact.rules().get(row.get(0)))
                .filter(rule -> rule != null && rule.get(Metric.WIN_RATE).holds(0))
                .map(rule -> Stream.of(Metric.WIN_RATE, Metric.ANY_DEATH_RATE, Metric.ANY_KNOCKOUT_RATE)
                        .mapToDouble(rate -> Math.abs(rule.get(rate).mean()))
                        .sum())
                .toList();
        assertThat(unclear).hasSizeGreaterThan(2).isSortedAccordingTo(Comparator.reverseOrder());
        assertThat(unclear.get(0)).isPositive();
    }

    @Test
    void aRenamingFollowsTheNameAndNothingThatIsOnlySpelledLikeIt() throws Exception {
        String session = """
                party: {file: ../parties/us.yaml}
                steps:
                  - gain: {who: [Ogre, Bo], condition: prone}   # Ogre trips
                  - fight: {name: Ogre, enemies: [{monster: ogre, name: Big, tactics: {focus: ogre}}], positions: {"Ogre": [0, 0]}}
                    rolls: {Ogre.attack: 5}
                  - expect: {Ogre: {conditions: [prone]}}
                """;
        den.write("parties/us.yaml", "party: [{name: Ogre, hp: 9}, {name: Bo, hp: 9}]");
        den.write("scenarios/session.yaml", session);
        den.write("scenarios/strangers.yaml", "party: [{name: Ogre, hp: 9}]\nsteps: [{heal: {who: Ogre, amount: 1}}]");
        Mentions of = new Mentions(new EditorState(Den.DUEL, Map.of()), "parties/us.yaml", "Ogre");
        JsonNode renamed = den.call("rename", new Mentions.Renaming(of, "No, Sir", List.of()));
        assertThat(renamed).hasSize(1);
        assertThat(renamed.get("scenarios/session.yaml").asText())
                .isEqualTo(session.replace("[Ogre,", "['No, Sir',")
                        .replace("focus: ogre", "focus: 'No, Sir'")
                        .replace("\"Ogre\"", "'No, Sir'")
                        .replace("Ogre.attack", "'No, Sir.attack'")
                        .replace("{Ogre:", "{'No, Sir':"));
    }

    @Test
    void theManualsLinksStayInsideIt() throws Exception {
        JsonNode page = den.call("manual", new ManualPages.Asked("workbench"));
        assertThat(page.get("contents")).hasSameSizeAs(ScenarioFiles.under(Path.of("docs"), "md"));
        assertThat(page.get("html").asText())
                .contains("data-page=\"import\"", "src=\"manual/images/workbench.png\"", "<table>");
        assertThat(den.call("manual", new ManualPages.Asked("rule-files"))
                        .get("html")
                        .asText())
                .contains("Drools</a>")
                .doesNotContain("href=\"http");
        assertThat(den.call("search", new ManualPages.Sought("died"))
                        .at("/0/anchor")
                        .asText())
                .isEqualTo("died");
    }

    @Test
    void aFirstRuleOfOnesOwnLeavesTheShippedOnesInPlay() throws Exception {
        // The serve command names the folder by a relative path.
        try (Den empty = new Den(Path.of("").toAbsolutePath().relativize(home.resolve("empty")))) {
            List<String> shipped = RuleFolder.open(Shipped.path("rules")).houseRules();
            String copy = "rules/house/" + shipped.get(0) + ".drl";
            empty.call("save", new Workbench.Save(copy, Den.KEEN_TEXT, ""));
            assertThat(empty.read(copy)).isEqualTo(Den.KEEN_TEXT);
            assertThat(RuleFolder.open(empty.root.resolve("rules")).houseRules())
                    .isEqualTo(shipped);

            JsonNode refused = empty.call("save", new Workbench.Save("rules/srd/conditions.drl", "", ""));
            assertThat(refused.at("/mistakes/0/message").asText()).contains("the program's own");
            assertThat(empty.root.resolve("rules/srd")).doesNotExist();
        }
    }
}
