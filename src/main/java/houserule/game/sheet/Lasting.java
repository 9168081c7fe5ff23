package houserule.game.sheet;

import houserule.input.Names;
import org.jspecify.annotations.Nullable;

/** How long an effect lasts: a time, or until some point of a turn. */
public record Lasting(long seconds, @Nullable Until until) {
    /** "Its" is the creature that has the effect, and "my" the one that caused it. */
    public enum Until {
        ITS_NEXT_TURN_STARTS,
        ITS_NEXT_TURN_ENDS,
        MY_NEXT_TURN_STARTS,
        MY_NEXT_TURN_ENDS,
        THIS_TURN_ENDS,
        THE_FIGHT_ENDS,
        A_SHORT_REST,
        A_LONG_REST
    }

    public static Lasting parse(String written) {
        String key = Names.key(written);
        return key.startsWith("until-")
                ? new Lasting(0, Names.constant(Until.class, key.substring("until-".length()), "ending"))
                : new Lasting(Time.parse(written).seconds(), null);
    }
}
