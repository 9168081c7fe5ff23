package houserule.input;

/** An enum constant that people also write another way, as {@code strength} for {@code str}. */
public interface Aliased {
    boolean isAlso(String key);
}
