package houserule.compendium;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import houserule.Play;
import houserule.game.log.Log;
import houserule.session.Table;
import java.util.Arrays;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Builds that every table knows, left to their tactics for ten rounds a fight, beside what the rules say that they average. */
class KnownBuildsTest {
    private static final int ROUNDS = 10;
    private static final int RUNS = 200;

    private record Known(String title, String hero, String dummy, double damage) {
        @Override
        public String toString() {
            return title;
        }
    }

    /** One attack: the best of so many d20s, with the average of the dice that a critical hit doubles. */
    private record Swing(int toHit, int ac, int d20s, int criticalOn, double dice, int flat) {
        Swing(int toHit, int ac, double dice, int flat) {
            this(toHit, ac, 1, 20, dice, flat);
        }

        double hits() {
            return atLeast(Math.max(2, Math.min(criticalOn, ac - toHit)));
        }

        double criticals() {
            return atLeast(criticalOn);
        }

        private double atLeast(int face) {
            return 1 - Math.pow((face - 1) / 20.0, d20s);
        }

        double average() {
            return hits() * (dice + flat) + criticals() * dice;
        }

        Swing powered() {
            return new Swing(toHit - 5, ac, d20s, criticalOn, dice, flat + 10);
        }

        double anyCriticalIn(int attacks) {
            return 1 - Math.pow(1 - criticals(), attacks);
        }

        /** What goes on the first of some attacks to hit, and is so much on a critical hit. */
        double onceIn(int attacks, double usual, double critical) {
            return (1 - Math.pow(1 - hits(), attacks)) * (usual + (critical - usual) * criticals() / hits());
        }
    }

    private static double die(int sides, IntUnaryOperator countsAs) {
        return IntStream.rangeClosed(1, sides).map(countsAs).average().orElseThrow();
    }

    /** A die with its 1s and 2s rolled again. */
    private static double greatWeapon(int sides) {
        return die(sides, face -> face > 2 ? face : 0) + 2.0 / sides * (sides + 1) / 2;
    }

    /** The better of two totals of the same dice. */
    private static double betterOfTwo(int[] totals) {
        return Arrays.stream(totals)
                .flatMap(first -> Arrays.stream(totals).map(second -> Math.max(first, second)))
                .average()
                .orElseThrow();
    }

    /** Some d8s, of which the lowest is rolled again if it is under 5. */
    private static double piercing(int count) {
        double gain = 0;
        for (int lowest = 1; lowest <= 4; lowest++) {
            gain += (Math.pow((9 - lowest) / 8.0, count) - Math.pow((8 - lowest) / 8.0, count)) * (4.5 - lowest);
        }
        return 4.5 * count + gain;
    }

    private static String fighter(int level, String keys) {
        return "class: fighter, level: %d, without: [action surge], %s".formatted(level, keys);
    }

    static Stream<Known> archers() {
        String archer = "abilities: {dex: 20}, styles: [archery], ";
        Swing crossbow = new Swing(11, 15, 1, 19, 3.5, 5);
        Swing rogue = new Swing(9, 15, 3.5, 5);
        Swing piercer = new Swing(10, 15, 4.5, 5);
        return Stream.of(
                new Known(
                        "a Sharpshooter with a hand crossbow",
                        fighter(11, archer + "feats: [sharpshooter, crossbow expert]"),
                        "ac: 15",
                        4 * crossbow.powered().average()),
                new Known(
                        "a Sharpshooter aims with care at a tarrasque's armor",
                        fighter(5, archer + "subclass: none, feats: [sharpshooter]"),
                        "ac: 25",
                        2 * new Swing(10, 25, 4.5, 5).average()),
                new Known(
                        "an elven Sharpshooter with advantage",
                        fighter(11, archer + "species: wood elf, feats: [sharpshooter, elven accuracy]"),
                        "ac: 20, effects: [{name: lit up, advantage: attacks against it}]",
                        3 * new Swing(11, 20, 3, 19, 4.5, 5).powered().average()),
                new Known(
                        "a rogue with a hand crossbow",
                        "class: rogue, level: 9, abilities: {dex: 20}, feats: [crossbow expert]",
                        "ac: 15",
                        2 * rogue.average() + rogue.onceIn(2, 17.5, 35)),
                new Known(
                        "a Piercer with a longbow",
                        fighter(5, archer + "subclass: none, weapons: [longbow], feats: [piercer]"),
                        "ac: 15",
                        2 * (piercer.average() + piercer.criticals() * 4.5)
                                + piercer.onceIn(2, piercing(1) - 4.5, piercing(3) - 13.5)));
    }

    static Stream<Known> warriors() {
        Swing glaive = new Swing(9, 15, 1, 19, greatWeapon(10), 5).powered();
        Swing butt = new Swing(9, 15, 1, 19, greatWeapon(4), 5).powered();
        Swing axe = new Swing(9, 15, 2, 20, 6.5, 5 + 3).powered();
        Swing savage = new Swing(7, 15, 6.5, 4);
        int[] d12 = IntStream.rangeClosed(1, 12).toArray();
        int[] twoD12 = Arrays.stream(d12)
                .flatMap(first -> Arrays.stream(d12).map(second -> first + second))
                .toArray();
        String strong = "abilities: {str: 20}, ";
        return Stream.of(
                new Known(
                        "a Polearm Master with Great Weapon Master",
                        fighter(11, strong + "feats: [polearm master, great weapon master]"),
                        "ac: 15",
                        (3 + glaive.anyCriticalIn(3)) * glaive.average()
                                + (1 - glaive.anyCriticalIn(3)) * butt.average()),
                new Known(
                        "a reckless half-orc Great Weapon Master",
                        "class: barbarian, subclass: none, level: 9, species: half-orc, conditions: [raging], tactics: {never: [rage]}, "
                                + strong + "feats: [great weapon master]",
                        "ac: 15",
                        (2 + axe.anyCriticalIn(2)) * (axe.average() + axe.criticals() * 2 * 6.5)),
                new Known(
                        "a paladin with a spear and a shield",
                        "class: paladin, subclass: none, level: 11, spells: [], without: [divine smite], weapons: [spear], "
                                + strong + "feats: [polearm master]",
                        "ac: 15",
                        2 * new Swing(9, 15, 3.5 + 4.5, 7).average() + new Swing(9, 15, 2.5 + 4.5, 7).average()),
                new Known(
                        "a Dual Wielder with two longswords",
                        fighter(5, "subclass: none, abilities: {str: 18}, feats: [dual wielder]"),
                        "ac: 15",
                        3 * new Swing(7, 15, 4.5, 4).average()),
                new Known(
                        "a Savage Attacker with a greataxe",
                        fighter(
                                5,
                                "subclass: none, abilities: {str: 18}, styles: [], weapons: [greataxe], feats: [savage attacker]"),
                        "ac: 15",
                        2 * savage.average() + savage.onceIn(2, betterOfTwo(d12) - 6.5, betterOfTwo(twoD12) - 13)));
    }

    static Stream<Known> casters() {
        return Stream.of(
                new Known(
                        "an Elemental Adept against resistance",
                        "class: wizard, subclass: none, level: 17, abilities: {int: 20}, spells: [fire bolt], feats: [elemental adept]",
                        "ac: 10, resistances: [fire]",
                        new Swing(11, 10, 4 * die(10, face -> Math.max(2, face)), 0).average()),
                new Known(
                        "a bard who has learned Eldritch Blast",
                        "class: bard, subclass: none, level: 11, abilities: {cha: 20}, spells: [], feats: [spell sniper]",
                        "ac: 15",
                        3 * new Swing(9, 15, 5.5, 0).average()));
    }

    /** Its curse takes the first bonus action and lasts the ten rounds. Strength 13 would give it +4 to hit, not +8. */
    static Stream<Known> multiclassed() {
        String hexadin =
                "classes: [{class: paladin, level: 6, subclass: none, spells: []}, {class: warlock, level: 1, subclass: hexblade, spells: []}], abilities: {str: 13, cha: 20}, spells: [], ";
        Swing cursed = new Swing(8, 15, 1, 19, 4.5, 5 + 2 + 3);
        // Four slots of level 1 and a pact slot give 2d8 each, and two of level 2 give 3d8.
        double smites = 4.5 * (5 * 2 + 2 * 3);
        return Stream.of(
                new Known(
                        "a paladin with a level of Hexblade",
                        hexadin + "without: [divine smite]",
                        "ac: 15",
                        2 * cursed.average()),
                new Known(
                        "the same with all seven of its slots for smites, which nearly always hit",
                        hexadin + "without: [hexblade's curse], tactics: {prefer: [divine smite]}",
                        "ac: 1",
                        2 * new Swing(8, 1, 4.5, 7).average() + smites * (1 + 1 / 19.0) / ROUNDS));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource({"archers", "warriors", "casters", "multiclassed"})
    void agreesWithTheRules(Known build) {
        Table table = new Table(Play.load("""
                rules: []
                map: none
                max_rounds: %d
                party: [{name: Ada, %s}, {name: Friend, hp: 10}]
                enemies: [{name: Dummy, hp: 10000, %s}]
                """.formatted(ROUNDS, build.hero(), build.dummy())));
        double[] rounds = IntStream.rangeClosed(1, RUNS)
                .mapToDouble(run -> table.play(1, run, Log.Telling.SILENT)
                                .creatures()
                                .get(0)
                                .toll()
                                .damageDealt()
                        / (double) ROUNDS)
                .toArray();
        double mean = Arrays.stream(rounds).average().orElseThrow();
        double variance =
                Arrays.stream(rounds).map(each -> (each - mean) * (each - mean)).sum() / (RUNS - 1);
        assertThat(mean).isCloseTo(build.damage(), within(4 * Math.sqrt(variance / RUNS)));
    }
}
