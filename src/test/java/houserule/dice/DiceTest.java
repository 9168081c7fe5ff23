package houserule.dice;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import houserule.input.Place;
import houserule.input.Unreadable;
import java.util.Arrays;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.hipparchus.distribution.continuous.ChiSquaredDistribution;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DiceTest {
    private static Roller roller(long seed, String name) {
        return new Roller(new Luck(seed, 1), name, name);
    }

    @ParameterizedTest
    @CsvSource({"D8 + 2,1d8+2", "+5,5", "2d6 − 1,2d6-1", "1d4 + 2D6,1d4+2d6", "-1d4,-1d4", "1 d 20,1d20"})
    void takesWhatPeopleType(String typed, String meant) {
        assertThat(Dice.parse(typed)).hasToString(meant);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"", "d", "2d", "1d0", "0d6", "1d8+", "1d6 2", "1001d6", "1d1001", "99999999999d6", "two", "1.5"})
    void refusesWhatIsNotDice(String typed) {
        assertThatThrownBy(() -> Dice.parse(typed))
                .isInstanceOf(Unreadable.class)
                .hasMessageContaining(typed);
    }

    @Property(seed = "1", tries = 300)
    void aRollIsWithinItsBoundsAndItsTextReadsBack(
            @ForAll long seed,
            @ForAll @IntRange(min = 1, max = 30) int count,
            @ForAll @IntRange(min = 1, max = 100) int sides,
            @ForAll @IntRange(min = -20, max = 20) int modifier) {
        Dice dice = Dice.of(count, sides).plus(modifier);
        assertThat(roller(seed, "ada").roll("damage", dice)).isBetween(count, count * sides);
        assertThat(Dice.parse(dice.toString())).isEqualTo(dice);
    }

    @Property(seed = "2", tries = 300)
    void advantageIsNeverWorseOnTheSameLuckAndDisadvantageNeverBetter(@ForAll long seed) {
        int plain = roller(seed, "ada").d20("attack", Mode.NORMAL);
        assertThat(roller(seed, "ada").d20("attack", Mode.ADVANTAGE)).isBetween(plain, 20);
        assertThat(roller(seed, "ada").d20("attack", Mode.DISADVANTAGE)).isBetween(1, plain);
    }

    @Property(seed = "3", tries = 100)
    void anExtraRollDisturbsNoOtherPurposeAndNoLaterRound(@ForAll long seed) {
        Luck luck = new Luck(seed, 1);
        Luck same = new Luck(seed, 1);
        Roller plain = new Roller(luck, "ada", "ada");
        Roller busy = new Roller(same, "ada", "ada");
        Dice wide = Dice.of(1, 1000);
        busy.roll("save", wide);
        assertThat(busy.roll("attack", wide)).isEqualTo(plain.roll("attack", wide));
        luck.at(1, 2);
        same.at(1, 2);
        assertThat(busy.roll("save", wide)).isEqualTo(plain.roll("save", wide));
    }

    @Test
    void pairsOfRollsAreFairAndIndependent() {
        int runs = 80_000;
        int[][] seen = new int[3][400];
        for (int run = 1; run <= runs; run++) {
            Luck luck = new Luck(7, run);
            Roller ada = new Roller(luck, "orc-1", "orc");
            int first = ada.d20("attack", Mode.NORMAL) - 1;
            seen[0][20 * first + ada.d20("attack", Mode.NORMAL) - 1]++;
            seen[1][20 * first + new Roller(luck, "orc-2", "orc").d20("attack", Mode.NORMAL) - 1]++;
            luck.at(1, 1);
            seen[2][20 * first + ada.d20("attack", Mode.NORMAL) - 1]++;
        }
        for (int[] pairs : seen) {
            double expected = runs / 400.0;
            double chiSquared = Arrays.stream(pairs)
                    .mapToDouble(count -> (count - expected) * (count - expected) / expected)
                    .sum();
            assertThat(new ChiSquaredDistribution(399).cumulativeProbability(chiSquared))
                    .isBetween(0.001, 0.999);
        }
    }

    @Test
    void aRollForcedByNameComesBeforeOneForAnybody() {
        Luck luck = new Luck(1, 1);
        Place place = Place.of("test");
        List<ForcedRoll> rolls = List.of(
                new ForcedRoll(null, "attack", 3, place),
                new ForcedRoll("orc", "attack", 17, place),
                new ForcedRoll("ada", "attack", 9, place));
        luck.force(rolls);
        Roller orc = new Roller(luck, "orc-2", "orc");
        assertThat(List.of(orc.d20("attack", Mode.ADVANTAGE), orc.d20("attack", Mode.NORMAL)))
                .containsExactly(17, 3);
        luck.withdraw(rolls);
        assertThat(luck.unused()).containsExactly(rolls.get(2));
    }
}
