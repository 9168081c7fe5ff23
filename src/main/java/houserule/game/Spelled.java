package houserule.game;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Says what a string of the vocabulary names, so that a typo in a rule's literal is caught when the rule loads. */
@Retention(RetentionPolicy.RUNTIME)
@Target({ElementType.PARAMETER, ElementType.METHOD, ElementType.RECORD_COMPONENT})
public @interface Spelled {
    As value();

    enum As {
        /** The name of a condition or mark that must be made somewhere. */
        CONDITION,
        /** The name of a condition or mark that is being made. */
        NEW_CONDITION,
        /** A name that the game gives in lower case with hyphens, however a rule spells it. */
        KEY,
        COUNTER,
        RESOURCE,
        TRAIT,
        SPELL,
        /** An attack, action or spell. */
        ACTION,
        BASIC_ACTION,
        /** What a roll is called. */
        PURPOSE,
        /** What a roll is against, or for. */
        TOPIC,
        /** A field of {@code CreatureFields}. */
        FIELD,
        /** A key of {@code Tactics}. */
        TACTIC,
        CLASS,
        SPECIES,
        SCHOOL,
        /** A monster, or a creature's name without its number. */
        KIND,
        CREATURE,
        /** Text for {@code Defense.parse}. */
        DEFENSE,
        /** Text for {@code Dice.parse}. */
        DICE,
        /** Text for {@code Damage.parse}. */
        DAMAGE,
        /** Text for {@code Rolls.parse}. */
        ROLLS
    }
}
