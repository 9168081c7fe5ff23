package houserule.statblock.format;

import static org.assertj.core.api.Assertions.assertThat;

import houserule.input.Place;
import org.junit.jupiter.api.Test;

class AccentedNameTest {
    @Test
    void anAccentThatIsSavedApartFromItsLetterGivesTheSameName() {
        String apart = "Zoe" + Character.toString(0x308);
        assertThat(new RawStatBlock(apart, Place.of("bestiary")).name()).isEqualTo("Zoë");
    }

    @Test
    void aNameLosesItsTerminalColorsAndOddSpaces() {
        String escape = Character.toString(0x1B);
        String pasted = escape + "[1;31mBar" + Character.toString(0x2009) + "Troll" + escape + "[0m";
        assertThat(new RawStatBlock(pasted, Place.of("bestiary")).name()).isEqualTo("Bar Troll");
    }
}
