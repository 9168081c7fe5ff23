package houserule.game.sheet;

import houserule.dice.Dice;
import houserule.input.Names;
import houserule.input.Numbers;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * How long an effect lasts: a time, or until some point of a turn.
 *
 * @param seconds for a rolled time, its average
 */
public record Lasting(
        long seconds, @Nullable Until until, @Nullable Rolled rolled) {
    private static final Pattern DICE = Pattern.compile("(?i)(\\d{0,3}d\\d{1,3}(?: ?[+-] ?\\d{1,3})?) (\\p{L}{1,12})");

    /** So many dice of a unit of time, as in "1d4 rounds". */
    public record Rolled(Dice dice, long unit) {}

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
        Matcher rolled = DICE.matcher(Numbers.plain(written));
        if (rolled.matches()) {
            Rolled time = new Rolled(
                    Dice.parse(rolled.group(1)),
                    Time.parse("1 " + rolled.group(2)).seconds());
            return new Lasting(Math.max(0, (long) time.dice.average()) * time.unit, null, time);
        }

        return key.startsWith("until-")
                ? new Lasting(0, Names.constant(Until.class, key.substring("until-".length()), "ending"), null)
                : new Lasting(Time.parse(written).seconds(), null, null);
    }
}
