package houserule.compendium;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import houserule.Play;
import houserule.game.log.Log;
import houserule.input.Names;
import houserule.session.Table;
import java.util.Arrays;
import java.util.List;
import java.util.StringJoiner;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Each class's usual round, played ten times a fight against armor class 15, beside what the rules say that it averages. */
class DamagePerRoundTest {
    private static final int AC = 15;
    private static final int ROUNDS = 10;
    private static final int RUNS = 150;

    /** What it does in a round, and the average damage of that. */
    private record Routine(double damage, List<String> deeds) {
        Routine(double damage, String... deeds) {
            this(damage, List.of(deeds));
        }
    }

    /** A human whose best score starts at 16, and reaches 18 at level 4 and 20 by level 8. */
    private record Hero(int level) {
        int from(int first, int value) {
            return level >= first ? value : 0;
        }

        int modifier() {
            return 3 + from(4, 1) + from(8, 1);
        }

        int toHit() {
            return modifier() + 2 + (level - 1) / 4;
        }

        int attacks() {
            return 1 + from(5, 1);
        }

        int cantripDice() {
            return 1 + from(5, 1) + from(11, 1) + from(17, 1);
        }

        double hits() {
            return atLeast(AC - toHit());
        }

        /** A critical hit rolls the dice twice. */
        double attack(double dice, int flat) {
            return hits() * (dice + flat) + atLeast(20) * dice;
        }

        /** Against a save of +0. */
        double saveForNothing(double dice) {
            return (1 - atLeast(8 + toHit())) * dice;
        }

        Routine routine(String calling) {
            int modifier = modifier();
            return switch (calling) {
                case "artificer" -> {
                    double hits = atLeast(AC - toHit() - from(2, 1) - from(10, 1));
                    yield new Routine(
                            (hits + atLeast(20)) * (5.5 * cantripDice() + 4.5 * from(5, 1)),
                            "cast: fire bolt, target: Dummy");
                }
                case "barbarian" -> barbarian();
                case "bard" -> new Routine(saveForNothing(2.5 * cantripDice()), "cast: vicious mockery, target: Dummy");
                case "cleric" -> new Routine(saveForNothing(4.5 * cantripDice()), "cast: sacred flame, target: Dummy");
                case "druid" -> new Routine(attack(4.5 * cantripDice(), 0), "cast: produce flame, target: Dummy");
                case "fighter" ->
                    new Routine(
                            (attacks() + from(11, 1))
                                    * (hits() * (4.5 + modifier + 2) + atLeast(20 - from(3, 1) - from(15, 1)) * 4.5),
                            "attack: Dummy, with: Longsword");
                case "monk" -> {
                    double fist = 1.5 + cantripDice();
                    yield new Routine(
                            attacks() * attack(Math.max(4.5, fist), modifier) + attack(fist, modifier),
                            "attack: Dummy, with: Quarterstaff",
                            "use: Martial Arts, target: Dummy");
                }
                case "paladin" ->
                    new Routine(
                            attacks() * attack(4.5 + 4.5 * from(11, 1), modifier + from(2, 2)),
                            "attack: Dummy, with: Longsword");
                case "ranger" -> {
                    double hits = atLeast(AC - toHit() - from(2, 2));
                    yield new Routine(
                            attacks() * (hits * (4.5 + modifier) + atLeast(20) * 4.5)
                                    + from(3, 1) * onceATurn(4.5, hits, attacks()),
                            "attack: Dummy, with: Longbow");
                }
                case "rogue" ->
                    new Routine(
                            attack(3.5, modifier) + attack(3.5, 0) + onceATurn(3.5 * Math.ceil(level / 2.0), hits(), 2),
                            "attack: Dummy, with: Shortsword",
                            "attack: Dummy, with: Off-hand Shortsword");
                case "sorcerer" ->
                    new Routine(attack(5.5 * cantripDice(), from(6, modifier)), "cast: fire bolt, target: Dummy");
                case "warlock" ->
                    new Routine(cantripDice() * attack(5.5, from(2, modifier)), "cast: eldritch blast, target: Dummy");
                case "wizard" ->
                    new Routine(attack(5.5 * cantripDice(), from(10, modifier)), "cast: fire bolt, target: Dummy");
                default -> throw new AssertionError("No figure has been derived for the " + calling);
            };
        }

        /** Raging throughout, reckless from level 2, and in a frenzy after the first round from level 3. */
        private Routine barbarian() {
            int d20s = 1 + from(2, 1);
            double hits = 1 - Math.pow(1 - hits(), d20s);
            double critical = 1 - Math.pow(1 - atLeast(20), d20s);
            double swing = hits * (6.5 + modifier() + 2 + from(9, 1) + from(16, 1))
                    + critical * 6.5 * (1 + from(9, 1) + from(13, 1) + from(17, 1));
            double swings = attacks() + from(3, 1) * (ROUNDS - 1.0) / ROUNDS;
            return level < 3
                    ? new Routine(swings * swing, "use: Rage", "attack: Dummy, with: Greataxe")
                    : new Routine(
                            swings * swing,
                            "use: Rage",
                            "attack: Dummy, with: Greataxe",
                            "attack: Dummy, with: Frenzied Attack");
        }
    }

    private static double atLeast(int face) {
        return (21 - Math.max(2, face)) / 20.0;
    }

    /** Dice that go on the first of some attacks to hit. */
    private static double onceATurn(double dice, double hits, int attacks) {
        return (1 - Math.pow(1 - hits, attacks)) * dice * (1 + atLeast(20) / hits);
    }

    static Stream<Arguments> heroes() {
        return Compendium.open(List.of()).classNames().stream()
                .flatMap(name -> Stream.of(1, 5, 11, 17).map(level -> Arguments.of(Names.key(name), level)));
    }

    /** What would spend slots or ki, or works once a day, is left out. */
    private static String without(String calling) {
        return switch (calling) {
            case "paladin" -> "divine smite";
            case "monk" -> "stunning strike, quivering palm";
            case "warlock" -> "hurl through hell";
            case "rogue" -> "thiefs reflexes";
            default -> "";
        };
    }

    @ParameterizedTest(name = "{0} {1}")
    @MethodSource("heroes")
    void agreesWithTheRules(String calling, int level) {
        Routine routine = new Hero(level).routine(calling);
        StringJoiner turns = new StringJoiner(", ");
        for (int round = 1; round <= ROUNDS; round++) {
            for (String deed : routine.deeds()) {
                if (round == 1 || !deed.equals("use: Rage")) {
                    turns.add("{round: %d, who: Ada, %s}".formatted(round, deed));
                }
            }
        }
        double[] rounds = play(calling, level, turns.toString(), RUNS);
        double mean = Arrays.stream(rounds).average().orElseThrow();
        double variance =
                Arrays.stream(rounds).map(each -> (each - mean) * (each - mean)).sum() / (RUNS - 1);
        assertThat(mean).isCloseTo(routine.damage(), within(4 * Math.sqrt(variance / RUNS)));
    }

    /** They have slots and ki to spend besides, so a shortfall means that they overlook something. */
    @ParameterizedTest(name = "{0} {1}")
    @MethodSource("heroes")
    void tacticsDoAboutAsWellOrBetter(String calling, int level) {
        assertThat(Arrays.stream(play(calling, level, "", RUNS / 10)).average().orElseThrow())
                .isGreaterThan(0.8 * new Hero(level).routine(calling).damage());
    }

    /** The average round of each run. */
    private static double[] play(String calling, int level, String turns, int runs) {
        Table table = new Table(Play.load("""
                rules: []
                map: none
                max_rounds: %d
                party: [{name: Ada, class: %s, level: %d, without: [%s]}, {name: Friend, hp: 10}]
                enemies: [{name: Dummy, ac: %d, hp: 10000, current_hp: 9999}]
                turns: [%s]
                """.formatted(ROUNDS, calling, level, without(calling), AC, turns)));
        return IntStream.rangeClosed(1, runs)
                .mapToDouble(run -> table.play(1, run, Log.Telling.SILENT)
                                .creatures()
                                .get(0)
                                .toll()
                                .damageDealt()
                        / (double) ROUNDS)
                .toArray();
    }
}
