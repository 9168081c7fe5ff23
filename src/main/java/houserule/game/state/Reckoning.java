package houserule.game.state;

import houserule.dice.Dice;
import houserule.dice.Mode;
import houserule.game.api.AbilityCheck;
import houserule.game.api.Action;
import houserule.game.api.AttackRoll;
import houserule.game.api.Blow;
import houserule.game.api.Circumstance;
import houserule.game.api.Creature;
import houserule.game.api.D20Roll;
import houserule.game.api.Effect;
import houserule.game.api.Hit;
import houserule.game.api.SavingThrow;
import houserule.game.api.Words;
import houserule.game.api.event.AttackRolled;
import houserule.game.api.event.CheckRolled;
import houserule.game.api.event.SaveRolled;
import houserule.game.block.CompiledAction;
import houserule.game.block.Part;
import houserule.game.effect.Totals;
import houserule.game.grid.Cover;
import houserule.game.grid.Square;
import houserule.game.log.RuleName;
import houserule.game.sheet.Ability;
import houserule.game.sheet.Barred;
import houserule.game.sheet.Damage;
import houserule.game.sheet.DamageType;
import houserule.game.sheet.EndsOn;
import houserule.game.sheet.Property;
import houserule.game.sheet.Sense;
import houserule.game.sheet.Time;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The one reckoning of a roll. Making a roll and previewing it weigh the same effects, circumstances and rules. */
public final class Reckoning {
    private static final Damage NO_DAMAGE = Damage.of(Dice.NONE, DamageType.UNTYPED);

    private Reckoning() {}

    public static AttackRoll attack(Combatant attacker, CompiledAction action, Combatant target, int feet) {
        return new AttackRoll(attacker, target, action, feet, attacker.body().toHit(action));
    }

    /** A save against an action, with the cover that walls give from where that spreads. */
    public static SavingThrow saveAgainst(
            Combatant user, CompiledAction action, Combatant target, @Nullable Square from) {
        Part.Save part = Objects.requireNonNull(action.parts().save());
        Ability ability = part.ability();
        Battle battle = user.game().battle();
        int cover = ability == Ability.DEX
                        && battle != null
                        && from != null
                        && !action.isAttack()
                        && !action.has(Property.IGNORES_COVER)
                ? coverOfSave(battle.field(), user, action, target, from).bonus()
                : 0;
        SavingThrow save = new SavingThrow(target, ability, user.body().dc(part), "save", cover);
        save.resisting(user, action, action.topics());
        return save;
    }

    /** Ruling: an area flows round the creatures that would screen a target from a ray. */
    private static Cover coverOfSave(
            Field field, Combatant user, CompiledAction action, Combatant target, Square from) {
        if (!action.isArea() && from.equals(user.square())) {
            return field.cover().between(user, target);
        }
        Cover walls = field.cover().ofWalls(from, 1, target);
        return walls == Cover.TOTAL && action.has(Property.AROUND_CORNERS) ? Cover.NONE : walls;
    }

    /** A roll as it would stand just before the d20. Nothing is rolled, spent or told. */
    public static <R extends D20Roll> R preview(R roll) {
        weigh(roll, null);
        Combatant roller = Combatant.of(roll.creature());
        roller.forgetPlaceWasAsked();
        return roller.game().preview(roll);
    }

    public static void make(D20Roll roll) {
        Combatant roller = Combatant.of(roll.creature());
        GameState game = roller.game();
        List<ActiveEffect> usedUp = hasChanges(roll) ? new ArrayList<>(0) : List.of();
        weigh(roll, usedUp);
        game.tell(roll);
        leave(roller, roll.leftBehind());
        if (roll.decided() == null && roll.natural() == 0) {
            int kept = roller.roller().d20(roll.purpose(), roll.mode());
            roll.leaveAside(roller.roller().otherDie());
            roll.show(roll.hasThirdDie() ? Math.max(kept, roller.roller().d20(roll.purpose(), Mode.NORMAL)) : kept);
        }
        if (game.log().on()) {
            RollStory.tell(roll, roll.mode());
            roll.meetRival();
            String before = RollStory.result(roll);
            conclude(roll);
            RollStory.tellChange(roll, before);
        } else {
            roll.meetRival();
            conclude(roll);
        }
        game.ledger().rolled(roll, roller);
        Effects.endAll(usedUp);
    }

    /** Rolls an attack on a thing, such as a wall. The attacker's effects sway it, and no rule hears of it. */
    static AttackRoll attackOnAThing(Combatant attacker, CompiledAction action) {
        AttackRoll roll = attack(attacker, action, attacker, Square.FEET);
        List<ActiveEffect> usedUp = new ArrayList<>(0);
        applyEffects(roll, attacker, roll.features(), null, usedUp);
        if (attacker.cannot(Barred.SEE) && attacker.feetOf(Sense.BLINDSIGHT) == 0) {
            roll.meet(Circumstance.UNSEEN_TARGET);
        }
        if (action.isWeapon()) {
            roll.criticalOn(attacker.totals().criticalOn);
        }
        roll.show(
                roll.mode() == Mode.NORMAL
                        ? attacker.roll("1d20", "attack")
                        : roll.isWithAdvantage()
                                ? attacker.rollKeepingHighest(2, 20, 1, "attack")
                                : attacker.rollKeepingLowest(2, 20, 1, "attack"));
        Effects.endAll(usedUp);
        return roll;
    }

    public static void reroll(D20Roll roll) {
        int face = Combatant.of(roll.creature()).roller().d20(roll.purpose(), Mode.NORMAL);
        roll.show(roll.isWithDisadvantage() && roll.otherDie() > 0 ? Math.min(face, roll.otherDie()) : face);
        if (Combatant.of(roll.creature()).game().log().on()) {
            RollStory.tellAgain(roll);
        }
    }

    private static boolean hasChanges(D20Roll roll) {
        return !Combatant.of(roll.creature()).totals().rolls.isEmpty()
                || (roll instanceof AttackRoll attack
                        && !Combatant.of(attack.target()).totals().rolls.isEmpty());
    }

    /** @param usedUp takes the effects that the roll uses up; null in a preview */
    private static void weigh(D20Roll roll, @Nullable List<ActiveEffect> usedUp) {
        applyEffects(roll, Combatant.of(roll.creature()), roll.features(), null, usedUp);
        if (roll instanceof AttackRoll attack) {
            applyEffects(
                    roll, Combatant.of(attack.target()), attack.asSuffered(), Combatant.of(attack.attacker()), usedUp);
            weighCircumstances(attack);
        }
    }

    private static void applyEffects(
            D20Roll roll,
            Combatant bearer,
            long seenAs,
            @Nullable Combatant attacker,
            @Nullable List<ActiveEffect> usedUp) {
        List<Totals.RollChange> changes = bearer.totals().rolls;
        for (int i = 0; i < changes.size(); i++) {
            Totals.RollChange change = changes.get(i);
            if (change.rolls().include(seenAs, roll.topics()) && holds(change, bearer, attacker)) {
                apply(roll, change, bearer, usedUp);
            }
        }
    }

    private static boolean holds(Totals.RollChange change, Combatant bearer, @Nullable Combatant attacker) {
        if (!change.needsSourceSeen()) {
            return true;
        }
        ActiveEffect active = bearer.effects().behind(change.origin());
        Combatant source = active == null || active.source() == null ? attacker : active.source();
        return source == null
                || (source.isPresent() && bearer.canSee(source))
                || (active != null && seesAnotherSource(bearer, active));
    }

    /** One that is frightened of two may see only the first. */
    private static boolean seesAnotherSource(Combatant bearer, ActiveEffect newest) {
        for (ActiveEffect other : bearer.effects().active()) {
            Combatant source = other.equals(newest) || !other.name().equals(newest.name()) ? null : other.source();
            if (source != null && source.isPresent() && bearer.canSee(source)) {
                return true;
            }
        }
        return false;
    }

    private static void apply(
            D20Roll roll, Totals.RollChange change, Combatant bearer, @Nullable List<ActiveEffect> usedUp) {
        Totals.Origin origin = change.origin();
        Combatant roller = Combatant.of(roll.creature());
        switch (change.sway()) {
            case ADVANTAGE -> roll.sway(true);
            case DISADVANTAGE -> roll.sway(false);
            case FAILURE -> roll.decide(false);
            case CRITICAL -> {
                if (roll instanceof AttackRoll attack) {
                    attack.makeCritical();
                }
            }
            case BONUS -> {
                Dice dice = change.bonus();
                if (usedUp == null) {
                    roll.addForeseen(dice.average());
                } else {
                    int shown = roller.roller().roll(origin.name(), dice);
                    roll.addBonus(
                            roller.told(
                                    dice, origin.name(), shown, bearer.effects().ruleBehind(origin)),
                            dice);
                }
            }
        }
        if (usedUp == null) {
            return;
        }
        if (roller.game().log().on()) {
            RuleName rule = bearer.effects().ruleBehind(origin);
            roll.explain(rule == null || rule.house() < 0 ? origin.name() : origin.name() + ", by " + rule.file());
        }
        ActiveEffect active = bearer.effects().behind(origin);
        if (active != null && active.endsOn(EndsOn.USE)) {
            usedUp.add(active);
        }
    }

    private static void weighCircumstances(AttackRoll roll) {
        Combatant attacker = Combatant.of(roll.attacker());
        Combatant target = Combatant.of(roll.target());
        Action action = roll.action();
        if (action.isWeapon()) {
            roll.criticalOn(attacker.totals().criticalOn);
        }
        if (attacker.failsToSee(target)) {
            roll.meet(Circumstance.UNSEEN_TARGET);
        }
        if (target.failsToSee(attacker)) {
            roll.meet(Circumstance.UNSEEN_ATTACKER);
        }
        Battle battle = attacker.game().battle();
        if (battle != null && attacker.square() != null) {
            weighGround(roll, battle.field());
        }
    }

    private static void weighGround(AttackRoll roll, Field field) {
        Combatant attacker = Combatant.of(roll.attacker());
        if (!roll.isMelee()) {
            if (roll.feet() > CompiledAction.of(roll.action()).normalRange()) {
                roll.meet(Circumstance.LONG_RANGE);
            }
            // A target that provokes this attack is between squares, so the field doesn't find it.
            if ((roll.feet() <= Square.FEET && threatens(Combatant.of(roll.target()), attacker))
                    || field.anyBeside(attacker, other -> threatens(other, attacker))) {
                roll.meet(Circumstance.ENEMY_AT_HAND);
            }
        }
        int cover = roll.action().has(Property.IGNORES_COVER)
                ? 0
                : field.cover().between(attacker, Combatant.of(roll.target())).bonus();
        if (cover > 0) {
            roll.setCover(cover);
        }
    }

    private static boolean threatens(Combatant other, Combatant attacker) {
        return other.isEnemyOf(attacker) && !other.isIncapacitated() && other.canSee(attacker);
    }

    /** Lets the rules see the d20. */
    private static void conclude(D20Roll roll) {
        Combatant roller = Combatant.of(roll.creature());
        GameState game = roller.game();
        if (roll instanceof AttackRoll attack) {
            if (game.hears(AttackRolled.class)) {
                game.tell(new AttackRolled(roller, Combatant.of(attack.target()), attack));
            }
        } else if (roll instanceof SavingThrow save && !save.isDenied()) {
            conclude(save);
        } else if (roll instanceof AbilityCheck check && game.hears(CheckRolled.class)) {
            game.tell(new CheckRolled(roller, check));
        }
    }

    private static void conclude(SavingThrow save) {
        Combatant roller = Combatant.of(save.creature());
        GameState game = roller.game();
        game.tell(new SaveRolled(roller, save));
        Action action = save.action();
        Creature source = save.source();
        if (action != null && source != null && action.sheet().immuneAfterSave() && save.isSuccess()) {
            roller.gain(Words.mark(Targeting.immunity(action)).from(source).lasts(Time.DAY));
        }
        if (save.isHopeless() && save.isFailure()) {
            game.notice("A save could not be passed even on a 20: " + roller.kind() + " against " + save.cause() + ".");
        }
    }

    /** Whether a hit by this attack could deal anything but its action's own damage. */
    public static boolean mayChangeDamage(AttackRoll roll) {
        Combatant attacker = Combatant.of(roll.attacker());
        return attacker.body().damageDrift(CompiledAction.of(roll.action())) != 0
                || !attacker.totals().weaponDamage.isEmpty()
                || !Combatant.of(roll.target()).totals().markDamage.isEmpty()
                || attacker.game().hears(Hit.class);
    }

    /** The damage that an attack would deal if it hit. */
    public static Hit previewHit(AttackRoll roll) {
        Hit hit = Combatant.of(roll.attacker()).game().preview(withEffects(roll));
        load(hit, null);
        return hit;
    }

    /** Rolls the damage of an attack that has hit into a blow. It gives the parts of other actions that the hit carries. */
    public static List<CompiledAction> hit(AttackRoll roll, Blow blow, @Nullable CompiledAction delivered) {
        Hit hit = Combatant.of(roll.attacker()).game().raise(withEffects(roll));
        leave(Combatant.of(roll.attacker()), hit.leftBehind());
        List<CompiledAction> carried = load(hit, delivered);
        if (CompiledAction.of(roll.action()).damage() != null) {
            hit.rollInto(blow);
        }
        return carried;
    }

    /** Adds the dice of what a hit carries. */
    private static List<CompiledAction> load(Hit hit, @Nullable CompiledAction delivered) {
        if (delivered == null && hit.carried().isEmpty()) {
            return List.of();
        }
        List<CompiledAction> parts = Stream.concat(
                        Stream.ofNullable(delivered),
                        hit.carried().stream().flatMap(spell -> Riders.setOffBy(CompiledAction.of(spell)).stream()))
                .toList();
        for (CompiledAction part : parts) {
            Damage damage = part.damage();
            if (damage != null && damage.average() > 0 && Riders.joinsTheHit(part)) {
                hit.addExtra(damage, part.key(), null);
            }
        }
        return parts;
    }

    /** With the damage of lasting effects: the attacker's on its weapon, and its marks on the target. */
    private static Hit withEffects(AttackRoll roll) {
        Combatant attacker = Combatant.of(roll.attacker());
        Combatant target = Combatant.of(roll.target());
        CompiledAction action = CompiledAction.of(roll.action());
        Hit hit = new Hit(
                roll,
                Objects.requireNonNullElse(action.damage(), NO_DAMAGE),
                attacker.body().damageDrift(action));
        List<Totals.Extra> onWeapon = attacker.totals().weaponDamage;
        for (int i = 0; i < onWeapon.size() && roll.action().isWeapon(); i++) {
            add(hit, onWeapon.get(i), attacker);
        }
        List<Totals.Extra> marks = target.totals().markDamage;
        for (int i = 0; i < marks.size(); i++) {
            ActiveEffect mark = target.effects().behind(marks.get(i).origin());
            if (mark != null
                    && (attacker.equals(mark.source()) || (!mark.stacks() && target.hasFrom(mark.name(), attacker)))
                    && (action.isWeapon() || marks.get(i).damage().type() != DamageType.UNTYPED)) {
                add(hit, marks.get(i), target);
            }
        }
        return hit;
    }

    private static void add(Hit hit, Totals.Extra extra, Combatant bearer) {
        hit.addExtra(extra.damage(), extra.origin().name(), bearer.effects().ruleBehind(extra.origin()));
    }

    public static void leave(Combatant roller, List<Effect> effects) {
        for (int i = 0; i < effects.size(); i++) {
            roller.gain(effects.get(i));
        }
    }

    /** The damage to expect of one use of an action on a creature from where its user stands, without its riders. */
    static double expectedDamage(Combatant user, CompiledAction action, Combatant target) {
        if (action.isAttack()) {
            return action.payload().repeats()
                    * preview(attack(user, action, target, user.distanceTo(target)))
                            .expectedDamage(0, 0);
        }
        double saves = action.parts().save() == null
                ? 0
                : preview(saveAgainst(user, action, target, null)).chance();
        return Math.min(target.hp(), action.averageDamage())
                * (1 - saves * (action.sheet().half() ? 0.5 : 1));
    }
}
