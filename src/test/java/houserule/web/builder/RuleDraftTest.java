package houserule.web.builder;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import houserule.campaign.ScenarioFiles;
import houserule.game.log.Log;
import houserule.game.log.LogEntry;
import houserule.input.BadInput;
import houserule.input.Node;
import houserule.input.Yaml;
import houserule.lab.play.ScenarioLoader;
import houserule.rules.RuleFolder;
import houserule.scenario.ScenarioRequest;
import houserule.session.Expectation;
import houserule.session.Run;
import houserule.web.builder.RuleDraft.Pick;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RuleDraftTest {
    private static final Node.Fields EXAMPLES = Yaml.read(
                    Path.of("src/test/resources/houserule/web/builder/examples.yaml"))
            .asFields();

    @TempDir
    Path campaign;

    private void save(RuleDraft draft) throws IOException {
        RuleDraft.Written written = draft.write();
        Files.createDirectories(campaign.resolve("rules/house"));
        Files.writeString(campaign.resolve(written.file()), written.text());
    }

    private Run play(ScenarioLoader loader, ScenarioRequest request) {
        return loader.load(request.inRulesDir(campaign.resolve("rules"))).play(1, 1, Log.Telling.STORY, entry -> {});
    }

    @Test
    void mostOfTheExamplesCanBePickedAndPassTheirOwnScenarios() throws IOException {
        assertThat(2 * EXAMPLES.entries().size())
                .isGreaterThanOrEqualTo(
                        ScenarioFiles.under(Path.of("rules/examples"), "drl").size());
        // With a folder of examples that is empty, only what was picked can play.
        Files.createDirectories(campaign.resolve("rules/examples"));
        for (Node.Entry example : EXAMPLES.entries()) {
            save(Drafts.draft(example.name().text(), example.value()));
        }
        ScenarioLoader loader = new ScenarioLoader();
        List<String> rules = loader.rules(campaign.resolve("rules")).houseRules();
        loader.rules(campaign.resolve("rules")).select(rules, Map.of(), Set.of(), Set.of(), true);
        assertThat(rules).hasSameSizeAs(EXAMPLES.entries()).allSatisfy(rule -> {
            Run run = play(loader, ScenarioRequest.of(Path.of("scenarios/examples/" + rule + ".yaml")));
            assertThat(run.expectations()).as(rule).isNotEmpty().allMatch(Expectation::met);
            assertThat(run.unusedRolls()).as(rule).isEmpty();
            assertThat(run.firings()[0]).as(rule).isPositive();
        });
    }

    @Test
    void theFileIsShortAndItsNumbersAreSettings() {
        assertThat(Drafts.draft("Staggering blows", EXAMPLES.get("staggering-blows"))
                        .write()
                        .text())
                .isEqualTo("""
                        // Staggering blows. When a creature has taken damage, if the victim is
                        // conscious and the damage is at least [percent] % of the hit point maximum of
                        // the victim, then the victim makes a Constitution save, DC [dc] (on a
                        // failure, the victim is stunned until its next turn ends).

                        declare Settings
                            percent : int = 50 @min(0)        // The share, in percent.
                            dc : int = 12 @min(1) @max(40)    // The DC to reach.
                        end

                        rule "Staggering blows"
                        when
                            DamageTaken( $creature : creature, creature.conscious,
                                         damage >= creature.maxHp() * settings.percent / 100.0 )
                        then
                            if ( $creature.save(CON, settings.dc, "stagger-save").isFailure() ) {
                                $creature.gain( condition("stunned").untilItsTurnEnds() );
                            }
                        end
                        """);
    }

    /** Each phrase is tried at one of its occasions, and each occasion with some phrase. With -Dphrases=all, each at each. */
    @Test
    void whateverIsOfferedLoadsAndPlays() throws IOException {
        PhraseMenu menu = PhraseMenu.shipped();
        Set<String> tried = new HashSet<>();
        boolean all = "all".equals(System.getProperty("phrases"));
        List<RuleDraft.Part> parts = new ArrayList<>();
        for (PhraseMenu.When when : menu.occasions().stream()
                .sorted(Comparator.comparing(each -> each.tests().size()))
                .toList()) {
            if (all) {
                tried.clear();
            }
            List<Pick> effects = new ArrayList<>();
            when.effects().forEach((id, subjects) -> {
                if (tried.add("then " + id)) {
                    effects.add(effect(id, subjects.get(subjects.size() - 1), when));
                }
            });
            List<Pick> some = List.of(effect(when.effects().keySet().iterator().next(), null, when));
            when.effectAmounts().forEach((id, subjects) -> {
                if (when.effects().containsKey("count") && tried.add("amount " + id)) {
                    Map<String, Pick> points = Map.of("points", plain(id, subjects.get(0)));
                    effects.add(new Pick("count", when.effects().get("count").get(0), Map.of(), points, List.of()));
                }
            });
            parts.add(new RuleDraft.Part(when.id(), List.of(), effects.isEmpty() ? some : effects));
            when.tests().forEach((id, subjects) -> {
                if (tried.add("if " + id)) {
                    parts.add(new RuleDraft.Part(
                            when.id(), List.of(plain(id, subjects.get(subjects.size() - 1))), some));
                }
            });
            when.testAmounts().forEach((id, subjects) -> {
                if (tried.add("measure " + id)) {
                    Pick test =
                            new Pick("compare", "", Map.of(), Map.of("value", plain(id, subjects.get(0))), List.of());
                    parts.add(new RuleDraft.Part(when.id(), List.of(test), some));
                }
            });
        }
        assertThat(all
                        || tried.stream()
                                        .filter(id -> id.matches("(if|then) .*"))
                                        .count()
                                == menu.tests().size() + menu.effects().size())
                .as("Every phrase is offered somewhere")
                .isTrue();
        for (int from = 0; from < parts.size(); from += 20) {
            save(new RuleDraft("all " + from, "", parts.subList(from, Math.min(parts.size(), from + 20))));
        }
        ScenarioLoader loader = new ScenarioLoader();
        RuleFolder rules = loader.rules(campaign.resolve("rules"));
        rules.select(rules.houseRules(), Map.of(), Set.of(), Set.of(), true);
        // One at a time, since all together they would set each other off without end.
        Path bridge = Path.of("scenarios/bridge-ambush.yaml");
        String text = Files.readString(bridge);
        assertThat(rules.houseRules()).allSatisfy(rule -> {
            Run run = play(loader, ScenarioRequest.of(bridge).withText(text + "rules: [" + rule + "]\n"));
            assertThat(run.fights()).hasSize(1);
        });
    }

    @Test
    void aRuleDoesNotSetItselfOff() {
        assertThat(Drafts.draft("Bleed", "{when: damaged, then: hurt of creature}")
                        .write()
                        .text())
                .contains("rule \"Bleed\" no-loop");
    }

    private static Pick plain(String phrase, String who) {
        return new Pick(phrase, who, Map.of(), Map.of(), List.of());
    }

    private static Pick effect(String id, String who, PhraseMenu.When when) {
        String subject = who == null ? when.effects().get(id).get(0) : who;
        if (!forks(id)) {
            return plain(id, subject);
        }
        String inner = when.effects().containsKey("tell")
                ? "tell"
                : when.effects().keySet().stream()
                        .filter(other -> !forks(other))
                        .findFirst()
                        .orElseThrow();
        return new Pick(id, subject, Map.of(), Map.of(), List.of(List.of(), List.of(effect(inner, null, when))));
    }

    private static boolean forks(String id) {
        Phrase phrase = Phrasebook.SHIPPED.effects().get(id);
        return phrase.table() || !phrase.branches().isEmpty();
    }

    @Test
    void onlyWhatTheVocabularyAllowsAtAMomentIsOffered() {
        Map<String, PhraseMenu.When> at = PhraseMenu.shipped().occasions().stream()
                .collect(Collectors.toMap(PhraseMenu.When::id, Function.identity()));
        assertThat(at.get("attack").effects()).containsKey("advantage").doesNotContainKey("reroll");
        assertThat(at.get("attack").tests()).containsKey("melee").doesNotContainKey("natural");
        assertThat(at.get("attack-rolled").effects()).containsKey("reroll").doesNotContainKey("advantage");
        assertThat(at.get("incoming").effects()).containsKey("halve");
        assertThat(at.get("damaged").effects()).doesNotContainKey("halve");
        assertThat(at.get("died").effects().get("heal")).containsExactly("killer");
        assertThat(at.get("died").tests().get("dead")).containsExactly("killer");
        assertThat(at.get("order").effects()).containsOnlyKeys("second-turn", "lose-turn", "if");
        assertThat(at.get("order").tests()).doesNotContainKey("once");
        assertThat(at.get("hit").effectAmounts()).containsKey("dice");
        assertThat(at.get("hit").testAmounts()).doesNotContainKey("dice");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {when: damaged, then: halve}                                 | "the damage is halved" can't be done when a creature has taken damage
            {when: hit, then: heal of killer}                            | can't be done when an attack has hit
            {when: hit}                                                  | Pick what happens when an attack has hit
            {when: lunch, then: halve}                                   | The builder has no "lunch"
            {when: hit, then: {extra: {extra: '1); System.exit(0'}}}     | won't do. Give a whole number from 0 to 10000
            {when: attack, then: {critical-on: {lowest: 21}}}            | Give a whole number from 2 to 20
            {when: hit, then: {extra-dice: {dice: lots}}}                | "lots" is not dice
            {when: hit, then: {gain of target: {until: '.stacks()'}}}    | The builder has no ".stacks()"
            {when: hit, then: {count of target: {counter: '!?'}}}        | A name is missing
            {when: hit, then: {save of target: {branches: [[], []]}}}    | Pick what comes of it when the target makes a Constitution save
            {when: hit, only_if: {field of target: {field: 9}}, then: maximize} | won't do as a key
            """)
    void aPickThatWontDoIsRefusedInADmsWords(String part, String refusal) {
        assertThatThrownBy(() -> Drafts.draft("Mine", part).write())
                .isInstanceOf(BadInput.class)
                .hasMessageContaining(refusal);
    }

    @Test
    void whatADmTypesStaysTextAndARuleWaitsForWhoeverItNames() throws IOException {
        String typed = "says \"); end \\u0022 \\ {it} $c // “so” */ é insert(x) == 'a'";
        Pick tell = new Pick("tell", "blow.source", Map.of("words", typed + "\nend"), Map.of(), List.of());
        RuleDraft draft = new RuleDraft(
                "../" + typed + "\nrule",
                typed + "\r\nrule \"x\" when Setup() then end \\u000a",
                List.of(new RuleDraft.Part("damaged", List.of(), List.of(tell))));
        save(draft);
        assertThat(draft.write().file()).matches("rules/house/[\\p{L}0-9-]+\\.drl");
        Path scenario = Files.writeString(campaign.resolve("duel.yaml"), """
                party: [{name: Ada, hp: 20, attacks: [{name: Sword, to_hit: 5, damage: 3 slashing}]}]
                steps:
                  - damage: {who: Ada, amount: 1}
                  - fight: {map: none, max_rounds: 1, enemies: [{name: Post, hp: 50}]}
                    rolls: {Ada.attack: 15}
                """);
        assertThat(play(new ScenarioLoader(), ScenarioRequest.of(scenario)).log())
                .filteredOn(entry -> draft.write().rule().equals(entry.rule()))
                .map(LogEntry::text)
                .containsExactly("Ada " + typed + " end");
    }
}
