package houserule.combat;

/** How a fight ended for the party. */
public enum Outcome {
    WIN,
    LOSS,
    DRAW
}
