package houserule.game.sheet;

import houserule.input.Names;
import houserule.input.Numbers;
import houserule.input.Unreadable;

/** How far something carries, in feet: {@code 60}, {@code 80/320} or {@code touch}. */
public record Range(int normal, int longest) {
    public static Range parse(String written) {
        if (Names.key(written).equals("touch")) {
            return new Range(5, 5);
        }
        String[] parts = written.split("/", 2);
        Range range = new Range(Numbers.whole(parts[0]), Numbers.whole(parts[parts.length - 1]));
        if (range.normal < 0 || range.longest < range.normal) {
            throw new Unreadable(Names.quote(written) + " is not a range. Write the normal range first, as in 80/320.");
        }
        return range;
    }
}
