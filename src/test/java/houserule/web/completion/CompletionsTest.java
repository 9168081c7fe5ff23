package houserule.web.completion;

import static org.assertj.core.api.Assertions.assertThat;

import houserule.game.Spelled;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CompletionsTest {
    private static final String OPENING = """
            // When a rule is mentioned here, then nothing comes of it.
            declare Settings
                dc : int = 12 @min(1)    // The DC of the save.
            end
            declare Horror extends Step    // It sees too much.
                loss : String = "1d6"
            end
            declare Wound extends Table
                1-6 : "prone"
            end
            rule "An earlier one" when Died( $old : creature ) then $old.tell("when ( then"); end
            """;

    private static List<Completions.Word> after(String typed) {
        return Completions.between(
                OPENING + typed, "\nend", as -> as == Spelled.As.CONDITION ? Set.of("prone") : Set.of());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ru                                                                    | rule           | Died
            rule "A" when Di                                                      | Died           | game
            rule "A" when $h : H                                                  | Horror         | Preventable
            rule "A" when Hit() or                                             D  | D20Roll        | then
            rule "A" when Horror( lo                                              | loss           | dc
            rule "A" when Horror( who.                                            | pc             | heal
            rule "A" when AttackRoll(                                             | melee          | natural
            rule "A" when AttackRoll( attacker.has("a"), target.                  | maxHp          | die
            rule "A" when AttackRolled( roll.                                     | natural        | reroll
            rule "A" when Hit( attacker.flanks( tar                               | target         | $old
            rule "A" when Died( killer!.                                          | dead           | creature
            rule "A" when Died( creature.                                         | pc             | dead
            rule "A" when Died( creature.armor == Armor.                          | HEAVY          | PLATE
            rule "A" when Died( $c : creature ) Creature( con                     | conscious      | killer
            rule "A" when Died( $c : creature ) Creature() from $c.               | allies         | die
            rule "A" when $r : AttackRoll() then $r.                              | advantage      | reroll
            rule "A" when AttackRolled( $r : roll ) then $r.                      | reroll         | advantage
            rule "A" when IncomingDamage( $b : blow ) then $b.                    | halve          | gain
            rule "A" when DamageTaken( $b : blow ) then $b.                       | isCritical     | halve
            rule "A" when TurnOrder( $c : creature ) then $c.                     | initiative     | gain
            rule "A" when Hit( $c : target ) then if ( $c.save(CON, 1, ")").      | isFailure      | advantage
            rule "A" when Hit( $c : target ) then $c.enemiesWithin(5).get(0).     | gain           | get
            rule "A" when Hit() then for (Creature each : game.party()) each.     | heal           | party
            rule "A" when Hit( $c : target ) then $c.gain( condition("x").        | untilLongRest  | heal
            rule "A" when Hit( $c : target ) then $c.gain("pr                     | prone          | $c
            rule "A" when Hit( $c : target ) then $                               | $c             | $old
            rule "A" when Hit() then settings.                                    | dc             | loss
            rule "A" when Hit() then game.                                        | note           | define
            rule "A" when Setup() then game.                                      | define         | gain
            rule "A" when Hit() then ro                                           | rollWound      | rollHorror
            function int half(Creature c) { return c.                             | hp             | half
            """)
    void whatFitsIsOfferedAndWhatDoesNotIsLeftOut(String typed, String offered, String leftOut) {
        assertThat(after(typed))
                .map(word -> word.word().replaceFirst("\\(.*", ""))
                .contains(offered)
                .doesNotContain(leftOut);
    }

    @Test
    void eachWordComesWithItsMeaningAndItsBrackets() {
        assertThat(after("rule \"A\" when "))
                .contains(new Completions.Word("Died", "Died( ${0} )", "event", "A creature has died."))
                .allMatch(word -> !word.meaning().isEmpty());
        assertThat(after("rule \"A\" when Hit( $c : target ) then $c."))
                .allMatch(word -> !word.meaning().isEmpty())
                .map(Completions.Word::snippet)
                .contains("save(${1:ability}, ${2:dc}, \"${3:purpose}\")", "hp()");
        assertThat(after("rule \"A\" when Hit() then settings."))
                .containsExactly(new Completions.Word("dc", "dc", "int", "The DC of the save."));
    }

    @Test
    void nothingIsOfferedInCommentsOrInAStorysWords() {
        assertThat(after("rule \"A\" when // Di")).isEmpty();
        assertThat(after("rule \"A\" when /* Di")).isEmpty();
        assertThat(after("rule \"A\" when Hit() then game.note(\"game.")).isEmpty();
    }

    @Test
    void noHalfTypedRuleIsAFault() throws IOException {
        String rule = Files.readString(Path.of("rules/examples/protect-the-healer.drl")) + " )).(. \"x\". ).get(0).";
        for (int at = rule.indexOf("\nrule"); at <= rule.length(); at++) {
            assertThat(Completions.between(rule.substring(0, at), "", as -> Set.of()))
                    .isNotNull();
        }
    }
}
