package houserule.rules;

import static org.assertj.core.api.Assertions.assertThat;

import houserule.game.api.event.TurnStarted;
import houserule.game.log.LogEntry;
import houserule.game.sheet.Ability;
import houserule.game.sheet.DamageType;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** How rules that know nothing of each other get along, and what is said of one that does nothing. */
class MeetingTest {
    private Table table;

    @BeforeEach
    void setTable(@TempDir Path folder) {
        table = new Table(folder);
    }

    private List<String> said() {
        return table.game.log().entries().stream()
                .map(LogEntry::text)
                .filter(text -> text.startsWith("> "))
                .toList();
    }

    @Test
    void aRuleSeesTheOutcomeAsTheOthersLeaveIt() {
        table.house("""
                rule "Counts, and stands first" when SaveRolled( roll.failure, $n : creature.name ) then game.note("> " + $n + " failed"); end
                rule "Cheers" when SaveRolled( roll.success, $n : creature.name ) then game.note("> " + $n + " passed"); end
                rule "Luck" when SaveRolled( $r : roll, roll.failure, creature.name == "Ada" ) then $r.succeed(); end
                rule "Second luck" when SaveRolled( $r : roll, roll.failure, creature.name == "Ada" ) then game.note("> wasted"); $r.succeed(); end
                rule "Curse" when SaveRolled( $r : roll, roll.success, creature.name == "Cleo" ) then $r.fail(); end
                """).play();
        table.ada.save(Ability.CON, 99, "save");
        table.bram.save(Ability.CON, 99, "save");
        table.cleo.save(Ability.CON, 1, "save");
        assertThat(said()).containsExactly("> Ada passed", "> Bram failed", "> Cleo failed");
    }

    @Test
    void aRuleIsSilentOnWhatAnotherHasStoppedUnlessItAsks() {
        table.house("""
                rule "Sees it" when GainingCondition( name == "dazed" ) then game.note("> dazed"); end
                rule "Asks" when GainingCondition( name == "dazed", prevented ) then game.note("> stopped"); end
                rule "Stops it" when $g : GainingCondition( creature.name == "Ada" ) then $g.prevent(); end
                rule "Hurt" when IncomingDamage( $n : blow.total ) then game.note("> " + $n); end
                rule "Ward" when IncomingDamage( $b : blow, creature.name == "Ada" ) then $b.cancel(); end
                rule "Hide" when IncomingDamage( $b : blow, creature.name == "Bram" ) then $b.halve(); end
                """).play();
        table.ada.gain("dazed");
        table.bram.gain("dazed");
        table.ada.takeDamage(6, DamageType.FIRE);
        table.bram.takeDamage(6, DamageType.FIRE);
        assertThat(said()).containsExactly("> stopped", "> dazed", "> 3");
    }

    @Test
    void aRuleThatDoesNotLookAtTheOutcomeKeepsItsMatchAndALateOneItsPlace() {
        table.house("""
                rule "Last" salience LAST when SaveRolled( $r : roll ) then game.note("> last"); $r.add(1); end
                rule "Late" salience LATE when SaveRolled( creature.counter("spent") == 0 ) then game.note("> late"); end
                rule "Plain" when SaveRolled() then game.note("> plain"); end
                rule "Luck" when SaveRolled( $c : creature, $r : roll ) then $c.setCounter("spent", 1); $r.succeed(); end
                """).play();
        table.ada.save(Ability.CON, 99, "save");
        assertThat(said()).containsExactly("> plain", "> late", "> last");
    }

    @Test
    void namesAreAlikeHoweverTheyAreCompared() {
        table.house("""
                rule "All ways"
                when
                    TurnStarted( $c : creature, $n : creature.name, creature.name == "ADA", creature.name in ("x", "ada"),
                                 creature.name not in ("adam"), creature.name != "Ad", creature.name memberOf names() )
                    eval( names().contains($n) )
                    Creature( name == "bram" ) from game.party
                then
                    String deed = "Death Save";
                    game.note("> " + (deed == "death-save") + deed.equals("death_save") + (deed != "death-saves")
                        + Set.of("death-save").contains(deed) + Map.of("ada", 7).get($n) + names().indexOf($n));
                    switch ($n) { case "bram" -> game.note("> no"); case "aDa" -> game.note("> yes"); default -> game.note("> none"); }
                end
                function List<String> names() { return List.of("cleo", "ada"); }
                """).play();
        assertThat(table.notes(new TurnStarted(table.ada))).containsExactly("> truetruetruetrue71", "> yes");
        assertThat(table.notes(new TurnStarted(table.bram))).isEmpty();
    }

    @Test
    void whatDidNothingIsNamed() {
        RuleFolder folder = table.house("""
                rule "Works" when TurnStarted( $c : creature ) then $c.raiseCounter("turns", 1); end
                rule "Waits" when Died() then game.note("x"); end
                rule "Idles" when TurnStarted( $c : creature ) then if ($c.level() > 9) $c.heal(1); $c.lose("dazed"); end
                rule "Mixed" when TurnStarted( $c : creature ) then
                    $c.gain(mark("seen"));
                    $c.grant(ACTION);
                    $c.spend("luck", 1); $c.regain("luck", 1);
                    if (!$c.spend("luck", 2)) $c.grant(REACTION);
                end
                """).open();
        Rulebook rules = folder.select(List.of("mine"), Map.of(), Set.of(), Set.of(), true);
        table.play(rules).notes(new TurnStarted(table.ada));
        assertThat(table.game.ruleUse().notes(rules.watched(), List.of()))
                .containsExactly(
                        "The rule \"Idles\" of mine fired, but to no effect.",
                        "The rule \"Mixed\" of mine fired, but there was no effect from grant on line 6: it wasn't the creature's turn.",
                        "The rule \"Mixed\" of mine fired, but there was no effect from regain on line 7: the creature has no such resource.",
                        "The rule \"Mixed\" of mine fired, but there was no effect from spend on line 7: the creature had too little to pay with.",
                        "The rule \"Waits\" of mine never fired.");
    }

    @Test
    void aCreatureThatIsAboutToDropStillHasItsHitPoints() {
        table.house("""
                rule a when Dropping( $hp : creature.hp, $before : hpBefore, $left : leftOver ) then game.note("> " + List.of($hp, $before, $left)); end
                rule b when DamageTaken( $hp : creature.hp, $before : hpBefore, $left : leftOver ) then game.note("> " + List.of($hp, $before, $left)); end
                """).play();
        table.ada.takeDamage(5, DamageType.FIRE);
        table.ada.takeDamage(18, DamageType.FIRE);
        assertThat(said()).containsExactly("> [15, 20, 0]", "> [15, 15, 3]", "> [0, 15, 3]");
    }

    @Test
    void aPcThatIsKeptFromFallingUnconsciousStaysOnItsFeet() {
        table.house("""
                rule a when $g : GainingCondition( name == "unconscious", creature.name == "Ada" ) then $g.prevent(); end
                """).play();
        List.of(table.ada, table.bram).forEach(pc -> pc.takeDamage(20, DamageType.FIRE));
        assertThat(List.of(
                        table.ada.isDying(),
                        table.ada.health().isUp(),
                        table.bram.health().isUp()))
                .containsExactly(true, true, false);
    }

    @Test
    void aDeathSaveThatARuleDecidesIgnoresTheOneAndTheTwenty() {
        table.house("""
                rule a when $s : DeathSave( creature.name == "Ada" ) then $s.foretell(1).succeed(); end
                rule b when $s : DeathSave( creature.name == "Bram" ) then $s.foretell(20).fail(); end
                rule c when $s : DeathSave( creature.name == "Cleo" ) then $s.foretell(1); end
                """).play();
        List.of(table.ada, table.bram, table.cleo).forEach(pc -> {
            pc.takeDamage(20, DamageType.FIRE);
            pc.health().deathSaves().roll();
        });
        assertThat(List.of(table.ada.failedDeathSaves(), table.bram.failedDeathSaves(), table.cleo.failedDeathSaves()))
                .containsExactly(0, 1, 2);
    }
}
