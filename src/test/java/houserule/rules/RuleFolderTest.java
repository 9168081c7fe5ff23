package houserule.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import houserule.game.Spelled.As;
import houserule.game.api.Step;
import houserule.game.log.RuleName;
import houserule.input.BadInput;
import houserule.input.CampaignPaths;
import houserule.input.Mistake;
import houserule.input.Node;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RuleFolderTest {
    private static final String DRINKING = """
            // Ale has its price.
            // And its rewards.

            declare Settings
                // The save against sickness.
                dc : int = 15 @min(1) @max(30)
                excess : String = "returns" @oneOf("returns", "lost")   // What becomes of the rest.
            end
            declare BuyRound extends Step
                strength : String @oneOf("watered", "very strong")
                cups : int = 1 @min(1)
                paidBy : Creature @optional
                toasts : List @optional
                purse : String = "1d4" @spelled("dice")
                save : Ability = CON
            end
            declare CreatureFields
                aging : Object @keys("banes", "boons") @oneOf("frail", "wise")
            end
            declare Tactics
                quickTurn : boolean = false
            end
            rule "A round" @trait("Iron Liver", "thirsty")
            when
                $r : BuyRound( strength == "Very Strong", $who : who, paid_by != null )
            then
                game.note($who.name() + $r.cups + $r.paidBy().name() + $r.getToasts() + $r.save + settings.dc);
                $who.gain(condition("Tipsy"));
            end
            rule "Definitions" when Setup() then game.define(trait("stout")); end
            """;
    private Table table;
    private RuleFolder folder;

    @TempDir
    Path bare;

    /** The program's packs join every folder. */
    private List<String> beyondThePacks(Function<RuleFolder, Collection<String>> names) {
        Collection<String> ofPacks = names.apply(new Table(bare).open());
        return names.apply(folder).stream()
                .filter(name -> !ofPacks.contains(name))
                .toList();
    }

    @BeforeEach
    void setTable(@TempDir Path path) {
        table = new Table(path)
                .write("house/Hard_Drinking.DRL", DRINKING)
                .write("examples/broken.drl", "rule \"x\" @trait(\"lucky\") when Nothing() then end");
        folder = table.open();
    }

    @Test
    void tellsWhatItsFilesOffer() {
        assertThat(folder.houseRules()).containsExactly("hard-drinking");
        assertThat(folder.exampleRules()).containsExactly("broken", "nothing");
        assertThat(folder.summary("Hard Drinking")).isEqualTo("Ale has its price.\nAnd its rewards.");
        assertThat(folder.settings("hard-drinking"))
                .extracting(field -> field.name() + " " + field.type() + " " + field.defaultValue() + " "
                        + field.allowed() + " " + field.doc())
                .containsExactly(
                        "dc int 15 [] The save against sickness.",
                        "excess String returns [returns, lost] What becomes of the rest.");
        assertThat(beyondThePacks(RuleFolder::traits)).containsExactly("iron-liver", "stout", "thirsty");
        assertThat(folder.playsTrait(List.of("broken")))
                .accepts("lucky", "lucky-feat")
                .rejects("iron-liver", "stout", "thirsty");
        assertThat(beyondThePacks(rules -> rules.names().literals(As.NEW_CONDITION)))
                .containsExactly("tipsy");
        assertThat(folder.steps().get("buy-round").name()).isEqualTo("buy_round");
        assertThat(beyondThePacks(rules -> rules.tacticsKeys().keySet())).containsExactly("quick-turn");
    }

    @Test
    void aDeclaredStepReachesItsRuleWithItsFields() {
        table.play(folder.select(
                List.of("hard-drinking"),
                Map.of("hard drinking", Table.fields("{DC: +12}")),
                Set.of("thirsty"),
                Set.of(),
                true));
        PreparedStep prepared = folder.steps()
                .get("buy-round")
                .prepare(Table.fields("{strength: Very_Strong, paid by: Cleo, toasts: [king, queen]}"));
        assertThat(prepared.creatures()).extracting(Node.Word::text).containsExactly("Cleo");
        Step step = prepared.create(name -> table.cleo);
        step.begin(table.ada);
        assertThat(table.notes(step)).containsExactly("Ada1Cleo[king, queen]CON12");
        assertThat(prepared.create(name -> table.cleo)).isNotSameAs(step);
    }

    @Test
    void allOfAStepsMistakesComeAtOnce() {
        DeclaredStep step = folder.steps().get("buy-round");
        assertThatThrownBy(() -> step.prepare(Table.fields("cups: 0\npurse: lots\ntosts: king\nsave: luck")))
                .isInstanceOf(BadInput.class)
                .hasMessageContainingAll(
                        "night.yaml:1: cups must be at least 1, but is 0.",
                        "missing field of buy_round \"strength\". Choose from: watered, very-strong.",
                        "night.yaml:2: \"lots\" is not dice",
                        "night.yaml:3: unknown field of buy_round \"tosts\". Did you mean \"toasts\"?",
                        "night.yaml:4: unknown save \"luck\"");
    }

    @Test
    void settingsAreCheckedEvenForARuleThatIsNotInPlay() {
        Map<String, Node.Fields> settings =
                Map.of("hard-drinking", Table.fields("dc: 31\nexces: lost"), "hard-drinkin", Table.fields("{}"));
        assertThatThrownBy(() -> folder.select(List.of(), settings, Set.of(), Set.of(), true))
                .hasMessageContainingAll(
                        "night.yaml:1: dc must be at most 30",
                        "night.yaml:2: unknown setting of hard-drinking \"exces\". Did you mean \"excess\"?",
                        "Did you mean \"hard-drinking\"?");
    }

    @Test
    void aCreatureFieldTakesAWordAListOrAMap() {
        DeclaredField aging = folder.creatureFields().get("aging");
        Table.fields("{a: frail, b: [frail, Wise], c: {banes: frail, boons: [wise]}}")
                .entries()
                .forEach(entry -> aging.check(entry.value()));
        assertThatThrownBy(() -> aging.check(Table.fields("{bans: frail, boons: [wize]}")))
                .hasMessageContainingAll("Did you mean \"banes\"?", "Did you mean \"wise\"?");
    }

    @Test
    void aBrokenFileHarmsOnlyThoseWhoPutItInPlay() {
        RuleFolder broken =
                table.write("house/worse.drl", "declare Nap extends Step").open();
        assertThat(broken.select(List.of("hard-drinking"), Map.of(), Set.of(), Set.of(), true)
                        .rules())
                .extracting(RuleName::house)
                .filteredOn(house -> house >= 0)
                .containsOnly(0);
        assertThatThrownBy(() -> broken.select(List.of("broken"), Map.of(), Set.of(), Set.of(), true))
                .hasMessageContaining("unknown event \"Nothing\"");
        assertThatThrownBy(() -> broken.steps(List.of("worse")))
                .hasMessageContaining("worse.drl:1: this declaration has no \"end\"");
        assertThatThrownBy(broken::validate).hasMessageContainingAll("worse.drl:1", "broken.drl:1");
    }

    @Test
    void aStepOfAFileInPlayWinsAndTwoInPlayClash() {
        RuleFolder twins = table.write("examples/tavern.drl", "declare BuyRound extends Step end")
                .open();
        assertThat(twins.steps(List.of("tavern")).get("buy-round").rule()).isEqualTo("tavern");
        assertThat(twins.steps(List.of()).get("buy-round").rule()).isEqualTo("hard-drinking");
        assertThatThrownBy(() -> twins.steps(List.of("tavern", "hard-drinking")))
                .hasMessageContaining("declares the step buy_round too");
    }

    @Test
    void aFolderWithNoBaseGameUsesThePrograms(@TempDir Path empty) {
        assertThat(RuleFolder.open(empty).houseRules()).isEmpty();
        assertThat(RuleFolder.open(empty).names().literals(As.NEW_CONDITION)).contains("petrified");
        assertThat(folder.names().literals(As.NEW_CONDITION)).doesNotContain("petrified");
    }

    @Test
    void ruleFilesThatWouldBeOverlookedArePointedOut() {
        assertThatThrownBy(() -> RuleFolder.open(folder.path().resolve("nowhere")))
                .hasMessageContaining("no such rules folder");
        assertThatThrownBy(() -> RuleFolder.open(folder.path().resolve("house")))
                .hasMessageContaining("belongs in house/");
        table.write("examples/broken.drl", "")
                .write("house/luck.drl.txt", "")
                .write("luck.drl", "")
                .write("house/.#luck.drl", "?");
        assertThat(UnreadRuleFiles.in(CampaignPaths.current(table.open().path())))
                .extracting(Mistake::toString)
                .hasSize(2)
                .allMatch(said -> said.contains("luck.drl") && said.contains("never read"));
    }

    @Test
    void theFingerprintChangesOnlyWithWhatTheRulesSayOrTheirSettings() {
        Function<String, String> with = settings -> table.open()
                .select(
                        List.of("hard-drinking"),
                        Map.of("hard-drinking", Table.fields(settings)),
                        Set.of(),
                        Set.of(),
                        true)
                .fingerprint();
        String usual = with.apply("{}");
        assertThat(with.apply("{dc: 15}")).isEqualTo(usual);
        assertThat(with.apply("{dc: 14}")).isNotEqualTo(usual);
        table.write("house/Hard_Drinking.DRL", DRINKING.replace("Ale", "Wine"));
        assertThat(with.apply("{}")).isEqualTo(usual);
        table.write("house/Hard_Drinking.DRL", DRINKING.replace("Tipsy", "Merry"));
        assertThat(with.apply("{}")).isNotEqualTo(usual);
    }

    @Test
    void theManualsExampleWorks(@TempDir Path path) throws IOException {
        String example = Files.readString(Path.of("docs/rule-files.md")).split("```(drl)?", -1)[1];
        Table own = new Table(path).house(example).play();
        assertThat(own.open().validate(Table.CONTENT)).isEmpty();
        own.ada.gain("sprain");
        assertThat(own.ada.speed()).isEqualTo(25);

        Step splint =
                own.open().steps().get("splint").prepare(Table.fields("{}")).create(name -> null);
        splint.begin(own.ada);
        own.game.take(splint);
        assertThat(own.ada.conditionNames()).containsExactly("splinted");
    }

    @Test
    void theSampleThatWarmsTheCompilersStillCompiles() {
        Assertions.assertThatCode(RuleFolder::warmUp).doesNotThrowAnyException();
    }

    @Test
    void aRuleMayAskAboutAConditionOfAShippedHouseRuleThatWasDeleted() {
        table.write("examples/broken.drl", "").house("rule r when TurnStarted( creature.has(\"fatigued\") ) then end");
        assertThat(table.open().names().literals(As.NEW_CONDITION)).doesNotContain("fatigued");
        assertThat(table.mistakes()).isEmpty();
    }
}
