package houserule.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import houserule.input.BadInput;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MistakesTest {
    private static final String DECLARATIONS = """
            declare Settings dc : int = 15; excess : String = "returns" @oneOf("returns", "lost") end
            function int twice(int n) { return n * 2; }
            """;
    private Table table;

    @BeforeEach
    void setTable(@TempDir Path folder) {
        table = new Table(folder);
    }

    private void check(String template, String cases) {
        Cases.check(table, template, cases, DECLARATIONS, Table::mistakes);
    }

    @Test
    void mistakesInTests() {
        check("rule # when ConditionGained( $c : creature, %s ) then end", """
                nmae == "prone" => unknown name "nmae". Did you mean "name"?
                level > 2 => Did you mean "creature.level"?
                creature.levle > 2 => Creature has no "levle". Did you mean "level"?
                creature.hass("prone") => Did you mean "has"?
                creature.has(3) => has is written as has(String condition).
                twise(2) > 3 => Did you mean "twice"?
                twice("a") > 3 => twice is written as twice(int). Here it is given (String).
                settings.dcc > 3 => unknown setting "dcc". Did you mean "dc"?
                settings.excess == "lots" => Did you mean "lost"?
                creature.type == HUMANOD => Did you mean "HUMANOID"?
                creature.type == "humanoid" => Write CreatureType.HUMANOID, without quotes.
                creature.type == FIRE => compares
                creature.size == LARGE => Did you mean "Size.LARGE"?
                creature.level == "x" => things of different kinds
                creature.level = 3 => compare with ==
                creature.level =< 3 => write <=, not =<
                creature.hp < 50% => there are no percentages
                $s = source => name a value with a colon
                not creature.pc => write ! for "not"
                creature.hitPoints > 3 => Did you mean "hp"?
                creature.level > 2 and creature.hp > 3 => with a comma or &&
                creature.level => is not a yes-or-no test
                creature == "Ada" => Compare its name instead.
                creature.level > $y => unknown name "$y"
                name == prone => put it in quotes
                creature.allies.stream().anyMatch(a -> a.isPc()) => Move it into a function
                $c : source => $c is bound twice
                $d : source.distanceTo($c) => Work source.distanceTo($c) out after "then"
                creature.roll("1d6", "luck") > 3 => a condition may only look
                creature.gain("prone") => a condition may only look
                """);
    }

    @Test
    void mistakesInPatterns() {
        check("rule # when %s then end", """
                ConditionGaned() => unknown event "ConditionGaned". Did you mean "ConditionGained"?
                Carouse() => "declare Carouse extends Step"
                TurnStarted => A pattern has brackets
                Creature( hp > 0 ) => Creature is not an event
                not TurnStarted() => starts with the event
                eval( true ) => starts with the event
                TurnStarted() TurnEnded() => one event at a time
                TurnStarted() not Creature() => from game.creatures
                TurnStarted() (eval(true) or eval(true) or eval(true) or eval(true) or eval(true)) (eval(true) or eval(true) or eval(true) or eval(true)) (eval(true) or eval(true) or eval(true) or eval(true)) => more than 64 ways
                TurnStarted() Settings() => settings need no pattern
                TurnStarted() Creature() from gam.creatures => Did you mean "game"?
                TurnStarted( $c : creature ) Creature() from $c.alies => Did you mean "allies"?
                TurnStarted( $c : creature ) Creature() from $c.level => is no Creature
                TurnStarted() Creature() from entry-point "x" => entry points
                TurnStarted() over window:length(2) => no windows
                TurnStarted() do[other] => named consequences
                TurnStarted() Number() from accumulate( Creature() from game.party, init(int n = 0;), action(n++;), result(n) ) => write a function
                TurnStarted() accumulate( Creature( $l : level ) from game.party; $s : summ($l) ) => Did you mean "sum"?
                """);
    }

    @Test
    void mistakesInConsequences() {
        check("rule # when ConditionGained( $c : creature ) then %s end", """
                $c.gian("prone"); => Creature has no "gian". Did you mean "gain"?
                $c.gain("prone") => a ; is missing
                $d.gain("prone"); => unknown name "$d". Did you mean "$c"?
                creature.gain("prone"); => Bind it there
                gain("prone"); => as in $c.gain(...)
                $c.save(CON); => save is written as save(Ability ability, int dc, String purpose). Here it is given (Ability).
                $c.heal($c.hp() * 0.5); => put (int) before
                int x = $c.hp; => Write hp().
                $c.getHp(); => Did you mean "hp"?
                $c.name("x"); => name is written as name().
                settings.dc = 3; => a rule can't change dc
                $c.heal(settings.dcc); => unknown setting "dcc". Did you mean "dc"?
                $c.heal(dc); => Did you mean "settings.dc"?
                $c.save(CONN, 3, "x"); => Did you mean "CON"?
                Creatur x = $c; => Did you mean "Creature"?
                $c.gain(conditon("x")); => Did you mean "condition"?
                if ($c.hp() = 3) {} => write ==
                if $c.isPc() {} => goes in round brackets
                if ($c.isPc() and $c.isDead()) {} => write && for and
                if (settings.excess == "lots") {} => Did you mean "lost"?
                $c.roll("2d", "x"); => "2d" is not dice
                $c.damage($c, "2d6 fier"); => fire
                $c.gain(condition("x").advantageOn("dex svaes")); => svaes
                insert(new Object()); => the only fact is the event at hand
                modify($c) { heal(1) } => modify isn't supported
                if ($c.isPc()); { $c.heal(1); } => Remove the ;
                If ($c.isPc()) {} => write "if" in lower case
                condition("dazed").speed(-5); => gives it to nobody
                $c.gain(condition("dazed").lasts(3)); => say 3 of what: rounds(3)
                $c.gain("Exhaustion"); => changeExhaustion(1)
                $c.heal(1d6); => $c.roll("1d6", "purpose")
                if ($c.save(CON, 3, "x").failed()) {} => Did you mean "isFailure"?
                if ($c.save(CON, 3, "x")) {} => Add .isSuccess() or .isFailure()
                drools.halt(); => drools isn't supported
                """);
    }

    @Test
    void whatAWordProcessorTypesIsPutRight() {
        assertThat(table.house("rule a when RunStarted()\nThen\nend\nrule b when RunStarted() then\nEnd")
                        .mistakes())
                .containsExactly("2: write \"then\" in lower case.", "5: write \"end\" in lower case.");
        assertThat(table.house("rule a when RoundStarted( round ≥ 2 ) then end").mistakes())
                .containsExactly("1: type >= for ≥.");
    }

    @Test
    void namesAreCheckedAgainstTheFolderAndTheContent() {
        table.write("examples/other.drl", """
                function void hurt(Creature c, String name) { c.gain(condition(name)); c.gain(mark("wound-" + c.level())); }
                rule "r" when TurnStarted( $c : creature ) then hurt($c, "Lost Eye"); $c.gain(condition("limp")); end
                """);
        Cases.check(table, "rule # when ConditionGained( $c : creature, %s end", """
                name == "porne" ) then => unknown condition "porne". Did you mean "prone"?
                creature.has("limb") ) then => Did you mean "limp"?
                true ) then $c.gain("hexed"); => To make a new one, write condition("hexed").
                creature.hasTrait("pack tactcs") ) then => Did you mean "pack-tactics"?
                creature.canCast("firebal") ) then => Did you mean "fireball"?
                """, """
                rule "sound" when TurnStarted( creature.has("Limp"), creature.has("lost eye"), creature.has("wound-3"),
                    creature.hasTrait("pack leader"), creature.name == "porne" ) then end
                """, Table::mistakes);
    }

    @Test
    void standardDrlThatCannotWorkIsRefusedWithWhatToWriteInstead() {
        check("%s", """
                rule a timer (int: 5s) when TurnStarted() then end => game time
                rule b agenda-group "x" when TurnStarted() then end => salience FIRST
                rule c dialect "mvel" when TurnStarted() then end => write Java
                rule d salience ($x) when TurnStarted() then end => FIRST, EARLY
                rule e salience ERLY when TurnStarted() then end => Did you mean "EARLY"?
                rule f when then game.note("x"); end => when RunStarted()
                rule g @triat("rage") when TurnStarted() then end => Did you mean "trait"?
                rule h extends "nobody" when TurnStarted() then end => unknown rule "nobody"
                rule i wehn TurnStarted() then end => Did you mean "when"?
                rule j when TurnStarted() end => no "then"
                rule k when TurnStarted( then end => this ( is never closed
                rule l when TurnStarted() then => no "end"
                rule when TurnStarted() then end => needs a name
                query "all" Creature() end => Write a function
                global java.util.List seen; => would outlive a run
                declare Wound size : int end => Keep other state
                declare Setings dc : int = 1 end => Did you mean "declare Settings"?
                """);
    }

    @Test
    void mistakesInDeclarations() {
        Cases.check(table, "declare # extends Step %s end", """
                a : itn => Did you mean "int"?
                a : int = "many" => the default won't do: "many" is not a number
                a : String = "x" @oneOf("y", "z") => the default won't do
                a : int = 0 @min(1) => must be at least 1
                a : String @min(1) => doesn't go with the type
                a : int @optinal => Did you mean "optional"?
                a : int a : int => declared twice
                who : Creature => every step already has who
                class : String => another name
                a : int = 1 + 2 => one plain value
                a int => no colon
                """, "", Table::mistakes);
    }

    @Test
    void textThatIsNotDrlNamesItsCause() {
        assertThat(Stream.of(
                                "rule “Fall”",
                                "# a comment",
                                "rule \"Fall\nwhen",
                                "/* open",
                                "{\\rtf1}",
                                "rul \"x\"",
                                "x".repeat(300_000))
                        .flatMap(text -> table.house(text).mistakes().stream()))
                .satisfiesExactly(
                        said -> assertThat(said).startsWith("1: “ is a curly quote"),
                        said -> assertThat(said).contains("starts with //"),
                        said -> assertThat(said).startsWith("1: a quote is never closed"),
                        said -> assertThat(said).contains("comment is never closed"),
                        said -> assertThat(said).contains("means nothing"),
                        said -> assertThat(said).contains("Did you mean \"rule\"?"),
                        said -> assertThat(said).contains("past the limit of 256 KB"));
    }

    @Test
    void allMistakesComeAtOnceWithTheirOwnLines() {
        table.write("house/other.drl", "rule \"x\" @replaces(\"Wrong consequense\") end")
                .house("""
                // A comment.
                function int half(int n) {
                    return m / 2;
                }
                rule "Wrong condition"
                when
                    TurnStarted(
                        creature.level > 1, /* a
                        comment */
                        creature.speeed > 0 )
                then
                end
                rule "Wrong consequence"
                when
                    TurnStarted( $c : creature )
                then
                    $c.heal(half(2));

                    $c.heel(1); // oops
                end
                rule "No then" when TurnStarted() end
                """);
        assertThat(table.mistakes())
                .extracting(said -> said.substring(0, said.indexOf(':')))
                .containsExactly("3", "10", "19", "21", "1");
        assertThatThrownBy(table::play)
                .isInstanceOf(BadInput.class)
                .hasMessageContaining(
                        "mine.drl:19: Creature has no \"heel\". Did you mean \"heal\"?\n    $c.heel(1); // oops");
        assertThatThrownBy(() -> table.open().select(List.of("other"), Map.of(), Set.of(), Set.of(), true))
                .hasMessageContaining(
                        "other.drl:1: unknown rule \"Wrong consequense\". Did you mean \"Wrong consequence\"?");
    }

    @Test
    void validateWarnsOfRulesThatCanNeverFire() {
        Cases.check(table, "%s", """
                rule a enabled false when TurnStarted() then end => enabled false
                rule e when TurnStarted() eval( false ) then end => never fire
                rule f @trait("pack tactcs") when TurnStarted() then end => Did you mean "pack-tactics"?
                rule g @spell("wish") when TurnStarted() then end => unknown spell "wish"
                declare Nap extends Step end => no rule in this file waits for Nap
                """, """
                rule h when TurnStarted( creature.level >= 5, creature.level <= 5, creature.hp != 5, creature.hp > 4 ) then end
                rule i @trait("my own") when ConditionGained( name == "prone" || name == "liquid-courage", name != "liquid courage" ) then end
                """, own -> Table.brief(own.open().validate(Table.CONTENT)));
    }
}
