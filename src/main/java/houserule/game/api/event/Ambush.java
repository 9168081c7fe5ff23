package houserule.game.api.event;

import houserule.game.Timing;
import houserule.game.Timing.Period;
import houserule.game.Vocabulary;
import houserule.game.api.Creature;
import houserule.game.api.Event;
import java.util.ArrayList;
import java.util.List;

@Vocabulary("Some creatures of one side sneak up on the other, just before a fight's initiative is rolled.")
@Timing.Comes(Period.FIGHT_START)
public final class Ambush implements Event {
    private final List<Creature> sneakers;
    private final List<Creature> surprised = new ArrayList<>();

    public Ambush(List<Creature> sneakers) {
        this.sneakers = List.copyOf(sneakers);
    }

    @Vocabulary("Those who sneak. There is at least one.")
    public List<Creature> sneakers() {
        return sneakers;
    }

    @Vocabulary("Has a creature start the fight surprised.")
    @Vocabulary.Adjusts
    public void surprise(Creature creature) {
        surprised.add(creature);
    }

    public List<Creature> surprised() {
        return surprised;
    }
}
