package houserule.dice;

/**
 * What improves the dice of a roll, one by one.
 *
 * @param rerollUpTo each die that shows this or less is rolled again, once
 * @param lowestFace no die counts as less than this
 * @param rerollsWorst so many of the dice that are furthest below their average are then rolled again
 */
public record DieRules(int rerollUpTo, int lowestFace, int rerollsWorst) {
    public static final DieRules NONE = new DieRules(0, 1, 0);
}
