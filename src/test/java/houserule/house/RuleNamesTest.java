package houserule.house;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import houserule.Play;
import houserule.input.BadInput;
import houserule.scenario.Scenario;
import houserule.scenario.ScenarioRequest;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The names in a house rule, against the real base game and compendium. */
class RuleNamesTest {
    private static final String RULE = """
            rule "Names" when ActionLanded( $c : user, $t : target ) then
                $t.gain( condition("%s").untilItsTurnEnds() );
                $c.use("%s");
                $c.spend("%s", 1);
                $c.spend("%s", 1);
                $c.gain( mark("a").advantageOn("saves against %s") );
                if ($c.hasClass("%s")) return;
                if ($c.species() == "%s") return;
                if ($t.kind() == "%s") return;
                if ($c.hasTrait("%s")) return;
                if ($c.canCast("%s")) return;
                if ($c.use("%s")) return;
            end
            """;

    @TempDir
    Path rules;

    private Scenario load(String names) throws IOException {
        Files.writeString(
                Files.createDirectories(rules.resolve("house")).resolve("names.drl"),
                RULE.formatted((Object[]) names.split(", ", -1)));
        String yaml = "party: [{name: Ada, hp: 9, attacks: [{name: Widowmaker, to_hit: 1, damage: 1 fire}]}]\n"
                + "enemies: [{monster: red dragon wyrmling}]";
        return Scenario.load(ScenarioRequest.of(Play.FILE).withText(yaml).inRulesDir(rules));
    }

    @Test
    void rightNamesPassWithNoWarningHoweverTheyAreWritten() throws IOException {
        Scenario scenario = load(
                "Stunned, Fire Breath, Sorcery Points, Healer's Kit, fear, Wizard, Half-Orc, Goblin, Pack Tactics, Magic Missile, widowmaker");
        assertThat(scenario.rulebook().warningNotes()).isEmpty();
    }

    @Test
    void aSlipInAnyOfThemIsRefusedOnItsLine() {
        BadInput refusal = catchThrowableOfType(
                BadInput.class,
                () -> load(
                        "stuned, Fire Breth, sorcery pionts, healer kit, frigthened, wizzard, half-ocr, gobiln, pack tactcs, magic misile, widowmakr"));
        assertThat(refusal.mistakes())
                .allMatch(mistake -> mistake.message().contains("Did you mean"))
                .extracting(mistake -> mistake.place().line())
                .containsExactlyInAnyOrder(2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12);
    }
}
