package houserule.lab;

import static houserule.lab.Samples.BRAWL;
import static houserule.lab.Samples.SWING;
import static houserule.lab.Samples.request;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;
import static org.assertj.core.api.Assertions.within;

import houserule.combat.Outcome;
import houserule.input.BadInput;
import houserule.input.Edition;
import houserule.lab.finding.Balance;
import houserule.lab.finding.Comparison;
import houserule.lab.finding.FightOdds;
import houserule.lab.finding.Finding;
import houserule.lab.finding.RangePoint;
import houserule.lab.finding.RuleImpact;
import houserule.lab.finding.ScenarioOdds;
import houserule.lab.finding.Sweep;
import houserule.lab.finding.XpBudget;
import houserule.lab.play.FailedRun;
import houserule.lab.play.LoadedScenario;
import houserule.lab.play.ScenarioLoader;
import houserule.lab.question.BalanceTarget;
import houserule.lab.question.BatchPlan;
import houserule.lab.question.FieldRange;
import houserule.lab.stats.Estimate;
import houserule.lab.stats.Metric;
import houserule.report.FindingJson;
import houserule.report.Json;
import houserule.scenario.ScenarioRequest;
import houserule.session.FightResult;
import houserule.session.Table;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Supplier;
import java.util.function.ToIntFunction;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LabTest {
    private static final ScenarioLoader LOADER = new ScenarioLoader();

    @TempDir
    Path campaign;

    private static Lab lab(BatchPlan plan) {
        return new Lab(plan, Progress.UNWATCHED, LOADER);
    }

    private static String json(Finding finding) {
        return Json.text(FindingJson.of(finding));
    }

    @Test
    void theResultIsTheSameOnAnyNumberOfThreads() {
        for (BatchPlan plan : List.of(BatchPlan.of(7, 777), BatchPlan.toPrecision(7, 0.04))) {
            assertThat(json(lab(plan.on(5)).sim(request(BRAWL))))
                    .isEqualTo(json(lab(plan.on(1)).sim(request(BRAWL))));
        }
    }

    @Test
    void aBatchThatStopsAtAPrecisionCoversTheTruth() {
        LoadedScenario swing = LOADER.load(request(SWING).set("Post.ac=4"));
        int covered = 0;
        for (int seed = 1; seed <= 300; seed++) {
            BatchPlan plan = BatchPlan.toPrecision(seed, 0.06);
            Batch batch = new Batch(List.of(swing), seed, 1, Progress.UNWATCHED);
            batch.play(
                    plan.runs(),
                    () -> plan.shareDone(batch.runs(), batch.total().margin(Metric.WIN_RATE)) >= 1);
            Estimate wins = batch.total().side(0).estimate(Metric.WIN_RATE);
            assertThat(wins.margin()).isLessThanOrEqualTo(0.06);
            covered += wins.holds(0.85) ? 1 : 0;
        }
        assertThat(covered / 300.0).isBetween(0.915, 0.985);
    }

    @Test
    void aStoppedBatchIsASmallerWholeOneMarkedAsPartial() {
        AtomicBoolean stop = new AtomicBoolean();
        Progress impatient = new Progress() {
            @Override
            public void advanced(long runs, double share, Supplier<Finding> soFar) {
                assertThat(soFar.get().partial()).isTrue();
                stop.set(runs >= 200);
            }

            @Override
            public boolean cancelled() {
                return stop.get();
            }
        };
        ScenarioOdds stopped = new Lab(BatchPlan.of(3, 1_000_000), impatient, LOADER).sim(request(BRAWL));
        assertThat(stopped.partial()).isTrue();
        assertThat(stopped.runs()).isBetween(200L, 500_000L);
        assertThat(stopped.figures())
                .isEqualTo(
                        lab(BatchPlan.of(3, stopped.runs())).sim(request(BRAWL)).figures());
    }

    @Test
    void pairingNeedsAtMostAThirdOfTheRuns() {
        Comparison armor = lab(BatchPlan.of(1, 4000))
                .compare(request(BRAWL), request(BRAWL).set("Guard.ac=17"));
        double paired = armor.get(Metric.WIN_RATE).margin();
        double independent = Math.hypot(
                armor.base().get(Metric.WIN_RATE).margin(),
                armor.variant().get(Metric.WIN_RATE).margin());
        assertThat(Math.pow(independent / paired, 2)).isGreaterThan(3);
        assertThat(armor.get(Metric.WIN_RATE).mean())
                .isPositive()
                .isCloseTo(armor.variant().mean(Metric.WIN_RATE) - armor.base().mean(Metric.WIN_RATE), within(1e-12));
    }

    @Test
    void aVariantThatIsNoDifferentIsRefused() {
        assertThatThrownBy(() -> lab(BatchPlan.of(1, 10))
                        .compare(request(BRAWL), request(BRAWL).set("Guard.ac=16")))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining("no different");
    }

    @Test
    void impactIsWithARuleLessWithoutItAndAnIdleRuleIsExactlyZero() throws IOException {
        Path rules = Samples.rules(campaign, "curse", Samples.CURSE_RULE, "hello", Samples.IDLE_RULE);
        RuleImpact impact = lab(BatchPlan.of(1, 2000))
                .impact(request(SWING).inRulesDir(rules).withRule("curse").withRule("hello"));
        assertThat(impact.rules().get("hello").difference().values()).containsOnly(Estimate.ZERO);
        assertThat(impact.base().fired().get("hello").mean()).isEqualTo(1);
        Comparison curse = impact.rules().get("curse");
        assertThat(curse.get(Metric.ANY_DEATH_RATE).holds(0.25)).isTrue();
        assertThat(curse.get(Metric.WIN_RATE).holds(-0.125)).isTrue();
        assertThat(curse.conditions().get("cursed")).isEqualTo(curse.get(Metric.ANY_DEATH_RATE));
    }

    @Test
    void theFirstRunToFailIsNamedWhateverTheThreads() throws IOException {
        ScenarioRequest frail = request(SWING)
                .inRulesDir(Samples.rules(campaign, "frail", Samples.FRAIL_RULE))
                .withRule("frail");
        long first = catchThrowableOfType(
                        FailedRun.class, () -> lab(BatchPlan.of(2, 5000).on(6)).sim(frail))
                .run();
        assertThat(lab(BatchPlan.of(2, first - 1)).sim(frail).runs()).isEqualTo(first - 1);
        assertThatThrownBy(() -> lab(BatchPlan.of(2, first).on(1)).sim(frail))
                .isInstanceOf(FailedRun.class)
                .hasMessageContaining("Divide");
    }

    @Test
    void notableRunsAreWhatTheyClaim() {
        ScenarioOdds odds = lab(BatchPlan.of(5, 300)).sim(request(BRAWL));
        Table table = new Table(odds.scenario());
        List<FightResult> fights = LongStream.rangeClosed(1, 300)
                .mapToObj(run -> odds.subject().play(table, 5, run).fights().get(0))
                .toList();
        FightResult closest = fights.get(odds.notable().closestWin().intValue() - 1);
        FightResult worst = fights.get(odds.notable().worstLoss().intValue() - 1);
        ToIntFunction<FightResult> enemyLeft = fight -> fight.enemyHp()[fight.enemyHp().length - 1];
        assertThat(closest.outcome()).isEqualTo(Outcome.WIN);
        assertThat(fights)
                .noneMatch(fight -> fight.outcome() == Outcome.WIN
                        && fight.after().hp() < closest.after().hp());
        assertThat(fights).noneMatch(fight -> enemyLeft.applyAsInt(fight) > enemyLeft.applyAsInt(worst));
        assertThat((double) fights.get((int) odds.notable().typical() - 1).rounds())
                .isCloseTo(odds.mean(Metric.ROUNDS), within(2.0));
    }

    @Test
    void aSessionReportsEachFightAndWhatThePartyBroughtToIt() {
        ScenarioOdds odds = lab(BatchPlan.of(1, 60)).sim(request("""
                rules: []
                party: [{name: Ada, hp: 30, attacks: [{name: Club, to_hit: 20, damage: 5 bludgeoning}]}, {name: Late, hp: 5, conditions: [dead]}]
                steps:
                  - damage: {who: Ada, amount: 12}
                    rolls: {injury: 3}
                  - repeat: {times: 3, steps: [{fight: {map: none, immediately: true, enemies: [{name: Post, hp: 5}]}}]}
                """));
        FightOdds fight = odds.fights().get(0);
        assertThat(fight.timesFought()).isEqualTo(180);
        assertThat(fight.before().hp().mean()).isEqualTo(18);
        assertThat(odds.creatures().get(2).deathRate().mean())
                .as("three posts are one row")
                .isEqualTo(1);
        assertThat(odds.creatures().get(0).damageDealt().mean()).isEqualTo(15);
        assertThat(odds.mean(Metric.ANY_DEATH_RATE))
                .as("one who starts dead did not die here")
                .isZero();
        assertThat(odds.notes()).anyMatch(note -> note.contains("\"injury: 3\" was never made (in every run)"));
    }

    @Test
    void aScenarioWithNoFightHasNoFiguresAboutFights() {
        ScenarioOdds odds = lab(BatchPlan.of(1, 5))
                .sim(request("{rules: [], party: [{name: Ada, hp: 9}], steps: [{damage: {who: Ada, amount: 99}}]}"));
        assertThat(FindingJson.of(odds).fieldNames())
                .toIterable()
                .contains("any_death_rate")
                .doesNotContain("win_rate", "rounds", "fights");
        assertThat(odds.mean(Metric.ANY_DEATH_RATE)).isEqualTo(1);
    }

    @Test
    void eachPointOfASweepIsTheBatchWithThoseValuesSet() {
        Lab lab = lab(BatchPlan.of(4, 100));
        Sweep sweep = lab.sweep(
                request(SWING), List.of(FieldRange.parse("Post.ac=6..16:10"), FieldRange.parse("Post.hp=1,2")));
        assertThat(sweep.points())
                .extracting(RangePoint::label)
                .containsExactly(
                        "Post.ac=6, Post.hp=1",
                        "Post.ac=6, Post.hp=2",
                        "Post.ac=16, Post.hp=1",
                        "Post.ac=16, Post.hp=2");
        assertThat(json(sweep.points().get(2).odds()))
                .isEqualTo(json(lab.sim(request(SWING).set("Post.ac=16"))));
    }

    @ParameterizedTest
    @CsvSource({"2..60, 0.8, 5", "2..60, 35%, 14", "2..20, 0.51, 11", "'20,2,7,12', 0.7, 7"})
    void balanceFindsTheValueAndSpendsItsRunsNearIt(String range, String target, String best) {
        Balance balance = lab(BatchPlan.of(1, 3000))
                .balance(
                        request(SWING),
                        FieldRange.parse("Post.ac=" + range),
                        BalanceTarget.parse("win_rate=" + target));
        assertThat(balance.reached()).isTrue();
        assertThat(balance.best().set()).containsEntry("Post.ac", best);
        assertThat(balance.best().odds().seed()).isNotEqualTo(1);
        assertThat(balance.tried().stream()
                        .mapToLong(point -> point.odds().runs())
                        .sum())
                .isLessThan(4 * 3000);
    }

    @Test
    void balanceSaysWhenTheRangeCannotReachTheTarget() {
        Balance balance = lab(BatchPlan.of(1, 500))
                .balance(request(SWING), FieldRange.parse("Post.ac=12..18"), BalanceTarget.parse("win_rate=0.9"));
        assertThat(balance.reached()).isFalse();
        assertThat(balance.best().set()).containsEntry("Post.ac", "12");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "a.b=−1..1|-1 0 1",
                "a.b= 0.5 .. 1 by 0.25|0.5 0.75 1",
                "a.b=1d6, 2d6|1d6 2d6",
                "a.b=[x,y],[]|[x,y] []"
            })
    void rangesAreReadAsTyped(String written, String values) {
        assertThat(String.join(" ", FieldRange.parse(written).values())).isEqualTo(values);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "a.b=6..2|backwards",
                "a.b=1..2:0|step",
                "a.b=0..1.5|step",
                "a.b=1..99999999|limit",
                "a.b=2,2|twice",
                "count=2..3|NAME.FIELD",
                "a.b=1..x|not a number"
            })
    void aRangeThatWillNotDoIsRefused(String written, String cause) {
        assertThatThrownBy(() -> FieldRange.parse(written))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining(cause);
    }

    @Test
    void theXpBudgetAllowsForTheNumbersOnBothSides() {
        List<Double> band = List.of(1.0, 0.5, 0.5, 0.5);
        Edition usual = Edition.usual();
        assertThat(XpBudget.of(usual, List.of(3, 3, 3, 2), band))
                .isEqualTo(new XpBudget(
                        1000, Map.of("easy", 275, "medium", 550, "hard", 825, "deadly", 1400), false, "hard"));
        assertThat(XpBudget.of(usual, List.of(3, 3), band).adjustedXp()).isEqualTo(1250);
        assertThat(XpBudget.of(usual, List.of(1, 1, 1, 1, 1, 1), List.of(0.125)).rating())
                .isEqualTo("trivial");
    }
}
