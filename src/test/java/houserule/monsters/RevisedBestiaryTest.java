package houserule.monsters;

import static org.assertj.core.api.Assertions.assertThat;

import houserule.Play;
import houserule.compendium.Compendium;
import houserule.game.log.Log;
import houserule.game.sheet.CreatureSheet;
import houserule.game.sheet.Trait;
import houserule.input.Binder;
import houserule.input.Edition;
import houserule.input.Names;
import houserule.input.Node;
import houserule.input.Place;
import houserule.input.TextFile;
import houserule.scenario.CampaignKnowledge;
import houserule.session.Invariants;
import houserule.session.Table;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

/** The monsters of 2024. */
class RevisedBestiaryTest {
    private static final Edition REVISED = Edition.named(new Node.Word("2024", Place.of("test")));
    private static final Compendium COMPENDIUM = Compendium.open(List.of()).in(REVISED);
    private static final List<CreatureSheet> MONSTERS = COMPENDIUM.monsterNames().stream()
            .map(name -> Binder.read(COMPENDIUM.findMonster(name).orElseThrow(), CreatureSheet.class))
            // What only a spell calls has no rating of its own.
            .filter(monster ->
                    monster.traits().stream().noneMatch(trait -> trait.name().equals("called-spirit")))
            .sorted(Comparator.comparing(CreatureSheet::cr))
            .toList();
    private static final int BAND = 5;

    @Test
    void allAreThereAndMostAreWhole() {
        CampaignKnowledge known = new CampaignKnowledge(COMPENDIUM, Play.rules().in(REVISED, Set.of()));
        assertThat(MONSTERS).hasSize(330);
        assertThat(MONSTERS.stream().map(each -> known.spellOut(new Node.Word(each.name(), Place.of("test")))))
                .filteredOn(each -> each.get("not_simulated").asList().isEmpty())
                .hasSizeGreaterThanOrEqualTo(300);
    }

    @Test
    void everyTraitHasARuleAndIsInTheManual() {
        String manual = TextFile.read(Path.of("docs/monsters.md")) + TextFile.read(Path.of("docs/monsters-2024.md"));
        assertThat(MONSTERS.stream()
                        .flatMap(monster -> monster.traits().stream())
                        .map(Trait::name)
                        .distinct())
                .isSubsetOf(Play.rules().in(REVISED, Set.of()).traits())
                .allMatch(trait -> manual.contains("`" + trait + "`"));
    }

    /** Every other band is a guest in a game of 2014. */
    @Test
    void eachActsAndNothingBreaks() {
        Set<String> acted = new HashSet<>();
        for (int first = 0; first < MONSTERS.size(); first += BAND) {
            List<CreatureSheet> band = MONSTERS.subList(first, first + BAND);
            int turn = first / BAND;
            Table table = new Table(Play.load("""
                    edition: %s
                    rules: []
                    party:
                      - {name: Ada, level: 9, hp: 900, count: 2, attacks: [{name: Sword, to_hit: 9, damage: %d slashing}]}
                      - {name: Bo, level: 9, hp: 900, size: small, spells: [fire bolt, fireball, hold monster], slots: {5: 3}}
                    enemies: %s
                    distance: %d
                    max_rounds: 5
                    """.formatted(
                            turn % 2 == 0 ? 2024 : 2014,
                            1 + turn / 2,
                            band.stream()
                                    .map(each -> "{monster: \"" + each.name() + "\", edition: 2024}")
                                    .toList(),
                            10 + turn % 3 * 10)));
            Invariants invariants = new Invariants();
            for (int run = 1;
                    run <= 8
                            && !band.stream()
                                    .allMatch(each -> invariants.acted().contains(Names.key(each.name())));
                    run++) {
                table.play(1, run, Log.Telling.STORY, invariants);
            }
            acted.addAll(invariants.acted());
        }
        assertThat(MONSTERS.stream().map(each -> Names.key(each.name()))).isSubsetOf(acted);
    }
}
