package houserule.game.sheet;

import houserule.input.Aliased;
import houserule.input.Names;
import houserule.input.Numbers;
import houserule.input.Unreadable;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The space that an action fills: {@code 20 ft sphere}, {@code 15 ft cone}, {@code 60 ft line}, {@code 10 ft aura}. */
public record Area(Shape shape, int feet, int width) {
    private static final Pattern FORM = Pattern.compile(
            "(\\d{1,4})[ -]?(?:ft\\.?|feet|foot)?[ -]?(?:radius )?([a-z]+)(?:,? (\\d{1,3})[ -]?(?:ft\\.?|feet) wide)?");

    /** A sphere's size is its radius, and a ring's its diameter. An aura spreads from its user's space, and spares its user. */
    public enum Shape implements Aliased {
        SPHERE,
        CUBE,
        CONE,
        LINE,
        AURA,
        RING;

        @Override
        public boolean isAlso(String key) {
            return switch (this) {
                case SPHERE -> key.equals("radius") || key.equals("cylinder");
                case CUBE -> key.equals("square");
                case AURA -> key.equals("emanation");
                default -> false;
            };
        }
    }

    public static Area parse(String written) {
        Matcher form = FORM.matcher(Numbers.plain(written).toLowerCase(Locale.ROOT));
        if (!form.matches()) {
            throw new Unreadable(Names.quote(written) + " is not an area. Write one such as \"20 ft sphere\".");
        }
        return new Area(
                Names.constant(Shape.class, form.group(2), "shape"),
                Integer.parseInt(form.group(1)),
                form.group(3) == null ? 5 : Integer.parseInt(form.group(3)));
    }

    @Override
    public String toString() {
        return feet + " ft " + Names.key(shape) + (width == 5 ? "" : ", " + width + " ft wide");
    }
}
