package houserule.combat;

import static org.assertj.core.api.Assertions.assertThat;

import houserule.Play;
import houserule.dice.ForcedRoll;
import houserule.game.log.LogEntry;
import houserule.scenario.Scenario;
import houserule.session.Expectation;
import houserule.session.FightResult;
import houserule.session.Run;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FightTest {
    private static final String STALEMATE = """
            rules: []
            map: none
            party: [{name: Ada, hp: 9, abilities: {dex: 11}, attacks: [{name: Torch, to_hit: 5, damage: 3 fire}]}, {name: Bram, hp: 9}]
            enemies: [{name: Imp, hp: 9, immunities: [fire]}]
            rolls: {initiative: [10, 10, 10]}
            """;

    private static List<List<String>> orders(Play play) {
        return play.log().stream()
                .map(LogEntry::detail)
                .filter(LogEntry.Round.class::isInstance)
                .map(round -> ((LogEntry.Round) round)
                        .order().stream().map(LogEntry.Initiative::who).toList())
                .toList();
    }

    @Test
    void aStalemateIsADrawAfterAllItsRounds() {
        FightResult fight = Play.yaml(STALEMATE).run().fights().get(0);
        assertThat(fight.outcome()).isEqualTo(Outcome.DRAW);
        assertThat(fight.rounds()).isEqualTo(100);
    }

    @Test
    void initiativeIsRolledOnceAndTiesGoToDexterityThenToALot() {
        Scenario scenario = Play.load(STALEMATE, "fight.max_rounds=5");
        Set<List<String>> seen = new HashSet<>();
        for (int seed = 1; seed <= 12; seed++) {
            Play play = Play.of(scenario, seed);
            assertThat(play.rolls("Imp", "initiative")).hasSize(1);
            assertThat(orders(play)).hasSize(5).containsOnly(orders(play).get(0));
            seen.add(orders(play).get(0));
        }
        assertThat(seen).containsExactlyInAnyOrder(List.of("Ada", "Bram", "Imp"), List.of("Ada", "Imp", "Bram"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {round: 2}             | DRAW | 2
            {enemies: {round: 3}}  | WIN  | 3
            """)
    void aSideRetreatsWhenItsPointIsReached(String point, Outcome outcome, int rounds) {
        FightResult fight = Play.yaml(STALEMATE, "fight.retreat_when=" + point)
                .run()
                .fights()
                .get(0);
        assertThat(List.of(fight.outcome(), fight.rounds(), fight.retreated())).containsExactly(outcome, rounds, true);
    }

    @Test
    void aRetreatGoesByHitPointsTogether() {
        String point = "fight.retreat_when={hp_below: 60%}";
        assertThat(Play.yaml(STALEMATE, point, "Bram.current_hp=1")
                        .run()
                        .fights()
                        .get(0)
                        .retreated())
                .isTrue();
        assertThat(Play.yaml(STALEMATE, point, "Bram.current_hp=2")
                        .run()
                        .fights()
                        .get(0)
                        .retreated())
                .isFalse();
    }

    @Test
    void aLostFightEndsTheRunAndWhatWasExpectedLaterIsNotMet() {
        Run run = Play.yaml("""
                rules: []
                party: [{name: Ada, hp: 1}]
                steps:
                  - fight: {map: none, enemies: [{name: Orc, hp: 9, attacks: [{name: Axe, to_hit: 50, damage: 1}]}]}
                  - wait: 1 day
                  - expect: {Ada: {level: 1}}
                """).run();
        assertThat(run.completed()).isFalse();
        assertThat(run.expectations()).extracting(Expectation::met).containsExactly(false);
    }

    @Test
    void aDictatedTurnIsPlayedAsWrittenAndTheRestByTactics() {
        Play play = Play.yaml("""
                rules: []
                party: [{name: Bram, hp: 9, attacks: [{name: Maul, to_hit: 5, damage: 9d6}, {name: Knife, to_hit: 5, damage: 1d4+3}]}]
                enemies: [{name: Orc, count: 2, hp: 99, speed: 0}]
                positions: {Bram: [0, 0], Orc 1: [1, 0], Orc 2: [4, 2]}
                max_rounds: 2
                turns: [{round: 1, who: bram, move: [3, 2], attack: orc 2, with: knife, rolls: {attack: 14, damage: 4, save: 3}}]
                """);
        assertThat(play.story())
                .contains(
                        "Bram moves from [0, 0] to [3, 2] (15 feet).",
                        "Bram attacks Orc 2 with Knife: 14 + 5 = 19",
                        "Orc 2 takes 7 damage",
                        "with Maul");
        assertThat(play.run().unusedRolls()).extracting(ForcedRoll::purpose).containsExactly("save");
    }
}
