package houserule.game;

import java.lang.annotation.ElementType;
import java.lang.annotation.Inherited;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Says what of the {@link Vocabulary} can be read and changed at each event. The check at load, the manual and the editor
 * all go by these.
 */
public final class Timing {
    private Timing() {}

    /** How far a roll or a blow has come. */
    public enum Stage {
        /** The d20 has not been rolled. */
        AHEAD,
        /** The dice are on the table, and the outcome can still change. */
        OPEN,
        /** The game has acted on it. */
        SETTLED
    }

    /** The parts that a run is made of. */
    public enum Period {
        /** Before any run, when there are no creatures. */
        LOADING,
        /** Before the party has appeared. */
        RUN_START,
        OUTSIDE_FIGHTS,
        /** In a fight, before its first round. */
        FIGHT_START,
        ROUND_START,
        TURN,
        TURN_END,
        FIGHT_END
    }

    /** The stage of this event, or of what this method gives. A roll or blow that an event gives is otherwise settled. */
    @Inherited
    @Retention(RetentionPolicy.RUNTIME)
    @Target({ElementType.TYPE, ElementType.METHOD})
    public @interface Is {
        Stage value();
    }

    /** The only stages of its roll or blow at which the method tells or changes anything. */
    @Retention(RetentionPolicy.RUNTIME)
    @Target(ElementType.METHOD)
    public @interface While {
        Stage[] value();

        /** What to write when it is too late or too early, if there is more to say than the right event. */
        String instead() default "";
    }

    /** When the event comes. An unmarked one comes in a turn or outside fights. */
    @Inherited
    @Retention(RetentionPolicy.RUNTIME)
    @Target(ElementType.TYPE)
    public @interface Comes {
        Period[] value();
    }

    /** The only periods in which the method does anything: those given, or else all but some. */
    @Retention(RetentionPolicy.RUNTIME)
    @Target(ElementType.METHOD)
    public @interface During {
        Period[] value() default {};

        Period[] allBut() default {};

        String instead();
    }

    /** The method gives something that is wiped out when a turn starts or ends, unless the same rule uses it up. */
    @Retention(RetentionPolicy.RUNTIME)
    @Target(ElementType.METHOD)
    public @interface ForThisTurn {}

    /** The method does nothing to a dead creature. */
    @Retention(RetentionPolicy.RUNTIME)
    @Target(ElementType.METHOD)
    public @interface Living {}

    /** What always holds when the event comes, as a rule would test it: {@code !creature.dead}, {@code damage > 0}. */
    @Retention(RetentionPolicy.RUNTIME)
    @Target(ElementType.TYPE)
    public @interface Given {
        String[] value();

        /** Where to turn for a moment at which it may not hold. */
        String instead() default "";
    }

    /** The bounds of the number that the method gives, or that it takes here. */
    @Retention(RetentionPolicy.RUNTIME)
    @Target({ElementType.METHOD, ElementType.PARAMETER})
    public @interface Range {
        int from() default Integer.MIN_VALUE;

        int to() default Integer.MAX_VALUE;

        /** Another number of the same thing, which this one never passes. */
        String upTo() default "";

        /** What whoever goes beyond them may be after. */
        String instead() default "";
    }

    /** What else holds of a thing when this method says yes, written as in {@link Given}. */
    @Retention(RetentionPolicy.RUNTIME)
    @Target(ElementType.METHOD)
    public @interface Implies {
        String[] value();
    }

    /** The method can change how its event comes out: turn a roll, stop something, or lessen a blow. */
    @Retention(RetentionPolicy.RUNTIME)
    @Target(ElementType.METHOD)
    public @interface Decides {}
}
