package houserule.game.sheet;

import houserule.game.Vocabulary;
import houserule.input.Aliased;
import houserule.input.Names;

@Vocabulary("The part of a turn that something takes.")
public enum Takes implements Aliased {
    ACTION,
    BONUS_ACTION,
    REACTION,
    FREE;

    @Override
    public boolean isAlso(String key) {
        return key.equals("1-" + Names.key(this)) || (this == BONUS_ACTION && key.equals("bonus"));
    }
}
