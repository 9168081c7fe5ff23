package houserule.game.sheet;

import houserule.dice.Dice;
import houserule.game.Vocabulary;
import houserule.input.Names;
import houserule.input.Numbers;
import houserule.input.Unreadable;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Dice of one or more types, such as {@code 2d10+8 piercing + 2d6 fire}. */
@Vocabulary("Dice of damage, by type.")
public record Damage(List<Part> parts) {
    private static final Pattern PART =
            Pattern.compile(" ?(?:\\+|plus|and|,)? ?(?:\\d{1,9} ?\\(([^()]{1,99})\\)|((?:[\\d +-]|d(?= ?\\d)){1,99}))"
                    + " ?([a-z]{2,30})?(?: damage)?");

    public record Part(Dice dice, DamageType type) {}

    public static Damage of(Dice dice, DamageType type) {
        return new Damage(List.of(new Part(dice, type)));
    }

    public static Damage parse(String written) {
        String text = Numbers.plain(written).toLowerCase(Locale.ROOT);
        Matcher part = PART.matcher(text);
        List<Part> parts = new ArrayList<>();
        int at = 0;
        do {
            if (!part.region(at, text.length()).lookingAt() || parts.size() > DamageType.values().length) {
                throw new Unreadable(Names.quote(written) + " is not damage. Write it as \"1d8+3 slashing\".");
            }
            Dice dice = Dice.parse(
                    Objects.requireNonNullElse(part.group(1), part.group(2)).strip());
            String type = Objects.requireNonNullElse(part.group(3), "untyped");
            parts.add(new Part(dice, Names.constant(DamageType.class, type, "damage type")));
            at = part.end();
        } while (at < text.length());
        return new Damage(List.copyOf(parts));
    }

    @Vocabulary("The type of its first dice.")
    public DamageType type() {
        return parts.get(0).type;
    }

    @Vocabulary("What it comes to on average.")
    public double average() {
        double sum = 0;
        for (int i = 0; i < parts.size(); i++) {
            sum += parts.get(i).dice.average();
        }
        return sum;
    }

    /** This with more dice. Untyped ones join the first part. */
    public Damage plus(Damage more) {
        List<Part> sum = new ArrayList<>(parts);
        for (Part added : more.parts) {
            int at = added.type == DamageType.UNTYPED
                    ? 0
                    : sum.stream().map(Part::type).toList().indexOf(added.type);
            if (at < 0) {
                sum.add(added);
            } else {
                sum.set(at, new Part(sum.get(at).dice.plus(added.dice), sum.get(at).type));
            }
        }
        return new Damage(List.copyOf(sum));
    }

    public Damage timesDice(int times) {
        return new Damage(parts.stream()
                .map(part -> new Part(part.dice.timesDice(times), part.type))
                .toList());
    }

    @Override
    public String toString() {
        return parts.stream()
                .map(part -> part.dice + (part.type == DamageType.UNTYPED ? "" : " " + Names.key(part.type)))
                .collect(Collectors.joining(" + "));
    }
}
