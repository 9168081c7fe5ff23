package houserule.game.api.question;

import houserule.game.Vocabulary;
import houserule.game.api.Creature;
import houserule.game.api.Question;
import houserule.game.sheet.Sense;

@Vocabulary("How far does one of a creature's senses reach just now? It is asked for isInRangeOf.")
public final class SenseRange extends Question {
    private final Sense sense;
    private int feet;

    public SenseRange(Creature creature, Sense sense, int feet) {
        super(creature);
        this.sense = sense;
        this.feet = feet;
    }

    @Vocabulary("The sense.")
    public Sense sense() {
        return sense;
    }

    @Vocabulary("The feet, so far.")
    public int feet() {
        return feet;
    }

    @Vocabulary("It reaches no further than this.")
    @Vocabulary.Adjusts
    public void limitTo(int most) {
        feet = Math.min(feet, most);
        answered();
    }
}
