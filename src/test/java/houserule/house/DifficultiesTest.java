package houserule.house;

import static org.assertj.core.api.Assertions.assertThat;

import houserule.Play;
import houserule.dice.Mode;
import houserule.game.log.LogEntry;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Whether a house rule calls for a roll, and against what. */
class DifficultiesTest {
    private static List<Integer> only(Integer dc) {
        return dc == null ? List.of() : List.of(dc);
    }

    @ParameterizedTest(name = "Constitution {0} at {1}, {2} watered, a {3} drink, counted {4}: DC {5}")
    @CsvSource(textBlock = """
            10, 10, 0, very-strong, true,
            10, 11, 0, weak, true, 21
            16, 17, 0, weak, true, 27
            10, 11, 0, deadly, true, 29
            10, 11, 0, watered, true, 19
            10, 11, 1, watered, true, 20
            10, 11, 0, strong, false, 22
            10, 11, 0, watered, false, 19
            10, 11, 1, watered, false, 19
            """)
    void theDrinkSave(int con, int level, int watered, String strength, boolean counted, Integer dc) {
        Play play = Play.yaml("""
                rules: [drinking]
                party: [{name: Bram, hp: 20, abilities: {con: %d}, counters: {intoxication: %d, watered-drinks: %d}}]
                steps: [{drink: {who: Bram, strength: %s}}]
                """.formatted(con, level, watered, strength), "drinking.count_this_drink=" + counted);
        assertThat(Logged.dcs(play, "Bram", "drink-save")).isEqualTo(only(dc));
    }

    @ParameterizedTest(name = "{0} casts {1} at {2}: DC {3}")
    @CsvSource(delimiter = '|', textBlock = """
            level: 4, armor: leather              | bless             | 1 |
            level: 4, armor: leather              | bless             | 2 | 13
            level: 4, armor: medium               | healing word      | 2 | 14
            level: 4, armor: plate                | bless             | 2 | 15
            level: 4, armor: plate                | prayer of healing | 2 |
            level: 4                              | bless             | 9 |
            level: 4, armor: natural              | bless             | 9 |
            level: 4, shield: light               | bless             | 2 | 13
            level: 4, shield: shield              | bless             | 2 | 14
            level: 4, armor: heavy, shield: heavy | bless             | 2 | 18
            level: 5, armor: light                | bless             | 2 |
            level: 8, armor: light                | bless             | 3 | 14
            level: 9, armor: light                | bless             | 3 |
            level: 12, armor: light               | bless             | 4 | 15
            level: 13, armor: light               | bless             | 4 |
            level: 16, armor: light               | bless             | 5 | 16
            level: 17, armor: light               | bless             | 5 |
            level: 20, armor: light               | bless             | 6 | 17
            cr: 5, armor: light                   | bless             | 2 |
            cr: 5, caster_level: 4, armor: light  | bless             | 2 | 13
            """)
    void theArmorCastingSave(String caster, String spell, int level, Integer dc) {
        Play play = Play.yaml("""
                rules: [casting-in-armor]
                party: [{name: Elin, hp: 20, %s, spells: [%s], slots: {%d: 1}}]
                steps: [{cast: {who: Elin, spell: %s, level: %d}}]
                """.formatted(caster, spell, level, spell, level));
        assertThat(Logged.dcs(play, "Elin", "armor-casting-save")).isEqualTo(only(dc));
    }

    @ParameterizedTest(
            name = "a {0} adds {1} to a scholar of history and arcana, and {2} to one of nature and religion")
    @CsvSource(textBlock = """
            construct, 5, 1
            elemental, 5, 1
            beast, 2, 7
            monstrosity, 2, 7
            ooze, 2, 7
            plant, 2, 7
            celestial, 3, 8
            fiend, 3, 8
            aberration, 5, 7
            dragon, 6, 7
            fey, 6, 7
            giant, 6, 7
            humanoid, 6, 7
            undead, 5, 8
            """)
    void examiningUsesTheBetterSkillForTheType(String type, int ada, int bram) {
        Play play = Play.yaml("""
                rules: [examine-creature]
                party:
                  - {name: Ada, hp: 20, skills: {arcana: 5, history: 6, nature: 2, religion: 3}}
                  - {name: Bram, hp: 20, skills: {arcana: 1, history: 4, nature: 7, religion: 8}}
                npcs: [{name: It, hp: 1, type: %s}]
                steps: [{examine: {who: party, target: It}, rolls: {examine: [10, 10]}}]
                """.formatted(type));
        assertThat(play.rolls("Ada", "examine"))
                .extracting(LogEntry.Roll::total)
                .containsExactly(10 + ada);
        assertThat(play.rolls("Bram", "examine"))
                .extracting(LogEntry.Roll::total)
                .containsExactly(10 + bram);
    }

    @ParameterizedTest(name = "a wizard identifies {0}: DC {1}, {2}")
    @CsvSource(delimiter = '|', textBlock = """
            spell: fireball, level: 5, caster_class: Wizard | 20 | ADVANTAGE
            spell: fireball, caster_class: sorcerer         | 18 | NORMAL
            spell: fire bolt                                | 15 | NORMAL
            spell: my own hex, level: 2                     | 17 | NORMAL
            """)
    void identifyingASpell(String fields, int dc, Mode mode) {
        Play play = Play.yaml("""
                rules: [identify-spell]
                party: [{name: Wren, hp: 20, class: wizard, ready_made: false, abilities: {cha: 20}, skills: {arcana: 3}}]
                steps: [{identify_spell: {who: Wren, %s}, rolls: {identify-spell: 10}}]
                """.formatted(fields));
        assertThat(play.rolls("Wren", "identify-spell"))
                .containsExactly(new LogEntry.Roll("identify-spell", mode, 10, 13, dc, false));
    }

    @Test
    void castingInArmorHasNotFiredUntilSomeoneCasts() {
        String start =
                "rules: [casting-in-armor]\nparty: [{name: Ada, hp: 9, armor: light, slots: {2: 1}, spells: [bless]}]\n";
        assertThat(Play.yaml(start + "steps: [wait: 1 hour]").run().firings()).containsExactly(0);
        assertThat(Play.yaml(start + "steps: [cast: {who: Ada, spell: bless}]")
                        .run()
                        .firings())
                .containsExactly(1);
    }
}
