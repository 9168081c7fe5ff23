package houserule.game;

/** Something that happens in the game, which a rule's {@code when} can match. */
public interface Event {}
