package houserule.game.api.question;

import houserule.game.Vocabulary;
import houserule.game.api.Action;
import houserule.game.api.Creature;
import houserule.game.api.Question;

@Vocabulary(
        "Should tactics think of aiming this harmful attack, action or spell at this target? A dictated turn doesn't ask.")
public final class TargetWanted extends Question {
    private final Action action;
    private final Creature target;
    private boolean wanted = true;

    public TargetWanted(Creature user, Action action, Creature target) {
        super(user);
        this.action = action;
        this.target = target;
    }

    @Vocabulary("The attack, action or spell.")
    public Action action() {
        return action;
    }

    @Vocabulary("Whom it would be aimed at.")
    public Creature target() {
        return target;
    }

    @Vocabulary("Whether they should, so far.")
    public boolean isWanted() {
        return wanted;
    }

    @Vocabulary("They pass it over, as when it would plainly come to nothing.")
    @Vocabulary.Adjusts
    public void passOver() {
        wanted = false;
        answered();
    }

    @Override
    public Creature counterpart() {
        return target;
    }

    @Override
    public boolean countsWhenAsked() {
        return false;
    }
}
