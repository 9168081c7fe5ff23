package houserule.spells;

import static org.assertj.core.api.Assertions.assertThat;

import houserule.Play;
import houserule.compendium.Compendium;
import houserule.game.log.Log;
import houserule.game.sheet.ActionSheet;
import houserule.input.Binder;
import houserule.input.Edition;
import houserule.input.Names;
import houserule.input.Node;
import houserule.input.Place;
import houserule.session.Invariants;
import houserule.session.Table;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** The spells and magic items of 2024. */
class RevisedSpellsTest {
    private static final Compendium OLD = Compendium.open(List.of());
    private static final Compendium REVISED = OLD.in(Edition.named(new Node.Word("2024", Place.of("test"))));
    private static final int BAND = 6;

    @Test
    void eachThatWasRewrittenIsCastAndNothingBreaks() {
        List<ActionSheet> spells = REVISED.spellNames().stream()
                .map(name -> Binder.read(REVISED.findSpell(name).orElseThrow(), ActionSheet.class))
                .filter(spell -> "2024".equals(spell.edition()) && spell.time() == null && !spell.triggered())
                .toList();
        assertThat(spells).hasSizeGreaterThan(160);
        for (int first = 0; first < spells.size(); first += BAND) {
            List<ActionSheet> band = spells.subList(first, Math.min(spells.size(), first + BAND));
            play(
                    each(
                            band,
                            "{name: Caster%1$d, level: 17, hp: 400, spell_dc: 17, slots: {9: 2}, spells: [\"%2$s\"]}"),
                    "turns: " + each(band, "{round: 1, who: Caster%1$d, cast: \"%2$s\"}"));
        }
    }

    @Test
    void eachItemThatWasRewrittenIsCarriedAndNothingBreaks() {
        List<String> heroes = REVISED.gearNames().stream()
                .filter(name -> !OLD.findGear(name).equals(REVISED.findGear(name)))
                .map(name -> "{name: \"With %s\", class: wizard, level: 1, hp: 90, gear: [\"%s\"]}"
                        .formatted(Names.key(name), name))
                .toList();
        assertThat(heroes).hasSizeGreaterThan(100);
        for (int first = 0; first < heroes.size(); first += 2 * BAND) {
            play(
                    heroes.subList(first, Math.min(heroes.size(), first + 2 * BAND))
                            .toString(),
                    "");
        }
    }

    private static String each(List<ActionSheet> band, String form) {
        return IntStream.range(0, band.size())
                .mapToObj(i -> form.formatted(i, band.get(i).name()))
                .collect(Collectors.joining(", ", "[", "]"));
    }

    private static void play(String party, String more) {
        new Table(Play.load("""
                edition: 2024
                rules: []
                party: %s
                enemies: [{monster: berserker, count: 3, hp: 300}]
                distance: 15
                max_rounds: 3
                %s
                """.formatted(party, more))).play(1, 1, Log.Telling.STORY, new Invariants());
    }
}
