package houserule.game.sheet;

import houserule.input.Aliased;
import houserule.input.Names;
import houserule.input.Numbers;
import houserule.input.Unreadable;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A length of game time. A year has 365 days, and a month 30. */
public record Time(long seconds) {
    public static final long ROUND = 6;
    public static final long MINUTE = 60;
    public static final long HOUR = 60 * MINUTE;
    public static final long DAY = 24 * HOUR;
    public static final long YEAR = 365 * DAY;
    public static final long MOST_YEARS = 10_000;

    private static final Pattern PART = Pattern.compile("(?:,? and |,? |)(an? |[\\d.,]{1,15} ?-?)([a-z]{1,12})\\.?");

    private enum Unit implements Aliased {
        YEARS(YEAR, "yr"),
        MONTHS(30 * DAY, "mo"),
        WEEKS(7 * DAY, "wk"),
        DAYS(DAY, "d"),
        HOURS(HOUR, "hr"),
        MINUTES(MINUTE, "min"),
        ROUNDS(ROUND, "rd"),
        SECONDS(1, "sec");

        private final long seconds;
        private final String abbreviation;

        Unit(long seconds, String abbreviation) {
            this.seconds = seconds;
            this.abbreviation = abbreviation;
        }

        @Override
        public boolean isAlso(String key) {
            return Names.key(this).equals(key + "s")
                    || key.equals(abbreviation)
                    || key.equals(abbreviation + "s")
                    || (this == HOURS && key.equals("h"));
        }
    }

    public static Time parse(String written) {
        String text = Numbers.plain(written).toLowerCase(Locale.ROOT);
        Matcher part = PART.matcher(text);
        double seconds = 0;
        int at = 0;
        do {
            if (!part.region(at, text.length()).lookingAt()) {
                throw new Unreadable(
                        Names.quote(written) + " is not a time. Write one such as \"10 minutes\" or \"3 days\".");
            }
            double count = part.group(1).startsWith("a") ? 1 : Numbers.decimal(part.group(1));
            seconds += count * Names.constant(Unit.class, part.group(2), "unit of time").seconds;
            at = part.end();
        } while (at < text.length());
        if (seconds > MOST_YEARS * YEAR) {
            throw new Unreadable(Names.quote(written) + " is past the limit of " + MOST_YEARS + " years.");
        }
        return new Time(Math.round(seconds));
    }

    @Override
    public String toString() {
        StringJoiner text = new StringJoiner(" ").setEmptyValue("no time");
        long left = seconds;
        for (Unit unit : List.of(Unit.YEARS, Unit.DAYS, Unit.HOURS, Unit.MINUTES, Unit.SECONDS)) {
            long count = left / unit.seconds;
            left %= unit.seconds;
            if (count > 0) {
                String name = Names.key(unit);
                text.add(count + " " + (count == 1 ? name.substring(0, name.length() - 1) : name));
            }
        }
        return text.toString();
    }
}
