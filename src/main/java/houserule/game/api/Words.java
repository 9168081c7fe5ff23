package houserule.game.api;

import houserule.game.Spelled;
import houserule.game.Spelled.As;
import houserule.game.Timing;
import houserule.game.Vocabulary;
import houserule.game.sheet.Ability;
import houserule.game.sheet.Time;

@Vocabulary("Words that every rule can use by themselves.")
public final class Words {
    private Words() {}

    @Vocabulary("A condition to gain or define. It shows in stories and statistics.")
    public static Effect condition(@Spelled(As.NEW_CONDITION) String name) {
        return new Effect(name, Effect.Kind.CONDITION);
    }

    @Vocabulary("Like a condition, but unseen: a rule's own note on a creature.")
    public static Effect mark(@Spelled(As.NEW_CONDITION) String name) {
        return new Effect(name, Effect.Kind.MARK);
    }

    @Vocabulary("What a trait always does, for game.define.")
    public static Effect trait(String name) {
        return new Effect(name, Effect.Kind.TRAIT);
    }

    @Vocabulary("What a level of exhaustion adds to those below it, for game.define.")
    public static Effect exhaustionLevel(@Timing.Range(from = 1, to = 6) int level) {
        return mark("exhaustion-" + level);
    }

    @Vocabulary("A choice to put to a creature. Its tactics know it by this name, under prefer and never.")
    public static Offer offer(Creature chooser, String name) {
        return new Offer(chooser, name);
    }

    @Vocabulary("A time of so many rounds, in seconds.")
    public static long rounds(long count) {
        return count * Time.ROUND;
    }

    @Vocabulary("A time of so many minutes, in seconds.")
    public static long minutes(long count) {
        return count * Time.MINUTE;
    }

    @Vocabulary("A time of so many hours, in seconds.")
    public static long hours(long count) {
        return count * Time.HOUR;
    }

    @Vocabulary("A time of so many days, in seconds.")
    public static long days(long count) {
        return count * Time.DAY;
    }

    @Vocabulary("The modifier of an ability score.")
    public static int modifierOf(int score) {
        return Ability.modifier(score);
    }
}
