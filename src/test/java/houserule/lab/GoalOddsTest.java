package houserule.lab;

import static org.assertj.core.api.Assertions.assertThat;

import houserule.Play;
import houserule.lab.finding.ScenarioOdds;
import houserule.lab.finding.Verdict;
import houserule.lab.finding.XpBudget;
import houserule.lab.play.ScenarioLoader;
import houserule.lab.question.BatchPlan;
import houserule.lab.stats.Metric;
import houserule.report.Csv;
import houserule.report.FindingJson;
import houserule.report.Formatting;
import houserule.report.ReplayCommands;
import houserule.report.Report;
import houserule.report.Text;
import houserule.scenario.Scenario;
import houserule.scenario.ScenarioRequest;
import java.util.List;
import org.junit.jupiter.api.Test;

class GoalOddsTest {
    private static final String RITUAL = """
            rules: []
            map: none
            party: [{name: Ada, level: 3, hp: 90, attacks: [{name: Axe, to_hit: 0, damage: 9}]}]
            enemies: [{name: Chanter, cr: 1, ac: 11, hp: 9, attacks: [{name: Knife, to_hit: 0, damage: 1}]}]
            """;

    private static ScenarioOdds odds(String yaml, String... sets) {
        return new Lab(BatchPlan.of(1, 400), Progress.UNWATCHED, new ScenarioLoader())
                .sim(new ScenarioRequest(Play.FILE, yaml, null, List.of(sets), List.of(), List.of()));
    }

    private static String text(ScenarioOdds odds) {
        return Text.of(Report.of(odds, new ReplayCommands("houserule"))).replaceAll("\\s+", " ");
    }

    @Test
    void aMissedGoalIsALossButNoWipeInEveryFormat() {
        // One swing in two hits, so two rounds go by without a hit one time in four.
        ScenarioOdds odds = odds(RITUAL + "lose_when: {round: 9}", "fight.lose_when.round=2");
        double missed = odds.mean(Metric.MISSED_RATE);
        assertThat(missed).isBetween(0.18, 0.32);
        assertThat(odds.mean(Metric.WIN_RATE) + missed).isCloseTo(1, org.assertj.core.data.Offset.offset(1e-9));
        assertThat(odds.mean(Metric.ANY_DEATH_RATE)).isZero();
        assertThat(odds.fights().get(0).lossRate().mean()).isEqualTo(missed);
        assertThat(FindingJson.of(odds).at("/missed_rate/mean").asDouble())
                .isCloseTo(missed, org.assertj.core.data.Offset.offset(1e-4));
        assertThat(Csv.of(odds)).contains("missed_rate");
        assertThat(text(odds)).contains("misses its goal in " + Formatting.percent(missed), "Goal missed");
    }

    @Test
    void theVerdictFollowsTheGoal() {
        assertThat(Verdict.of(odds(RITUAL)).danger()).isEqualTo(Verdict.Danger.TRIVIAL);
        assertThat(Verdict.of(odds(RITUAL + "lose_when: {round: 1}", "Chanter.ac=19"))
                        .danger())
                .isEqualTo(Verdict.Danger.OVERWHELMING);
    }

    @Test
    void aLossComesFirstIfAWinHoldsToo() {
        String blast = RITUAL + "win_when: {dead: Chanter}\nlose_when: {who: Chanter, has: dead}";
        assertThat(odds(blast).mean(Metric.MISSED_RATE)).isEqualTo(1);
        assertThat(odds(RITUAL + "win_when: {round: 2}\nlose_when: {round: 2}", "Chanter.hp=99")
                        .mean(Metric.MISSED_RATE))
                .isEqualTo(1);
        assertThat(odds(RITUAL + "lose_when: {dead: Chanter}").mean(Metric.MISSED_RATE))
                .isEqualTo(1);
    }

    @Test
    void aPartyThatLiesBeatenAsTheGoalIsMissedIsWipedOut() {
        ScenarioOdds odds = odds(
                RITUAL + "allies: [{name: Prince, hp: 9}]\nlose_when: {dead: Prince, round: 2}",
                "Ada.current_hp=0",
                "Chanter.hp=99");
        assertThat(odds.mean(Metric.WIPE_RATE)).isGreaterThan(0.8);
    }

    @Test
    void theHeadlineNamesAnAllyWhoOftenDiesWithNoGoal() {
        ScenarioOdds odds = odds(
                RITUAL + "allies: [{name: Prince, hp: 1, ac: 1}]",
                "Chanter.tactics.focus=Prince",
                "Chanter.hp=500",
                "Ada.hp=900");
        assertThat(text(odds)).contains("Prince dies in every run.");
        assertThat(text(odds(RITUAL + "allies: [{name: Prince, hp: 90}]"))).doesNotContain("Prince dies");
    }

    @Test
    void theXpBudgetLeavesObjectsOutAndCountsEveryPhase() {
        Scenario scenario = Play.load(
                RITUAL + "reinforcements: [{round: 1, enemies: [{name: Altar, object: stone}]}]",
                "Chanter.next_phase=ogre");
        assertThat(XpBudget.of(scenario, scenario.fights().get(0)).orElseThrow().adjustedXp())
                .isEqualTo(Math.round(1.5 * (200 + 450)));
    }

    @Test
    void theStorySaysWhereReinforcementsArrive() {
        String story = Play.yaml("""
                rules: []
                party: [{name: Ada, hp: 90}]
                map: ["......G", "......."]
                terrain: {G: gate}
                max_rounds: 2
                distance: 5
                enemies: [{name: Post, hp: 9}]
                reinforcements: [{round: 1, enemies: [{name: Imp, hp: 1}], at: gate}]
                triggers: [{when: {round: 1}, allies: [{name: Hound, hp: 1}], at: [3, 1]}]
                """).story();
        assertThat(story).contains("Reinforcements arrive: Imp at [6, 0].", "Reinforcements arrive: Hound at [3, 1].");
    }

    @Test
    void aDeadlineIsSetByItsKeyInAListOfGoalsToo() {
        ScenarioOdds alone = odds(RITUAL + "lose_when: {round: 2}");
        ScenarioOdds listed = odds(RITUAL + "lose_when: [{round: 9}]", "fight.lose_when.round=2");
        assertThat(listed.mean(Metric.MISSED_RATE)).isPositive().isEqualTo(alone.mean(Metric.MISSED_RATE));
    }
}
