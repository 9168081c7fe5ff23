package houserule.dice;

import houserule.input.Place;
import org.jspecify.annotations.Nullable;

/**
 * What the dice will show on a coming roll.
 *
 * @param roller the key of a creature's or a group's name; null for whoever rolls next
 */
public record ForcedRoll(@Nullable String roller, String purpose, int value, Place place) {
    @Override
    public String toString() {
        return (roller == null ? "" : roller + ".") + purpose + ": " + value;
    }
}
