package houserule.spells;

import static org.assertj.core.api.Assertions.assertThat;

import houserule.game.sheet.ActionSheet;
import houserule.input.Binder;
import houserule.input.Names;
import houserule.input.Yaml;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

class SpellListTest {
    private static final List<ActionSheet> SPELLS = new ArrayList<>();

    @BeforeAll
    static void readEveryFile() throws IOException {
        try (Stream<Path> files = Files.list(Path.of("compendium/spells"))) {
            for (Path file : files.sorted().toList()) {
                Yaml.read(file).asList().forEach(node -> SPELLS.add(Binder.read(node, ActionSheet.class)));
            }
        }
    }

    @Test
    void holdsEverySrdSpellOnce() {
        assertThat(SPELLS).extracting(ActionSheet::name).hasSize(319).doesNotHaveDuplicates();
    }

    @Test
    void eachHasALevelAndAClassAndIsFiledUnderItsInitial() {
        for (ActionSheet spell : SPELLS) {
            assertThat(spell.level()).as(spell.name()).isNotNull();
            assertThat(spell.classes()).as(spell.name()).isNotEmpty();
            assertThat(spell.place().file()).endsWith(Names.key(spell.name()).charAt(0) + ".yaml");
        }
    }

    @Test
    void atLeast120WorkInAFightWithNothingLeftOut() {
        assertThat(SPELLS)
                .filteredOn(
                        spell -> spell.time() == null && spell.notSimulated().isEmpty() && doesSomething(spell))
                .hasSizeGreaterThanOrEqualTo(120);
    }

    @Test
    void fewHaveAGap() {
        assertThat(SPELLS).filteredOn(spell -> !spell.notSimulated().isEmpty()).hasSizeLessThanOrEqualTo(25);
    }

    private static boolean doesSomething(ActionSheet spell) {
        return Stream.of(spell.damage(), spell.heal(), spell.zone(), spell.summons(), spell.grants(), spell.revives())
                        .anyMatch(Objects::nonNull)
                || Stream.of(spell.condition(), spell.cures(), spell.does()).anyMatch(list -> !list.isEmpty())
                || spell.kills()
                || spell.stabilizes();
    }
}
