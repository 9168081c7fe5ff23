package houserule.input;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Makes a record component a YAML key, and says what the manual and the editor schema show for it. */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.RECORD_COMPONENT)
public @interface Key {
    /** What the key means, for a DM. */
    String value();

    /** The key's name, where Java can't spell it. */
    String name() default "";

    /** The value when the key is left out, as it would be typed. */
    String otherwise() default "";

    int min() default -1_000_000;

    int max() default 1_000_000;

    /** Whether a lone value, in place of the whole map, is this key's. */
    boolean alone() default false;

    /** Whether its entries that have no name start from the other keys of the map that holds it. */
    boolean variants() default false;
}
