package houserule.lab;

import static org.assertj.core.api.Assertions.assertThat;

import houserule.game.state.Fate;
import houserule.lab.finding.CreatureOdds;
import houserule.lab.finding.Deaths;
import houserule.lab.finding.LossReason;
import houserule.lab.finding.LossReason.Kind;
import houserule.lab.finding.ScenarioOdds;
import houserule.lab.play.ScenarioLoader;
import houserule.lab.question.BatchPlan;
import houserule.lab.stats.Metric;
import houserule.report.Block;
import houserule.report.FindingJson;
import houserule.report.Html;
import houserule.report.Json;
import houserule.report.ReplayCommands;
import houserule.report.Report;
import houserule.report.Text;
import houserule.scenario.ScenarioRequest;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Each fight here is lost for one reason that is plain from its numbers, whatever tactics make of it. */
class ExplanationTest {
    private static final ScenarioLoader LOADER = new ScenarioLoader();
    private static final ReplayCommands REPLAY = new ReplayCommands("houserule");

    /** The brute wins in about five rounds. */
    private static final String DUEL = """
            rules: []
            map: none
            party: [{name: Ada, hp: 25, ac: 5, attacks: [{name: Sword, to_hit: 20, damage: 10 slashing}]}]
            enemies: [{name: Brute, hp: 500, ac: 5, attacks: [{name: Fist, to_hit: 20, damage: 5 bludgeoning}]}]
            """;

    private static ScenarioRequest request(String yaml, String... sets) {
        ScenarioRequest request = Samples.request(yaml);
        for (String set : sets) {
            request = request.set(set);
        }
        return request;
    }

    private static Lab lab(int runs) {
        return new Lab(BatchPlan.of(1, runs), Progress.UNWATCHED, LOADER);
    }

    private static ScenarioOdds duel(String... sets) {
        return lab(60).sim(request(DUEL, sets));
    }

    private static List<LossReason> reasons(ScenarioOdds odds) {
        return odds.fights().get(odds.fights().size() - 1).losses().reasons();
    }

    private static LossReason reason(ScenarioOdds odds, Kind kind) {
        return reasons(odds).stream()
                .filter(reason -> reason.kind() == kind)
                .findFirst()
                .orElseThrow();
    }

    private static String text(ScenarioOdds odds) {
        return Text.of(Report.of(odds, REPLAY)).replaceAll("\\s+", " ");
    }

    private static CreatureOdds creature(ScenarioOdds odds, String name) {
        return odds.creatures().stream()
                .filter(each -> each.who().name().equals(name))
                .findFirst()
                .orElseThrow();
    }

    @Test
    void aPlainBeatingIsPutDownToTheDamageAlone() {
        assertThat(reasons(duel())).extracting(LossReason::kind).containsExactly(Kind.DAMAGE);
        assertThat(text(duel())).contains("Brute's Fist dealt 100% of the damage that the party took");
    }

    @Test
    void aLongBatchCountsAllLossesAndDeathsAndExplainsFromTheFirst() {
        ScenarioOdds odds = lab(10_100).sim(request(DUEL, "Brute.resistances=[slashing]"));
        assertThat(odds.fights().get(0).losses().times()).isEqualTo(10_100);
        assertThat(odds.fights().get(0).losses().studied()).isEqualTo(10_000);
        assertThat(odds.deaths().inWipes().mean()).isEqualTo(1);
        assertThat(reason(odds, Kind.RESISTED).share()).isEqualTo(0.5);
    }

    @Test
    void aFightThatIsAlwaysWonHasNoReasons() {
        ScenarioOdds odds = duel("Brute.hp=1", "Ada.hp=500");
        assertThat(reasons(odds)).isEmpty();
        assertThat(text(odds)).doesNotContain("Why fights");
    }

    @Test
    void resistanceIsNamedWithItsShareAndType() {
        assertThat(text(duel("Brute.resistances=[slashing]")))
                .contains("50% of the party's damage was resisted, above all slashing against Brute.");
        assertThat(reasons(duel("Brute.resistances=[fire]"))).noneMatch(reason -> reason.kind() == Kind.RESISTED);
    }

    @Test
    void ofAMixedBlowOnlyTheResistedTypeIsNamed() {
        ScenarioOdds odds = duel("Brute.immunities=[fire]", "Ada.attacks.Sword.damage=6 slashing + 4 fire");
        assertThat(reason(odds, Kind.RESISTED).what()).isEqualTo("fire");
        assertThat(reason(odds, Kind.RESISTED).share()).isEqualTo(0.4);
    }

    @Test
    void regenerationIsCalledUnstoppedOnlyIfNobodyStoppedIt() {
        String regenerates = "Brute.traits=[{name: regeneration, amount: 8, types: [fire]}]";
        assertThat(text(duel(regenerates))).contains("Nobody could stop Brute's Regeneration");
        ScenarioOdds burned =
                duel(regenerates, "Ada.attacks.Sword.damage=10 fire", "Ada.attacks.Sword.to_hit=0", "Brute.ac=12");
        assertThat(reasons(burned))
                .extracting(LossReason::kind)
                .contains(Kind.HEALING)
                .doesNotContain(Kind.UNSTOPPED_HEALING);
    }

    @Test
    void turnsAreLostToTheConditionThatTookThem() {
        LossReason lost = reason(duel("Ada.conditions=[paralyzed]"), Kind.TURNS_LOST);
        assertThat(lost.what()).isEqualTo("paralyzed");
        assertThat(lost.share()).isEqualTo(1);
    }

    @Test
    void missesCrowdsAndEmptyHandsAreEachTold() {
        assertThat(reason(duel("Brute.ac=39"), Kind.MISSES).share()).isBetween(0.8, 0.97);
        assertThat(reason(duel("Brute.count=4"), Kind.OUTNUMBERED).amount()).isBetween(2.5, 7.0);
        assertThat(reason(duel("Ada.attacks=[]"), Kind.IDLE).share()).isEqualTo(1);
        assertThat(reason(duel("Ada.current_hp=10"), Kind.WOUNDED).share()).isEqualTo(0.4);
    }

    @Test
    void aMissedGoalAndTheLimitOfRoundsComeFirst() {
        assertThat(text(duel("fight.lose_when={round: 1}")))
                .contains("The goal was missed in all of the losses: round 1 has ended.");
        assertThat(reasons(duel("fight.max_rounds=1")))
                .extracting(LossReason::kind)
                .containsExactly(Kind.OUT_OF_ROUNDS);
    }

    @Test
    void whatWasNeverUsedIsNamedUnlessItWasForbidden() {
        String actions =
                "Brute.actions=[{name: Flick, to_hit: -5, damage: 2 bludgeoning}, {name: Banned, to_hit: 20, damage: 50}]";
        ScenarioOdds odds =
                duel(actions, "Brute.tactics={never: [Banned]}", "Ada.resources={legendary resistance: {max: 1}}");
        assertThat(creature(odds, "Brute").neverUsed()).containsExactly("Flick");
        assertThat(creature(odds, "Ada").neverUsed()).containsExactly("Legendary Resistance");
        assertThat(text(odds)).contains("Never used, in any run - Brute: Flick - Ada: Legendary Resistance");
    }

    @Test
    void deathsInWonFightsAreToldApartFromThoseInWipes() {
        Deaths wiped = duel().deaths();
        assertThat(wiped.inWipes().mean()).isEqualTo(1);
        assertThat(wiped.inWonFights().mean()).isZero();

        ScenarioOdds odds = lab(20).sim(request("""
                rules: []
                map: none
                party:
                  - {name: Ada, hp: 900, attacks: [{name: Sword, to_hit: 20, damage: 10}]}
                  - {name: Pip, hp: 1}
                enemies: [{name: Brute, hp: 80, tactics: {focus: [Pip]}, attacks: [{name: Fist, to_hit: 20, damage: 5}]}]
                """));
        assertThat(odds.deaths().inWonFights().mean()).isEqualTo(1);
        assertThat(odds.deaths().inWipes().mean()).isZero();
        assertThat(text(odds)).contains("A PC dies in a won fight in every run.");
    }

    @Test
    void aDeathBetweenFightsIsNeither() {
        Deaths deaths = lab(5).sim(request("""
                rules: []
                party: [{name: Ada, hp: 5}]
                steps: [{damage: {who: Ada, amount: 50}}]
                """)).deaths();
        assertThat(deaths.outsideFights().mean()).isEqualTo(1);
        assertThat(deaths.inWipes().mean()).isZero();
    }

    @Test
    void eachEnemyWhoLivesHasItsFate() {
        assertThat(creature(duel(), "Brute").share(Fate.PREVAILED)).isEqualTo(1);
        assertThat(creature(duel("fight.retreat_when={enemies: {round: 1}}"), "Brute")
                        .share(Fate.FLED))
                .isEqualTo(1);
        assertThat(creature(duel("fight.win_when={round: 1}"), "Brute").share(Fate.STILL_FIGHTING))
                .isEqualTo(1);
        assertThat(creature(duel("fight.morale={then: yield, dc: 40}", "Brute.hp=60", "Ada.hp=500"), "Brute")
                        .share(Fate.YIELDED))
                .isEqualTo(1);
        assertThat(text(duel("Brute.conditions=[petrified]")))
                .contains("Brute was left helpless (petrified) in 100% of runs.");
        ScenarioOdds unsprung = duel("fight.triggers=[{when: {round: 90}, enemies: [{name: Imp, hp: 1}]}]");
        assertThat(creature(unsprung, "Imp").fates()).containsOnlyKeys(Fate.NEVER_CAME);
        assertThat(creature(unsprung, "Imp").neverUsed()).isEmpty();
    }

    @Test
    void moreWinsWithTwiceTheDeathsAreNotCalledEasier() {
        // With more rounds the party wins where it drew, and the brute has the time to kill Pip.
        String race = """
                rules: []
                map: none
                max_rounds: 2
                party:
                  - {name: Ada, hp: 900, attacks: [{name: Sword, to_hit: 5, damage: 10}]}
                  - {name: Pip, hp: 1, ac: 18}
                enemies: [{name: Brute, hp: 20, ac: 15, tactics: {focus: [Pip]}, attacks: [{name: Fist, to_hit: 0, damage: 5}]}]
                """;
        assertThat(headline(race, "fight.max_rounds=50")).isEqualTo("More wins, but more deaths");
        assertThat(headline(race, "Brute.hp=5")).isEqualTo("Easier");
        assertThat(headline(race.replace("max_rounds: 2", "max_rounds: 50"), "fight.max_rounds=2"))
                .isEqualTo("Fewer wins, but fewer deaths");
    }

    @Test
    void norIfTheDeathsAreTooFewToBeSureOf() {
        String race = """
                rules: []
                map: none
                max_rounds: 1
                party:
                  - {name: Ada, hp: 900, attacks: [{name: Sword, to_hit: 20, damage: 10}]}
                  - {name: Pip, hp: 1, ac: 40}
                enemies: [{name: Brute, hp: 30, tactics: {focus: [Pip]}, attacks: [{name: Fist, to_hit: 0, damage: 0}]}]
                """;
        ScenarioRequest variant = request(race, "fight.max_rounds=9", "Brute.attacks.Fist.damage=5");
        var comparison = lab(20).compare(request(race), variant);
        assertThat(comparison.variant().mean(Metric.ANY_DEATH_RATE)).isPositive();
        assertThat(comparison.get(Metric.ANY_DEATH_RATE).holds(0)).isTrue();
        assertThat(Text.of(Report.of(comparison, REPLAY)).replaceAll("\\s+", " "))
                .contains("More wins, but more deaths.", "which more runs may take back")
                .doesNotContain("Easier");
    }

    private static String headline(String yaml, String change) {
        return ((Block.Headline) Report.of(lab(400).compare(request(yaml), request(yaml, change)), REPLAY)
                        .blocks()
                        .get(0))
                .label();
    }

    @Test
    void namesInReasonsStayTextOnAPageAndAreInTheJson() {
        ScenarioOdds odds = duel("Brute.name=<b>Brute</b>", "Brute.resistances=[slashing]");
        assertThat(Html.page(Report.of(odds, REPLAY)))
                .contains("slashing against &lt;b&gt;Brute&lt;/b&gt;")
                .doesNotContain("<b>");
        assertThat(FindingJson.of(odds).at("/verdict/why_lost/0/kind").asText()).isEqualTo("resisted");
        assertThat(FindingJson.of(odds).at("/deaths/in_wipes/mean").asDouble()).isEqualTo(1);
    }

    @Test
    void theExplanationIsTheSameOnAnyNumberOfThreads() {
        ScenarioRequest brawl = request(Samples.BRAWL, "Orc.resistances=[slashing]", "Orc.hp=15", "fight.morale=flee");
        BatchPlan plan = BatchPlan.of(1, 330);
        assertThat(Json.text(FindingJson.of(new Lab(plan.on(3), Progress.UNWATCHED, LOADER).sim(brawl))))
                .contains("resisted", "fled")
                .isEqualTo(Json.text(FindingJson.of(new Lab(plan.on(1), Progress.UNWATCHED, LOADER).sim(brawl))));
    }
}
