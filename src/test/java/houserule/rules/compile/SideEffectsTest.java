package houserule.rules.compile;

import static org.assertj.core.api.Assertions.assertThat;

import houserule.rules.text.Outline;
import houserule.rules.vocabulary.Does;
import houserule.rules.vocabulary.Published;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SideEffectsTest {
    private static final String RULES = """
            function void help(D20Roll roll) { roll.advantage(); }
            function void hurt(Creature c, int times) { if (times > 0) { hurt(c, times - 1); } else { c.heal(1); } }
            declare Forage extends Step end
            function void early(D20Roll r) { r.roll(); }
            rule empty when AttackRoll() then end
            rule sways when $r : AttackRoll() then if ($r.target().hp() < 5) { $r.disadvantage().add(1); $r.addAc(2); } end
            rule "through a function" when $r : SavingThrow() then help($r); $r.halfOnSuccess(); game.dontCount(); end
            rule "adds dice" when $h : Hit() then if ($h.roll().isCritical()) $h.addDice("1d6", "extra"); end
            rule "builds an effect" when $t : Targeted() then Effect e = condition("dazed").lasts(rounds(1)); $t.prevent(); end
            rule rolls when $r : AttackRoll() then $r.add($r.attacker().roll("1d4", "luck")); end
            rule rerolls when AttackRolled( $r : roll ) then $r.reroll(); end
            rule "rolls early" when AttackRoll( $c : attacker ) then early($c.startSave(DEX, 9, "x")); end
            rule notes when AttackRoll() then game.note("seen"); end
            rule recurses when AttackRoll( $c : attacker ) then hurt($c, 2); end
            rule lambda when AttackRoll() then game.party().forEach(c -> c.useFreely("Bite", c)); end
            rule reference when AttackRoll() then game.party().forEach(Creature::copy); end
            rule skips when $f : Forage() then $f.skip("rain"); end
            """;

    @Test
    void onlyConsequencesThatLookOrAdjustMayBePreviewed(@TempDir Path cache) throws IOException {
        Outline outline = Outline.read(Files.writeString(cache.resolve("mine.drl"), RULES));
        for (String where : new String[] {"compiled", "read from the cache"}) {
            FileClasses classes = new RuleCache(cache).classes("mine", outline);
            assertThat(IntStream.range(0, outline.rules().size())
                            .filter(classes::touchesOnlyItsEvent)
                            .mapToObj(i -> outline.rules().get(i).name()))
                    .as(where)
                    .containsExactly("empty", "sways", "through a function", "adds dice", "builds an effect");
        }
    }

    @Test
    void noMethodThatTakesTheNameOfARollOnlyLooks() {
        assertThat(Published.types().stream()
                        .flatMap(type -> Published.methods(type).stream())
                        .filter(method -> Arrays.stream(method.getParameters())
                                .anyMatch(parameter -> parameter.getName().equals("purpose"))))
                .isNotEmpty()
                .noneMatch(method -> Published.does(method) == Does.LOOKS);
    }
}
