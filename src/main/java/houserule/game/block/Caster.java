package houserule.game.block;

/** The numbers that a creature's spells take from it. Those that are {@code fixed} are an item's, and follow nothing. */
public record Caster(int level, int modifier, int dc, int attack, boolean fixed) {}
