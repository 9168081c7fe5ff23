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
}
