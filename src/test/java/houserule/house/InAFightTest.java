package houserule.house;

import static org.assertj.core.api.Assertions.assertThat;

import houserule.Play;
import houserule.dice.Mode;
import houserule.game.log.LogEntry;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What examining, identifying, armor and crowding do in the middle of a fight. */
class InAFightTest {
    @Test
    void eachPcExaminesEachKindOnceAndLatecomersToo() {
        Play play = Play.yaml("""
                rules: [examine-creature]
                party: [{name: Ada, hp: 20}, {name: Blind Bram, hp: 20, conditions: [blinded]}]
                steps:
                  - fight:
                      map: none
                      max_rounds: 3
                      enemies: [{name: Post, count: 2, hp: 5}]
                      reinforcements: [{round: 2, enemies: [{name: Pillar, hp: 5}]}]
                    rolls: {examine: [10, 15]}
                  - examine: {who: Ada, target: Post 2}
                  - expect: {party: {counters: {"lore:Post": 1, "lore:Pillar": 2}}}
                """).assertExpectations();
        assertThat(play.rolls("Ada", "examine")).hasSize(2);
        assertThat(play.rolls("Blind Bram", "examine")).isEmpty();
        assertThat(play.rolls("Pillar", "examine")).isEmpty();
        assertThat(play.run().notices()).singleElement().asString().contains("one try");
    }

    private static Play hagCasts(String spell, String wren, int identify, String... sets) {
        return Play.yaml("""
                rules: [identify-spell]
                party: [{name: Wren, hp: 200, class: wizard, ready_made: false, slots: {3: 1}, %s}]
                enemies: [{name: Hag, hp: 50, class: wizard, ready_made: false, spells: [fireball, magic missile],
                           innate: {shatter: 1}, slots: {1: 1, 3: 1}}]
                map: none
                max_rounds: 1
                rolls: {Hag.initiative: 20, Wren.initiative: 1, Wren.identify-spell: %d, counterspell-guess: 6}
                turns: [{round: 1, who: Hag, cast: %s, target: Wren}, {round: 1, who: Wren, action: dodge}]
                """.formatted(wren, identify, spell), sets);
    }

    @ParameterizedTest(name = "{0} on a {1}: {2} guesses, {3} slots left")
    @CsvSource({"fireball, 18, 0, 0", "fireball, 17, 1, 0", "magic missile, 16, 0, 1", "magic missile, 15, 1, 0"})
    void whoIdentifiesASpellKnowsWhetherToCounterIt(String spell, int roll, int guesses, int slots) {
        Play play = hagCasts(spell, "spells: [counterspell]", roll);
        assertThat(play.rolls("Wren", "counterspell-guess")).hasSize(guesses);
        assertThat(play.creature("Wren").left("slot-3")).isEqualTo(slots);
    }

    @ParameterizedTest(name = "{0} is identified with {1}")
    @CsvSource({"fireball, ADVANTAGE", "shatter, NORMAL"})
    void anInnateSpellHasNoClass(String spell, Mode mode) {
        assertThat(Logged.modes(hagCasts(spell, "level: 5", 10), "Wren", "identify-spell"))
                .containsExactly(mode);
    }

    @Test
    void aTableCanLeaveIdentifyingToCounterspellers() {
        Play play = hagCasts("fireball", "level: 5", 10, "identify-spell.also_in_fights=nobody");
        assertThat(play.rolls("Wren", "identify-spell")).isEmpty();
    }

    @ParameterizedTest(name = "a save of {0} leaves {1} slots")
    @CsvSource({"12, 1", "13, 0"})
    void aSpellSpoiledByArmorCostsTheActionAndNoSlot(int save, int slots) {
        Play play = Play.yaml("""
                rules: [casting-in-armor]
                party:
                  - {name: Elin, hp: 20, armor: light, spells: [bless], slots: {2: 1},
                     attacks: [{name: Mace, to_hit: 0, damage: 1}],
                     effects: [{name: focus, advantage: [concentration saves]}]}
                enemies: [{name: Post, hp: 50}]
                map: none
                max_rounds: 1
                rolls: {armor-casting-save: %d}
                turns:
                  - {round: 1, who: Elin, cast: bless, target: Elin}
                  - {round: 1, who: Elin, attack: Post}
                """.formatted(save));
        assertThat(Logged.modes(play, "Elin", "armor-casting-save")).containsExactly(Mode.ADVANTAGE);
        assertThat(play.creature("Elin").left("slot-2")).isEqualTo(slots);
        assertThat(play.creature("Elin").has("bless")).isEqualTo(slots == 0);
        assertThat(play.rolls("Elin", "attack")).isEmpty();
    }

    @ParameterizedTest(name = "in {0} it has {1} level 1 slots left")
    @CsvSource({"natural, 1", "plate, 0"})
    void aCasterInArmorPrefersTheSafeSlot(String armor, int left) {
        Play play = Play.yaml("""
                rules: [casting-in-armor]
                party: [{name: Elin, hp: 20, armor: %s, spells: [inflict wounds], slots: {1: 1, 2: 1}}]
                enemies: [{name: Ogre, hp: 90, ac: 5, attacks: [{name: Club, to_hit: 0, damage: 5}]}]
                map: none
                max_rounds: 1
                """.formatted(armor));
        assertThat(play.creature("Elin").left("slot-1")).isEqualTo(left);
    }

    @ParameterizedTest(name = "with {0}, crossing an ally on {1} and one square more is {2} feet")
    @CsvSource({"moving-through-allies, ., 15", "moving-through-allies, ~, 25", "'', ., 15", "'', ~, 15"})
    void anAllysSpaceCostsDouble(String rule, String ground, int feet) {
        Play play = Play.yaml("""
                rules: [%s]
                party: [{name: Ada, hp: 20}, {name: Bram, hp: 20, speed: 0}]
                enemies: [{name: Post, hp: 50, speed: 0}]
                map: [".%s...."]
                positions: {Ada: [0, 0], Bram: [1, 0], Post: [5, 0]}
                max_rounds: 1
                turns: [{round: 1, who: Ada, move: [2, 0]}]
                """.formatted(rule, ground));
        assertThat(play.log().stream().map(LogEntry::detail).filter(LogEntry.Move.class::isInstance))
                .extracting(move -> ((LogEntry.Move) move).cost())
                .containsExactly(feet);
    }
}
