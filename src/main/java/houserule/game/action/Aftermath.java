package houserule.game.action;

import houserule.dice.Dice;
import houserule.game.Words;
import houserule.game.creature.Creature;
import houserule.game.creature.StatBlock;
import houserule.game.effect.ActiveEffect;
import houserule.game.effect.Effect;
import houserule.game.roll.Blow;
import houserule.game.sheet.ActionSheet;
import houserule.game.sheet.DamageType;
import houserule.game.sheet.EndsOn;
import houserule.input.Names;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** All that an action or a rider does to a target besides damage. */
final class Aftermath {
    private static final String DRAINED = "drained";

    private final Creature user;
    private final Action action;
    private final ActionSheet sheet;
    private final @Nullable Ongoing ongoing;

    Aftermath(Creature user, Action action, @Nullable Ongoing ongoing) {
        this.user = user;
        this.action = action;
        this.ongoing = ongoing;
        sheet = action.sheet();
    }

    /** Whether a sheet has anything for this class to do. */
    static boolean isNeededBy(ActionSheet sheet) {
        return !sheet.condition().isEmpty()
                || !sheet.cures().isEmpty()
                || sheet.exhaustion() != 0
                || sheet.push() != 0
                || sheet.leech() > 0
                || sheet.kills()
                || sheet.stabilizes()
                || Stream.of(
                                sheet.heal(),
                                sheet.tempHp(),
                                sheet.drain(),
                                sheet.revives(),
                                sheet.becomes(),
                                sheet.grants())
                        .anyMatch(Objects::nonNull);
    }

    void applyTo(Creature target, Blow blow, int dealt) {
        drain(target, blow, dealt);
        if (sheet.revives() != null) {
            target.health().revive(sheet.revives().seconds());
        }
        if (sheet.kills()) {
            target.die(user.kind() + ": " + action.name());
        }
        if (sheet.stabilizes()) {
            target.stabilize();
        }
        cure(target);
        mend(target);
        if (sheet.exhaustion() != 0) {
            target.changeExhaustion(sheet.exhaustion());
        }
        afflict(target);
        if (sheet.push() != 0) {
            user.push(target, sheet.push());
        }
        StatBlock form = action.becomes();
        if (form != null && target.hp() > 0) {
            ActiveEffect lasting = put(
                    Payload.timed(Words.condition(action.key()), sheet)
                            .endsOn(action.isSpell() ? new EndsOn[0] : new EndsOn[] {EndsOn.INCAPACITATION}),
                    target,
                    null);
            if (lasting != null) {
                user.game().note(target.name() + " takes the form of " + form.kind() + ".");
                target.health().transform(form, !action.isSpell(), lasting);
            }
        }
        if (action.grants() != null && !action.isHarmful()) {
            grantTo(target);
        }
    }

    void grantTo(Creature holder) {
        put(Payload.timed(Words.mark("granted-" + action.key()), sheet), holder, null);
    }

    private void drain(Creature target, Blow blow, int dealt) {
        int taken = dealt;
        if (sheet.drain() != null) {
            int types = sheet.drain().types();
            int ofType = Arrays.stream(DamageType.values())
                    .filter(type -> (types & type.bit()) != 0)
                    .mapToInt(type -> target.totals().afterDefenses(blow.amount(type), type, action.properties()))
                    .sum();
            taken = Math.min(dealt, ofType);
            if (taken > 0) {
                target.gain(Words.condition(DRAINED).stacks().maxHp(-taken).untilLongRest());
            }
        }
        if (sheet.leech() > 0 && taken > 0) {
            user.health().heal((int) (taken * sheet.leech()), user, action);
        }
    }

    private void cure(Creature target) {
        for (String ailment : sheet.cures()) {
            String key = Names.key(ailment);
            boolean cured;
            if (key.equals("exhaustion")) {
                cured = target.exhaustion() > 0;
                target.changeExhaustion(-1);
            } else {
                List<ActiveEffect> found = ailments(target, key);
                cured = !found.isEmpty();
                found.forEach(ActiveEffect::endWhole);
            }
            if (cured && !sheet.curesAll()) {
                return;
            }
        }
    }

    private List<ActiveEffect> ailments(Creature target, String key) {
        return target.effects().matching(effect -> switch (key) {
            case "spells" ->
                effect.action() != null
                        && effect.action().isSpell()
                        && (!action.isSpell() || effect.action().level() <= action.level());
            case "drain" -> effect.name().equals(DRAINED);
            default -> effect.name().equals(key) && !target.health().follows(effect);
        });
    }

    private void mend(Creature target) {
        Payload payload = action.payload();
        if (payload.heal() != null) {
            int drift = sheet.plusModifier() ? user.body().drift(action.ability()) : 0;
            target.health().heal(user.roll(payload.heal(), "healing") + drift, user, action);
        }
        if (payload.tempHp() != null && payload.effects().isEmpty()) {
            target.gainTempHp(user.roll(payload.tempHp(), "healing"));
        }
    }

    private void afflict(Creature target) {
        Effect.ShakeOff save = sheet.repeat().isEmpty() || sheet.save() == null
                ? null
                : new Effect.ShakeOff(sheet.save(), action.dc(user), sheet.repeat(), action.topics());
        Dice tempHp = action.payload().tempHp();
        for (Effect effect : action.payload().effects()) {
            int before = target.maxHp();
            ActiveEffect active = put(effect, target, save);
            if (active != null && target.maxHp() > before) {
                target.heal(target.maxHp() - before);
            }
            if (active != null && tempHp != null) {
                target.health().gainTemporary(user.roll(tempHp, "healing"), active);
                tempHp = null;
            }
        }
    }

    private @Nullable ActiveEffect put(Effect effect, Creature target, Effect.@Nullable ShakeOff save) {
        ActiveEffect active = new ActiveEffect(effect, target).causedBy(user, action, save);
        if (!target.effects().gain(active)) {
            return null;
        }
        // Being knocked down is over at once, whatever the action keeps up.
        if (ongoing != null && !effect.name().equals("prone")) {
            ongoing.keep(active);
        }
        return active.isOver() ? null : active;
    }
}
