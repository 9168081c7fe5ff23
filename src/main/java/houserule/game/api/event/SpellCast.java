package houserule.game.api.event;

import houserule.game.Vocabulary;
import houserule.game.api.Action;
import houserule.game.api.Creature;
import houserule.game.sheet.ActionSheet;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

@Vocabulary("A spell has been paid for, and is about to take effect. Preventing this counters it.")
public final class SpellCast extends Preventable {
    private final Creature caster;
    private final Action spell;
    private final List<Creature> targets;
    private final Predicate<Creature> reaches;
    private @Nullable Creature second;
    private boolean slotSpared;

    public SpellCast(Creature caster, Action spell, List<Creature> targets, Predicate<Creature> reaches) {
        this.caster = caster;
        this.spell = spell;
        this.targets = targets;
        this.reaches = reaches;
    }

    @Vocabulary("The caster.")
    public Creature caster() {
        return caster;
    }

    @Vocabulary("The spell, at the level that it is cast at.")
    public Action spell() {
        return spell;
    }

    @Vocabulary("Those that it is aimed at.")
    public List<Creature> targets() {
        return targets;
    }

    @Vocabulary(
            "Whether it could be aimed at this creature too: it can have only one target, and this is another in its range.")
    public boolean couldAlsoTarget(Creature other) {
        boolean named = targets.size() == 2 && targets.get(1).equals(other);
        return second == null
                && (targets.size() == 1 || named)
                && !targets.get(0).equals(other)
                && reaches.test(other);
    }

    @Vocabulary("It takes effect on this creature too, if it could be aimed at it.")
    @Vocabulary.Adjusts
    public void alsoTarget(Creature other) {
        second = couldAlsoTarget(other) ? other : second;
    }

    @Vocabulary("If its caster aims it at itself and it fills no area, it takes effect on this creature too.")
    @Vocabulary.Adjusts
    public void shareWith(Creature other) {
        boolean onItself = spell.sheet().affects() == ActionSheet.Affects.SELF || targets.contains(caster);
        second = second == null && onItself && !spell.isArea() && !targets.contains(other) ? other : second;
    }

    @Vocabulary("Its caster has the slot back, if it spent one.")
    @Vocabulary.Adjusts
    public void spareSlot() {
        slotSpared = true;
    }

    public boolean isSlotSpared() {
        return slotSpared;
    }

    public @Nullable Creature secondTarget() {
        return second;
    }

    @Override
    public Creature subject() {
        return caster;
    }

    @Override
    public String topic() {
        return spell.key();
    }

    /** A spell that is countered has been cast all the same. */
    @Override
    public boolean isUndone() {
        return false;
    }
}
