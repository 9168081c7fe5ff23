package houserule.game.api;

import houserule.game.Timing;
import houserule.game.Timing.Stage;
import houserule.game.Vocabulary;
import houserule.game.log.RuleName;
import houserule.game.sheet.Ability;
import houserule.game.sheet.Repeat;
import houserule.game.sheet.Rolls;
import houserule.game.sheet.Rolls.Feature;
import houserule.input.Names;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

@Vocabulary("A save, death saves included. As an event, it is about to be rolled.")
public class SavingThrow extends D20Roll {
    private final @Nullable Ability ability;
    private @Nullable Creature source;
    private @Nullable Action action;
    private boolean halves;
    private boolean denied;
    private @Nullable Repeat repeatedAt;

    public SavingThrow(Creature creature, Ability ability, int dc, String purpose) {
        this(creature, ability, dc, purpose, 0);
    }

    /** A save with a bonus for cover. */
    public SavingThrow(Creature creature, Ability ability, int dc, String purpose, int cover) {
        super(
                creature,
                purpose,
                Feature.SAVES.bit() | Rolls.bit(ability),
                creature.saveBonus(ability) + cover,
                Math.max(1, dc));
        this.ability = ability;
        if (cover > 0) {
            explain("cover");
        }
    }

    SavingThrow(Creature creature, int dc, String purpose, Feature kind) {
        super(creature, purpose, Feature.SAVES.bit() | kind.bit(), 0, dc);
        ability = null;
    }

    public final SavingThrow forConcentration() {
        features |= Feature.CONCENTRATION.bit();
        return this;
    }

    public final void resisting(@Nullable Creature user, @Nullable Action cause, List<String> topics) {
        source = user;
        action = cause;
        addTopics(topics);
    }

    @Vocabulary("A success still takes half the damage of the action that forces it.")
    @Vocabulary.Adjusts
    @Timing.While({Stage.AHEAD, Stage.OPEN})
    public final void halfOnSuccess() {
        halves = true;
    }

    public final void repeatAt(Repeat moment) {
        repeatedAt = moment;
    }

    @Vocabulary("Whether it is a later try to shake off what has taken hold already.")
    public final boolean isRepeated() {
        return repeatedAt != null;
    }

    @Vocabulary("Whether it is such a try that damage has brought about.")
    public final boolean isRepeatedForDamage() {
        return repeatedAt == Repeat.DAMAGE;
    }

    public final boolean onlyHalves() {
        return halves;
    }

    @Vocabulary("Its ability; null for a death save.")
    public final @Nullable Ability ability() {
        return ability;
    }

    @Vocabulary("Who forces the save, or null.")
    public final @Nullable Creature source() {
        return source;
    }

    @Vocabulary("The action or spell that forces the save, or null.")
    public final @Nullable Action action() {
        return action;
    }

    @Override
    public final String deed() {
        if (ability == null) {
            return "makes a death save";
        }
        String topic = action == null ? topicText() : action.name();
        String about = purpose().equals("save") ? (topic.isEmpty() ? "" : " against " + topic) : " for " + purpose();
        return "makes " + (ability == Ability.INT ? "an " : "a ") + ability.title() + " save" + about;
    }

    /** What a notice calls whatever forces it. */
    public final String cause() {
        RuleName rule = creature().game().firing();
        if (action != null) {
            return action.name();
        } else if (!purpose().equals("save")) {
            return purpose();
        }
        return rule == null ? "DC " + dc() : Names.quote(rule.name());
    }

    @Override
    public @Nullable Creature counterpart() {
        return source;
    }

    @Override
    public @Nullable String topic() {
        return action == null ? null : action.key();
    }

    @Vocabulary("Whether it is against an action or spell that is aimed at one creature alone.")
    public boolean isSingledOut() {
        return action != null
                && !action.isArea()
                && Objects.requireNonNullElse(action.sheet().targets(), 1) == 1;
    }

    @Vocabulary("There is no save after all: it fails, and nothing can turn that.")
    @Vocabulary.Adjusts
    @Timing.While({Stage.AHEAD, Stage.OPEN})
    @Timing.Decides
    public final void deny() {
        denied = true;
        fail();
    }

    @Vocabulary("The damage that a failure would bring on average, after the roller's defenses.")
    public final int damageOnFailure() {
        // A save on an attack is against what comes with the hit, not against its damage.
        return action == null || action.isAttack()
                ? 0
                : creature()
                        .wouldTake(new Blow(source, action, null)
                                .add((int) Math.round(action.averageDamage()), action.damageType()));
    }

    @Vocabulary("Whether a failure would, on average, take it to 0 hit points, or be its third failed death save.")
    public final boolean wouldFell() {
        Creature roller = creature();
        return ability == null
                ? roller.failedDeathSaves() + (natural() == 1 ? 2 : 1) >= 3
                : damageOnFailure() >= Math.max(1, roller.hp() + roller.tempHp())
                        || (action != null && action.sheet().kills());
    }

    @Vocabulary(
            "How much worse a failure is than a success, in hit points. In a fight, that counts in the turns that a condition would cost, as tactics do.")
    @Timing.While({Stage.OPEN, Stage.SETTLED})
    public final double costOfFailure() {
        Game game = creature().game();
        return game.isInFight()
                ? game.merit(new Offer(creature(), "cost-of-failure").turns(this))
                : damageOnFailure() * (action != null && action.sheet().half() ? 0.5 : 1);
    }

    public final boolean isDenied() {
        return denied;
    }
}
