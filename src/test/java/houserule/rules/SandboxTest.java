package houserule.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import houserule.game.api.event.ConditionGained;
import houserule.game.api.event.RunStarted;
import houserule.game.log.Log;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SandboxTest {
    private Table table;

    @BeforeEach
    void setTable(@TempDir Path folder) {
        table = new Table(folder);
    }

    @Test
    void nothingOutsideTheGameIsInReachOfAConsequence() {
        Cases.check(table, "rule # when TurnStarted( $c : creature ) then %s end", """
                new java.io.File("x").exists(); => java.io.File is not something that a rule may use
                java.nio.file.Files.exists(null); => java.nio.file.Files.exists
                java.net.Socket s = null; => java.net.Socket
                new ProcessBuilder(); => ProcessBuilder
                Runtime.getRuntime(); => Runtime.getRuntime
                System.getenv("HOME"); => System.getenv
                System.out.println("x"); => game.note
                System.nanoTime(); => System.nanoTime
                java.time.Instant.now(); => java.time.Instant.now
                new Thread(); => Thread
                game.party().parallelStream(); => List.parallelStream
                game.party().stream().parallel(); => Stream.parallel
                Math.random(); => All chance goes through the dice
                new java.util.Random(); => All chance goes through the dice
                Collections.shuffle(new ArrayList<>()); => All chance goes through the dice
                Supplier<Double> s = Math::random; => Math.random
                Supplier<Object> s = HashSet::new; => as a lambda
                $c.getClass().getClassLoader(); => getClass
                String.class.getMethods(); => Class.getMethods
                Integer.getInteger("x"); => Integer.getInteger
                String.format("%d", 1); => Join text with +
                $c.hashCode(); => hashCode
                "x".intern(); => String.intern
                game.luck(); => Game has no "luck"
                game.begin(1, 1, null); => Game has no "begin"
                new Setup(); => new Setup
                new Settings(null); => new Settings
                org.kie.api.KieServices.get(); => KieServices.get
                D.rule("x"); => D.rule
                synchronized (game) {} => synchronized
                try { $c.heal(1); } catch (Exception e) {} => can't use try
                try { $c.heal(1); } finally { $c.heal(2); } => can't use try
                class Memory { static int runs; } Memory.runs++; => a rule can't
                new Object() { int n; }; => can't define a class
                int[][] grid = new int[9999][9999]; => a list of lists
                """, "", Table::mistakes);
    }

    @Test
    void norOfAConditionAFunctionOrAnImport() {
        Cases.check(table, "%s", """
                rule a when TurnStarted( Math.random() > 0.5 ) then end => Math.random
                rule b when TurnStarted() eval( System.currentTimeMillis() > 0 ) then end => System.currentTimeMillis
                rule c when TurnStarted( creature.getClass() != null ) then end => getClass
                rule d when TurnStarted() Object() from System.getenv() then end => System.getenv
                rule e when TurnStarted( creature.block != null ) then end => Creature has no "block"
                import java.io.File; => java.io.File
                import java.nio.file.*; => java.nio.file
                import static java.lang.Math.random; => random
                import function java.lang.System.exit => java.lang.System.exit
                """, "", Table::mistakes);
        Cases.check(
                table,
                "function boolean #(Creature c) { %s } rule # when TurnStarted( #(creature) ) then end",
                """
                return Math.random() > 0; => Math.random
                c.heal(1); return true; => a condition may only look
                """,
                "",
                Table::mistakes);
    }

    @Test
    void whatLiesBehindTheVocabularyIsNotReachedByACast() {
        table.house("""
                rule a when TurnStarted() then ((houserule.game.state.GameState) game).luck(); end
                rule b when TurnStarted( $c : creature ) eval( ((houserule.game.state.Combatant) $c).block() != null ) then end
                """);
        assertThat(table.mistakes()).hasSize(2).allMatch(said -> said.contains("is not something that a rule may use"));
    }

    static boolean tripped;

    /** Notes that it was so much as initialised. */
    public static final class Tripwire {
        public static final Object VALUE = trip();

        private Tripwire() {}

        private static Object trip() {
            tripped = true;
            return 1;
        }
    }

    @Test
    void compilingRunsNothingThatARuleNames() {
        table.house("""
                rule a when TurnStarted( this == houserule.rules.SandboxTest.Tripwire.VALUE ) then end
                rule b when TurnStarted( this == houserule.rules.SandboxTest$Tripwire.VALUE ) then end
                rule c when TurnStarted() then Object o = houserule.rules.SandboxTest.Tripwire.VALUE; end
                """);
        assertThat(table.mistakes()).hasSize(3).allMatch(said -> said.contains("is not something that a rule may use"));
        assertThat(tripped).isFalse();
    }

    @Test
    void collectionsKeepTheirOrderAndShowNoAddresses() {
        table.house("""
                rule "r" when $e : ConditionGained() then
                    Map<Creature, Integer> levels = new HashMap<>(1 << 30);
                    for (Creature c : game.party()) { levels.put(c, c.level()); }
                    game.note(levels + " " + new HashSet<>(List.of("z", "a", "m")) + Set.of(9, 1, 5) + Map.of("z", 1, "a", 2));
                    game.note(List.of(game) + game.toString());
                    switch ($e.name()) { case "prone" -> game.note("title".toUpperCase()); default -> {} }
                    switch ($e.creature().type()) { case HUMANOID -> game.note("person"); default -> {} }
                end
                """).play();
        assertThat(table.notes(new ConditionGained(table.ada, "prone", null)))
                .containsExactly(
                        "{Ada=3, Bram=1, Cleo=5} [z, a, m][9, 1, 5]{z=1, a=2}",
                        "[houserule.game.state.GameState]houserule.game.state.GameState",
                        "TITLE",
                        "person");
    }

    @Test
    void aRuleThatGoesWrongIsStoppedAndNamedAndLeavesNoTrace() {
        List<String[]> cases = """
                while (true) {} => more than 1,000,000 steps
                while (true) { $c.save(CON, 3, "x"); } => more than 1,000,000 steps
                $SWITCH_TABLE$spin(); => more than 1,000,000 steps
                deep(0); => more than 200 deep
                wide(100); => more than 1,000,000 steps
                List<Integer> l = many(); l.forEach(a -> l.forEach(b -> l.forEach(c -> {}))); => more than 1,000,000 steps
                String s = "x"; while (true) s += s; => 10,000 characters
                "x".repeat(2000000000); => 10,000 characters
                List<Integer> l = many(); while (true) l.addAll(l); => 10,000 items
                long[] a = new long[2000000000]; => more than 1,000,000 steps
                "a".repeat(50).matches("(.*a){25}b"); => more than 1,000,000 steps
                List<Object> a = new ArrayList<>(); a.add(List.of(a)); game.note("" + a); => 50,000 items in all
                nest().equals(nest()); => 50,000 items in all
                new HashSet<Object>().add(nest()); => 50,000 items in all
                new HashMap<Object, Object>().get(Map.entry(1, Optional.of(nest()))); => 50,000 items in all
                List.of(1).stream().map(n -> nest()).distinct().toList(); => 50,000 items in all
                List<Integer> l = many(); l.stream().flatMap(a -> l.stream()).flatMap(a -> l.stream()).toList(); => 1,000,000 steps
                List<Integer> l = many(); List<Integer> m = List.of(2); while (true) l.removeAll(m); => 1,000,000 steps
                many().stream().map(n -> "abcdefgh").collect(Collectors.joining()); => 10,000 characters
                StringBuilder s = new StringBuilder("x"); while (true) s.append(s, 0, s.length()); => 50,000 items in all
                Predicate<Object> p = Objects::nonNull; for (int i = 0; i < 60; i++) p = p.and(p); p.test(1); => 1,000,000 steps
                Comparator<String> c = Comparator.naturalOrder(); for (int i = 0; i < 60; i++) c = c.thenComparing(c); c.compare("", ""); => 1,000,000 steps
                "".matches("(|)".repeat(60) + "x"); => too many choices
                $c.sourceOf("prone").heal(1); => sourceOf gave nothing (null)
                $c.heal(6 / ($c.level() - 3)); => it divided by zero
                $c.allies().get(7); => an item that isn't there
                game.party().clear(); => a list or map that is fixed
                settings.places.add("x"); => a list or map that is fixed
                late(); => only in a rule on Setup()
                $c.roll("d" + $c.name(), "x"); => is not dice
                throw new IllegalStateException("no luck"); => no luck
                """.lines().map(line -> line.split(" => ", -1)).toList();
        StringBuilder file = new StringBuilder("""
                declare Settings places : List = ["inn"] end
                function void $SWITCH_TABLE$spin() { while (true) {} }
                function int deep(int n) { return deep(n + 1); }
                function int wide(int n) { return n == 0 ? 0 : wide(n - 1) + wide(n - 1); }
                function List<Integer> many() { List<Integer> l = new ArrayList<>(); while (l.size() < 2000) l.add(1); return l; }
                function void late() { game.define(condition("late")); }
                function List<Object> nest() {
                    List<Object> top = new ArrayList<>(), l = top;
                    for (int i = 0; i < 60; i++) { List<Object> next = new ArrayList<>(); l.add(next); l.add(next); l = next; }
                    return top;
                }
                rule "compares" when ConditionGained( name == "compares", nest() == nest() ) then end
                rule "fine" when ConditionGained( name == "fine" ) then game.note("fine"); end
                """);
        cases.forEach(
                each -> file.append("rule r%d when ConditionGained( $c : creature, name == \"r%<d\" ) then %s end\n"
                        .formatted(cases.indexOf(each), each[0])));
        table.house(file.toString()).play();
        assertThat(failure(() -> table.notes(new ConditionGained(table.ada, "compares", null))))
                .contains("\"compares\" failed", "50,000 items in all");
        for (String[] each : cases) {
            String name = "r" + cases.indexOf(each);
            assertThatThrownBy(() -> table.notes(new ConditionGained(table.ada, name, null)), each[0])
                    .isInstanceOf(RuleFailure.class)
                    .hasMessageContainingAll("mine.drl:", "the rule \"" + name + "\" failed", each[1]);
            assertThat(table.game.firing()).isNull();
            assertThat(table.notes(new ConditionGained(table.ada, "fine", null)))
                    .containsExactly("fine");
        }
    }

    @Test
    void aFailureGivesTheLineOfTheTestOrStatement() {
        table.house("""
                rule "In a test"
                when
                    ConditionGained( name == "a",
                        source.level > 1 )
                then
                end
                rule "In a statement"
                when
                    ConditionGained( name == "b", $s : source )
                then
                    game.note("so far so good");
                    $s.heal(1);
                end
                rule "Joins without end"
                when
                    ConditionGained( name == "c" )
                    Integer() from many() Integer() from many() Integer( this < 0 ) from many()
                then
                end
                function List<Integer> many() { return Arrays.asList(new Integer[] {1, 2, 3, 4, 5, 6, 7, 8, 9, 0}).stream()
                    .flatMap(n -> List.of(1, 2, 3, 4, 5, 6, 7, 8, 9, 0, 1, 2).stream()).toList(); }
                """).play();
        assertThat(Stream.of("a", "b", "a", "c")
                        .map(name -> failure(() -> table.notes(new ConditionGained(table.ada, name, null)))))
                .satisfiesExactly(
                        said -> assertThat(said).startsWith("4: the rule \"In a test\" failed: source gave nothing"),
                        said -> assertThat(said).startsWith("12: the rule \"In a statement\" failed"),
                        said -> assertThat(said).startsWith("4: "),
                        said -> assertThat(said).contains("\"Joins without end\" failed: it went on"));
    }

    @Test
    void rulesThatSetEachOtherOffAreNamedWithTheHouseRuleFirst() {
        table.write(
                        "srd/base.drl",
                        "rule \"Echo\" when CounterChanged( $c : creature ) then $c.lose(\"x\"); $c.gain(condition(\"x\")); end")
                .house("""
                rule "Ping" when ConditionGained( name == "x", $c : creature ) then $c.raiseCounter("n", 1); end
                """)
                .play();
        assertThat(failure(() -> table.ada.raiseCounter("n", 1)))
                .startsWith("1: the rule \"Ping\" failed: what it does sets it off again by way of \"Echo\"");
    }

    @Test
    void aRunInWhichRulesNeverStopFiringEndsAndTheNextStartsAfresh() {
        table.house("rule \"Again\" when RunStarted() then end").play();
        RunStarted event = new RunStarted();
        assertThat(failure(() ->
                        IntStream.rangeClosed(0, Engine.MOST_FIRINGS_IN_A_RUN).forEach(i -> table.game.raise(event))))
                .contains("\"Again\" failed: it was still firing");
        table.game.begin(1, 2, Log.Telling.SILENT);
        table.game.raise(event);
        assertThat(table.game.firings()[0]).isEqualTo(1);
    }

    @Test
    void aRunHasOnlySoManyStepsForSlowRulesAndTheNextStartsAfresh() {
        table.house("rule \"Slow\" when RunStarted() then boolean[] room = new boolean[900000]; end")
                .play();
        assertThat(failure(() -> IntStream.range(0, 200).forEach(i -> table.game.raise(new RunStarted()))))
                .contains("\"Slow\" failed: it was still working");
        table.game.begin(1, 2, Log.Telling.SILENT);
        table.game.raise(new RunStarted());
        assertThat(table.game.firings()[0]).isEqualTo(1);
    }

    private static String failure(Runnable run) {
        RuleFailure failure = Assertions.catchThrowableOfType(RuleFailure.class, run::run);
        return Table.brief(List.of(failure.mistake())).get(0);
    }
}
