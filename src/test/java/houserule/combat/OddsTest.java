package houserule.combat;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import houserule.Play;
import houserule.game.log.Log;
import houserule.scenario.Scenario;
import houserule.scenario.ScenarioRequest;
import houserule.session.FightResult;
import houserule.session.Table;
import java.nio.file.Path;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Whole fights, against figures that are worked out another way. Tolerances are four standard errors. */
class OddsTest {
    private static final int RUNS = 20_000;

    private static double[] winRateAndRounds(Scenario scenario) {
        Table table = new Table(scenario);
        double[] means = new double[2];
        for (int run = 1; run <= RUNS; run++) {
            FightResult fight = table.play(1, run, Log.Telling.SILENT).fights().get(0);
            means[0] += fight.outcome() == Outcome.WIN ? 1.0 / RUNS : 0;
            means[1] += (double) fight.rounds() / RUNS;
        }
        return means;
    }

    @ParameterizedTest
    @CsvSource({"random, 0.425, 7.25", "weakest, 0.476, 9.03"})
    void theBrawlGivesItsKnownFigures(String target, double winRate, double rounds) {
        ScenarioRequest brawl = ScenarioRequest.of(Path.of("bench/brawl.yaml"))
                .set("party.tactics.target=" + target)
                .set("Orc.tactics.target=" + target);
        double[] found = winRateAndRounds(Scenario.load(brawl, Play.rules()));
        assertThat(found[0]).isCloseTo(winRate, within(0.014));
        assertThat(found[1]).isCloseTo(rounds, within(0.07));
    }

    @Test
    void aDuelAgreesWithItsExactOdds() {
        double[] found = winRateAndRounds(Play.load("""
                rules: []
                map: none
                party: [{name: Ada, ac: 16, hp: 20, abilities: {dex: 16}, attacks: [{name: Sword, to_hit: 5, damage: 1d8+3}]}]
                enemies: [{name: Orc, ac: 13, hp: 22, attacks: [{name: Axe, to_hit: 5, damage: 1d12+3}]}]
                """));
        double[] adaNeeds = attacksToFell(22, 13 - 5, 8);
        double[] orcNeeds = attacksToFell(20, 16 - 5, 12);
        // Ada has +3, and wins ties by Dexterity.
        double adaFirst = IntStream.range(0, 400)
                        .filter(pair -> pair / 20 + 3 >= pair % 20)
                        .count()
                / 400.0;
        double wins = 0;
        double rounds = 0;
        for (int ada = 1; ada < adaNeeds.length; ada++) {
            for (int orc = 1; orc < orcNeeds.length; orc++) {
                wins += adaNeeds[ada] * orcNeeds[orc] * (ada < orc ? 1 : ada == orc ? adaFirst : 0);
                rounds += adaNeeds[ada] * orcNeeds[orc] * Math.min(ada, orc);
            }
        }
        assertThat(found[0]).isCloseTo(wins, within(0.014));
        assertThat(found[1]).isCloseTo(rounds, within(0.04));
    }

    /** The chance that it takes exactly so many attacks, each dealing a die + 3, to take away some hit points. */
    private static double[] attacksToFell(int hp, int neededRoll, int die) {
        double[] damage = new double[2 * die + 4];
        damage[0] = (neededRoll - 1) / 20.0;
        for (int face = 1; face <= die; face++) {
            damage[face + 3] += (20 - neededRoll) / 20.0 / die;
            for (int second = 1; second <= die; second++) {
                damage[face + second + 3] += 1 / 20.0 / die / die;
            }
        }
        double[] needs = new double[100];
        double[] left = new double[hp + 1];
        left[hp] = 1;
        for (int attack = 1; attack < needs.length; attack++) {
            double[] next = new double[hp + 1];
            for (int before = 1; before <= hp; before++) {
                for (int dealt = 0; dealt < damage.length; dealt++) {
                    next[Math.max(0, before - dealt)] += left[before] * damage[dealt];
                }
            }
            needs[attack] = next[0];
            left = next;
        }
        return needs;
    }
}
