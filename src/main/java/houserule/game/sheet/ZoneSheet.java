package houserule.game.sheet;

import houserule.input.Key;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Makes an action's area stay on the field for its duration. */
public record ZoneSheet(
        @Key("When the action strikes those inside: cast, enter, start-of-turn, end-of-turn, or move (every 5 feet).")
        List<Trigger> on,

        @Key("The area is difficult terrain.") boolean difficult,

        @Key("Nobody sees into, out of or through the area.")
        boolean obscures,

        @Key("It is magical darkness, which no darkvision sees through and no flame lights.")
        boolean darkness,

        @Key("The light that fills the area: dim, bright or sunlight.") @Nullable
        Light light,

        @Key("Bright light in the area is only dim.") boolean dims,

        @Key("No spell can be cast from inside.") boolean silent) {
    public enum Trigger {
        CAST,
        ENTER,
        START_OF_TURN,
        END_OF_TURN,
        MOVE
    }
}
