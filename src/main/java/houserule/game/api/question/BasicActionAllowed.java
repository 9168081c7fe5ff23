package houserule.game.api.question;

import houserule.game.Spelled;
import houserule.game.Vocabulary;
import houserule.game.api.Action;
import houserule.game.api.Creature;
import houserule.game.sheet.Ability;
import houserule.game.sheet.Takes;
import java.util.EnumMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

@Vocabulary("May a creature take this basic action now, such as hide or grapple, and what does it take?")
public final class BasicActionAllowed extends Permission {
    private final String name;
    private final @Nullable Creature target;
    private final @Nullable Action using;
    private Takes part = Takes.ACTION;
    private boolean oneAttack;
    private Map<Ability, Integer> saves = Map.of();

    public BasicActionAllowed(Creature creature, String name, @Nullable Creature target, @Nullable Action using) {
        super(creature);
        this.name = name;
        this.target = target;
        this.using = using;
    }

    @Vocabulary("The basic action, in lower case with hyphens.")
    @Spelled(Spelled.As.BASIC_ACTION)
    public String name() {
        return name;
    }

    @Vocabulary("Whom it is aimed at, or null.")
    public @Nullable Creature target() {
        return target;
    }

    @Vocabulary("The attack or spell that it is taken with, or null.")
    public @Nullable Action using() {
        return using;
    }

    @Vocabulary("In a dictated turn it takes this part of the turn, and not the action.")
    @Vocabulary.Adjusts
    public void setTakes(Takes partOfTurn) {
        part = partOfTurn;
        answered();
    }

    @Vocabulary("It takes the place of one attack of the Attack action.")
    @Vocabulary.Adjusts
    public void replacesAnAttack() {
        oneAttack = true;
        answered();
    }

    @Vocabulary("Tactics expect its target to resist with this save, or the best of several, and not with a contest.")
    @Vocabulary.Adjusts
    public void allowsSave(Ability ability, int dc) {
        saves = saves.isEmpty() ? new EnumMap<>(Ability.class) : saves;
        saves.put(ability, dc);
        answered();
    }

    /** The DC of each save that its target may choose; none if it is a contest. */
    public Map<Ability, Integer> saves() {
        return saves;
    }

    public Takes takes() {
        return part;
    }

    public boolean isOneAttack() {
        return oneAttack;
    }

    @Override
    public @Nullable Creature counterpart() {
        return target;
    }

    @Override
    public String topic() {
        return name;
    }
}
